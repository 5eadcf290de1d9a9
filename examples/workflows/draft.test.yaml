cases:
  - name: the revision is told how long the draft was
    brief: a note on backups
    steps:
      draft:
        output: Back up every night.
      count:
        settings: { stdin: Back up every night. }
        output: { stdout: "4\n" }
      revise:
        settings: { prompt: { $contains: This draft has 4 words. } }
        output: Back up nightly.
    expect:
      output: Back up nightly.
