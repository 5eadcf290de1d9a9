export * from '@dsh-errand/workflow-test'
