export * from '@dsh-errand/endpoints'
