cases:
  - name: only the findings that stand are posted
    inputs: { number: 7, angles: [correctness, tests] }
    steps:
      read:
        output: { state: open, title: Count the days from Sunday, baseRef: origin/main }
      diff:
        settings: { env: { BASE: origin/main } }
        output: { stdout: +const first = 0 }
      look:
        items:
          - settings: { prompt: { $contains: [correctness, +const first = 0] } }
            output: { findings: [{ path: week.js, line: 3, body: Sunday is day 7 here. }] }
          - output: { findings: [{ path: week.js, line: 9, body: This has no test. }] }
      verify:
        settings: { prompt: { $contains: [Sunday is day 7 here., This has no test.] } }
        output:
          summary: One fault must be fixed.
          findings: &kept
            - { path: week.js, line: 3, body: 'Must fix: Sunday is day 7 here.' }
      post:
        settings: { body: One fault must be fixed., comments: *kept }
    expect:
      path: [read, diff, look, verify, post]
      output: One fault must be fixed.

  - name: a review that lacks an angle is not posted
    inputs: { number: 7 }
    steps:
      read:
        output: { state: open }
      diff:
        output: { stdout: +const first = 0 }
      look:
        error: { code: timeout }
    expect:
      path: [read, diff, look]
      error: timeout

  - name: an empty change calls no model
    inputs: { number: 7 }
    steps:
      read:
        output: { state: open }
    expect:
      path: [read, diff]

  - name: a merged pull request is left alone
    inputs: { number: 7 }
    steps:
      read:
        output: { state: merged }
    expect:
      path: [read]
      output: There is nothing to review.
