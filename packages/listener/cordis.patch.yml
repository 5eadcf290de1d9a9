- insert:
    - id: errand-listener
      name: '@dsh-errand/listener'
