cases:
  - name: only the labels that are offered are set
    inputs: { issue: 42 }
    steps:
      read:
        output: { state: open, title: Login fails on Mondays, body: Please label this errand. }
      judge:
        settings: { prompt: { $contains: ['bug, enhancement', Login fails on Mondays] } }
        output: { labels: [bug, errand], reply: The week begins a day late in week.js. }
      label:
        settings: { labels: [bug] }
      reply:
        settings: { body: The week begins a day late in week.js. }
    expect:
      path: [read, judge, label, reply]

  - name: an empty reply is not posted
    inputs: { issue: 42 }
    steps:
      read:
        output: { state: open }
      judge:
        output: { labels: [enhancement], reply: '' }
      label:
        output: { labels: [enhancement] }
    expect:
      path: [read, judge, label]
      output: { labels: [enhancement], reply: null }

  - name: a closed issue is left alone
    inputs: { issue: 42 }
    steps:
      read:
        output: { state: closed }
    expect:
      path: [read]
