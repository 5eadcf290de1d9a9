cases:
  - name: updates that break the tests and the checks are mended
    inputs: { test: npm test }
    steps:
      update:
        settings: { prompt: { $contains: making minor updates } }
        output: { updated: true, title: Update three packages, body: Three updates. }
      test:
        - output: { exitCode: 1, stdout: parse is not a function }
        - output: { exitCode: 0 }
        - output: { exitCode: 0 }
      mend:
        - settings: { prompt: { $contains: parse is not a function } }
          output: { updated: true, title: Update three packages, body: The parser has a new name. }
        - settings: { prompt: { $contains: needs Node 24, $lacks: parse is not a function } }
          output: { updated: true, title: Update two packages, body: One is held back. }
      push:
        - settings: { body: The parser has a new name. }
        - settings: { title: Update two packages }
          output: { url: 'https://forge.example/shop/pulls/8' }
      checks:
        - output: { state: failed, passed: false, logs: needs Node 24 }
        - output: { state: passed, passed: true }
    expect:
      path: [update, test, mend, test, push, checks, mend, test, push, checks]
      output:
        pullRequest: https://forge.example/shop/pulls/8
        checks: passed
        summary: One is held back.

  - name: with nothing to update, no pull request is opened
    steps:
      update:
        output: { updated: false, title: '', body: All is up to date. }
    expect:
      path: [update]
      output: { pullRequest: null, checks: null, summary: All is up to date. }
