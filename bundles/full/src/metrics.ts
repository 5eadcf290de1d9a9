export * from '@dsh-errand/metrics'
