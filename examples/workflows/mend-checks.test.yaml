x-failed: &failed
  output: { state: failed, passed: false, logs: 'lint: unused variable' }
x-mended: &mended
  output: { mended: true, subject: Remove an unused variable, explanation: A variable was unused. }
x-fail: &fail
  error: { code: command-failed }

cases:
  - name: a fix is pushed, and the checks pass
    inputs: { number: 7 }
    steps:
      checks:
        - *failed
        - output: { state: passed, passed: true }
      mend:
        <<: *mended
        settings: { prompt: { $contains: 'lint: unused variable' } }
      push:
        settings: { message: Remove an unused variable }
      report:
        settings: { body: { $contains: [The checks pass now., A variable was unused.] } }
    expect:
      path: [read, checks, mend, push, checks, report]
      output: A variable was unused.

  - name: checks that pass call no model
    inputs: { number: 7 }
    steps:
      checks:
        output: { state: passed, passed: true }
    expect:
      path: [read, checks]

  - name: a failure with another cause is explained, and nothing is pushed
    inputs: { number: 7 }
    steps:
      checks: *failed
      mend:
        output: { mended: false, subject: '', explanation: The registry was down. }
      explain:
        settings: { body: { $contains: The registry was down. } }
      fail: *fail
    expect:
      path: [read, checks, mend, explain, fail]
      state: failed

  - name: checks that never appear after a fix do not count as passing
    inputs: { number: 7 }
    steps:
      checks:
        - *failed
        - output: { state: none, passed: false }
      mend: *mended
      fail: *fail
    expect:
      path: [read, checks, mend, push, checks, explain, fail]
      state: failed

  - name: it gives up after three fixes
    inputs: { number: 7 }
    steps:
      checks: *failed
      mend: *mended
      fail:
        <<: *fail
        settings: { env: { WHY: { $contains: has run 3 times } } }
    expect: { state: failed }

  - name: nothing from a fork is run
    inputs: { number: 7 }
    steps:
      read:
        output: { fork: true }
      refuse:
        error: { code: fork-read-only }
    expect:
      path: [read, refuse]
      error: fork-read-only
