- insert:
    - id: errand-metrics
      name: '@dsh-errand/metrics'
