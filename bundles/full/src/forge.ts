export * from '@dsh-errand/forge'
