cases:
  - name: it reviews what came after the last night's commit
    inputs: { since: a1b2c3d }
    steps:
      head:
        output: { stdout: "e4f5a6b\n" }
      review:
        settings: { inputs: { range: a1b2c3d..e4f5a6b } }
        output: No faults.
    expect:
      output: { review: No faults., head: e4f5a6b }

  - name: on the first night it reviews the newest commit
    steps:
      head:
        output: { stdout: "e4f5a6b\n" }
      review:
        settings: { inputs: { range: HEAD~1..e4f5a6b } }
    expect:
      path: [head, review]
