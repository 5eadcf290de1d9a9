- insert:
    - id: errand-telemetry
      name: '@dsh-errand/telemetry'
