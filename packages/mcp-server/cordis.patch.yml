- insert:
    - id: errand-mcp-server
      name: '@dsh-errand/mcp-server'
