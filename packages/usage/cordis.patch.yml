- insert:
    - id: errand-usage
      name: '@dsh-errand/usage'
