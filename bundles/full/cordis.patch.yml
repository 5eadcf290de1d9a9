- insert:
    - id: errand-task-store
      name: dsh-errand/task-store
    - id: errand-catalog
      name: dsh-errand/catalog
    - id: errand-tasks
      name: dsh-errand/tasks
    - id: errand-executor-agent
      name: dsh-errand/executor-agent
    - id: errand-executor-shell
      name: dsh-errand/executor-shell
    - id: errand-workflow
      name: dsh-errand/workflow
    - id: errand-workflow-test
      name: dsh-errand/workflow-test
    - id: errand-listener
      name: dsh-errand/listener
    - id: errand-endpoints
      name: dsh-errand/endpoints
    - id: errand-a2a-server
      name: dsh-errand/a2a-server
    - id: errand-mcp-server
      name: dsh-errand/mcp-server
    - id: errand-a2a-client
      name: dsh-errand/a2a-client
    - id: errand-forge
      name: dsh-errand/forge
    - id: errand-scheduler
      name: dsh-errand/scheduler
    - id: errand-notify
      name: dsh-errand/notify
    - id: errand-answer-links
      name: dsh-errand/answer-links
    - id: errand-metrics
      name: dsh-errand/metrics
    - id: errand-telemetry
      name: dsh-errand/telemetry
    - id: errand-usage
      name: dsh-errand/usage
    - id: errand-control
      name: dsh-errand/control
    # DSH loads a browser half only for a row that is named as its package.
    - id: errand-sidebar
      name: dsh-errand
    - id: errand-knj-compat
      name: dsh-errand/knj-compat
