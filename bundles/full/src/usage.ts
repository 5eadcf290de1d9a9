export * from '@dsh-errand/usage'
