export * from '@dsh-errand/answer-links'
