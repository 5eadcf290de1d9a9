x-steps: &steps
  read:
    output:
      title: Login fails on Mondays
      body: It says that the session has expired.
      state: open
      comments: []
  plan:
    output: { ready: true, plan: Count the days from Sunday. }
  describe:
    output: { title: Count the days from Sunday, body: The week began a day late. }
  push:
    output: { url: 'https://forge.example/shop/pulls/7' }
  checks: &passed
    output: { state: passed, passed: true }
  approve: &merge
    output: { choice: merge }
  look-again: &mergeable
    output: { state: open, conflicts: false }

cases:
  - name: the change is approved and merged
    inputs: { issue: 42 }
    steps:
      <<: *steps
      plan:
        settings:
          prompt: { $contains: [Login fails on Mondays, the session has expired] }
        output: { ready: true, plan: Count the days from Sunday. }
      push:
        settings: { title: Count the days from Sunday, closes: '42' }
        output: { url: 'https://forge.example/shop/pulls/7' }
      approve:
        settings: { question: The checks pass. Merge "Count the days from Sunday"? }
        output: { choice: merge }
    expect:
      path: [read, plan, code, changed, describe, push, checks, approve, look-again, merge]
      output:
        pullRequest: https://forge.example/shop/pulls/7
        merged: true
        summary: The week began a day late.

  - name: nothing is pushed until the tests pass, and a failing check is mended
    inputs: { issue: 42, test: npm test }
    steps:
      <<: *steps
      test:
        - { settings: { env: { TEST: npm test } }, output: { exitCode: 1, stdout: 1 test failed } }
        - output: { exitCode: 0 }
        - output: { exitCode: 0 }
      mend-tests:
        settings: { prompt: { $contains: 1 test failed } }
      checks:
        - output: { state: failed, passed: false, logs: 'lint: unused variable' }
        - *passed
      mend-checks:
        settings: { prompt: { $contains: 'lint: unused variable' } }
    expect:
      output: { $contains: '"merged":true' }

  - name: the reviewer sends it back, and then leaves it open
    inputs: { issue: 42 }
    steps:
      <<: *steps
      approve:
        - output: { choice: rework, comment: Add a test for Sundays. }
        - output: { choice: leave }
      read-review:
        output:
          reviewComments:
            - &comment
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
            - { <<: *comment, id: '2', resolved: true, body: Settled already. }
            - { <<: *comment, id: '3', resolved: null, path: null, line: null, body: Nearly there. }
      rework:
        settings:
          prompt:
            $contains: [Add a test for Sundays., 'week.js:3: Name this number.', Nearly there.]
            $lacks: Settled already.
    expect:
      output: { $contains: '"merged":false' }

  - name: a conflict with the base branch is resolved, and approved anew
    inputs: { issue: 42 }
    steps:
      <<: *steps
      look-again:
        - output: { state: open, conflicts: true, baseRef: origin/main }
        - *mergeable
      catch-up:
        settings: { inputs: { ref: origin/main } }
      approve: [*merge, *merge]
    expect:
      output: { $contains: '"merged":true' }

  - name: with no checks it says so, and someone else may merge
    inputs: { issue: 42 }
    steps:
      <<: *steps
      checks:
        output: { state: none, passed: false }
      approve:
        settings: { question: { $contains: No checks ran. } }
        output: { choice: merge }
      look-again:
        output: { state: merged }
    expect:
      path: [read, plan, code, changed, describe, push, checks, approve, look-again]

  - name: checks that never pass fail the run
    inputs: { issue: 42 }
    steps:
      <<: *steps
      checks:
        output: { state: failed, passed: false }
    expect: { error: max-visits }

  - name: an unclear issue gets a question and no code
    inputs: { issue: 42 }
    steps:
      <<: *steps
      plan:
        output: { ready: false, plan: 'Which time zone is the server in?' }
      ask-author:
        settings: { body: 'Which time zone is the server in?' }
    expect:
      path: [read, plan, ask-author]

  - name: a closed issue is left alone
    inputs: { issue: 42 }
    steps:
      read:
        output: { state: closed }
    expect:
      path: [read]
      output: { pullRequest: null, merged: false, summary: The issue is closed. }

  - name: an issue that has an open pull request gets no second one
    inputs: { issue: 42 }
    steps:
      read:
        output: { pullRequests: [{ number: 7, url: 'https://forge.example/shop/pulls/7' }] }
      point-out:
        settings: { body: { $contains: 'https://forge.example/shop/pulls/7 is open' } }
    expect:
      path: [read, point-out]
      output: { pullRequest: null, merged: false, summary: A pull request is open already. }
