cases:
  - name: the tests fail once, and the reviewer asks for more
    brief: Login fails on Mondays
    inputs: { test: pnpm test }
    steps:
      plan:
        output: Count the days from Sunday.
      code:
        - settings: { prompt: { $contains: [Count the days from Sunday., Login fails on Mondays] } }
        - settings: { prompt: { $contains: [The tests fail., 1 test failed] } }
        - settings: { prompt: { $contains: Add a test for Sundays., $lacks: 1 test failed } }
          output: The week begins on Sunday.
      test:
        - { settings: { env: { TEST: pnpm test } }, output: { exitCode: 1, stdout: 1 test failed } }
        - output: { exitCode: 0 }
        - output: { exitCode: 0 }
      review:
        - output: { choice: rework, comment: Add a test for Sundays. }
        - output: { choice: accept }
    expect:
      path: [plan, code, test, code, test, review, code, test, review]
      output: The week begins on Sunday.

  - name: tests that never pass fail the run
    steps:
      test:
        output: { exitCode: 1 }
    expect: { error: max-visits }
