cases:
  - name: the merge is pushed once the tests pass
    inputs: { number: 7, test: npm test }
    steps:
      read:
        output: { state: open, conflicts: true, base: main, baseRef: origin/main }
      merge:
        settings: { inputs: { ref: origin/main } }
        output: 'week.js: kept both changes.'
      test:
        - output: { exitCode: 1, stderr: startOfWeek is not a function }
        - output: { exitCode: 0 }
      mend:
        settings: { prompt: { $contains: startOfWeek is not a function } }
        output: The function has been renamed on main.
      push:
        settings: { message: Merge main }
      report:
        settings: { body: { $contains: [kept both changes, has been renamed] } }
    expect:
      path: [read, merge, test, mend, test, push, report]

  - name: a merge that fails pushes nothing
    inputs: { number: 7 }
    steps:
      read:
        output: { state: open, conflicts: true }
      merge:
        error: { code: max-visits }
    expect:
      path: [read, merge]
      error: max-visits

  - name: a pull request with no conflicts is left alone
    inputs: { number: 7 }
    steps:
      read:
        output: { state: open, conflicts: false }
    expect:
      path: [read]
      output: There is nothing to resolve.

  - name: nothing from a fork is run
    inputs: { number: 7 }
    steps:
      read:
        output: { fork: true, conflicts: true }
      refuse:
        error: { code: fork-read-only }
    expect:
      path: [read, refuse]
      error: fork-read-only
