- insert:
    - id: errand-workflow-test
      name: '@dsh-errand/workflow-test'
