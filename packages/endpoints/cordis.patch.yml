- insert:
    - id: errand-endpoints
      name: '@dsh-errand/endpoints'
