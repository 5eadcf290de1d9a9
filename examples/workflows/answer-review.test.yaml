x-comment: &comment
  id: '1'
  url: https://forge.example/shop/pulls/7#1
  author: reviewer
  createdAt: '2030-01-01T09:00:00Z'
  writer: true
  own: false
  resolved: false
  path: week.js
  line: 3
  body: Name this number.

cases:
  - name: the changes are tested and pushed before any reply
    inputs: { number: 7, test: npm test }
    steps:
      read:
        output:
          state: open
          reviewComments: [*comment, { <<: *comment, id: '2', resolved: true, body: Settled. }]
      work:
        - settings: { prompt: { $contains: Name this number., $lacks: Settled. } }
        - settings: { prompt: { $contains: FIRST_DAY is not defined } }
          output:
            subject: Name the first day
            replies:
              - { id: 1, body: It is FIRST_DAY now. }
              - { id: 99, body: A reply to no comment. }
      test:
        - output: { exitCode: 1, stdout: FIRST_DAY is not defined }
        - output: { exitCode: 0 }
      push:
        settings: { message: Name the first day }
        output: { pushed: true }
      reply:
        items:
          - settings: { replyTo: '1', body: It is FIRST_DAY now. }
    expect:
      path: [read, work, test, work, test, push, reply]
      output: { pushed: true, replies: 1 }

  - name: a push that is refused leaves no reply
    inputs: { number: 7 }
    steps:
      read:
        output: { state: open, reviewComments: [*comment] }
      push:
        error: { code: branch-moved }
    expect:
      path: [read, work, test, push]
      error: branch-moved

  - name: its own comments ask for nothing
    inputs: { number: 7 }
    steps:
      read:
        output: { state: open, reviewComments: [{ <<: *comment, own: true }] }
    expect:
      path: [read]
      output: { pushed: false, replies: 0 }

  - name: nothing from a fork is run
    inputs: { number: 7 }
    steps:
      read:
        output: { fork: true, reviewComments: [*comment] }
      refuse:
        error: { code: fork-read-only }
    expect:
      path: [read, refuse]
      error: fork-read-only

  - name: a comment counts where the forge does not say whether it is resolved
    inputs: { number: 7 }
    steps:
      read:
        output: { reviewComments: [{ <<: *comment, resolved: null }] }
      work:
        settings: { prompt: { $contains: Name this number. } }
    expect:
      path: [read, work, test, push, reply]
