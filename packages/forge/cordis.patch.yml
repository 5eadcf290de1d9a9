- insert:
    - id: errand-forge
      name: '@dsh-errand/forge'
