cases:
  - name: a clean merge calls no model
    inputs: { ref: origin/main }
    steps:
      merge:
        settings: { env: { REF: origin/main } }
    expect:
      path: [merge]
      output: There were no conflicts.

  - name: the agent goes on until no conflict is left
    inputs: { ref: origin/main }
    steps:
      merge:
        output: { stdout: "week.js\n" }
      resolve:
        - settings: { prompt: { $contains: week.js } }
        - settings: { prompt: { $contains: week.js still has conflict markers. } }
          output: 'week.js: kept both changes.'
      verify:
        - output: { stdout: "week.js still has conflict markers.\n" }
        - output: { stdout: '' }
    expect:
      path: [merge, resolve, verify, resolve, verify]
      output: 'week.js: kept both changes.'

  - name: conflicts that stay fail the run
    inputs: { ref: origin/main }
    steps:
      merge:
        output: { stdout: "week.js\n" }
      verify:
        output: { stdout: "week.js is not staged.\n" }
    expect: { error: max-visits }
