cases:
  - name: reports are ranked, and one that cannot be judged is named
    inputs:
      reports: [Crash on an empty file, Typo in the README, A very long log]
    steps:
      judge:
        items:
          - settings: { prompt: { $contains: Crash on an empty file } }
            output: &crash { title: Crash, kind: bug, priority: now, reason: Data is lost. }
          - output: &typo { title: Typo, kind: bug, priority: later, reason: It is harmless. }
          - error: { code: timeout }
    expect:
      output: { now: [*crash], soon: [], later: [*typo], unjudged: [A very long log] }
