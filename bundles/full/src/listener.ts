export * from '@dsh-errand/listener'
