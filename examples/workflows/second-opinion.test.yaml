cases:
  - name: both answers are weighed
    brief: Is this migration safe to run live?
    steps:
      theirs:
        settings: { remote: auditor, message: 'Is this migration safe to run live?' }
        output: It locks the table.
      weigh:
        settings: { prompt: { $contains: It locks the table. } }
    expect:
      path: [theirs, ours, weigh]

  - name: a remote that fails is reported
    brief: Is this migration safe to run live?
    steps:
      theirs:
        error: { code: timeout, message: It took too long. }
      weigh:
        settings: { prompt: { $contains: 'The remote agent failed: It took too long.' } }
    expect:
      path: [ours, theirs, weigh]
