cases:
  - name: each angle gets the diff, and the report gets every finding
    inputs: { range: main...HEAD, angles: [correctness, tests] }
    steps:
      diff:
        settings: { env: { RANGE: main...HEAD } }
        output: { stdout: +const first = 0 }
      review:
        items:
          - settings: { prompt: { $contains: [for correctness only, +const first = 0] } }
            output:
              findings: [{ file: week.js, severity: must-fix, problem: Sunday is day 7 here. }]
          - output: { findings: [] }
      report:
        settings: { prompt: { $contains: Sunday is day 7 here. } }
        output: One fault must be fixed.
    expect:
      path: [diff, review, report]
      output: One fault must be fixed.

  - name: an empty range calls no model
    expect:
      path: [diff]
      output: There are no changes in HEAD~1..HEAD.
