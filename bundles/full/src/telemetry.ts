export * from '@dsh-errand/telemetry'
