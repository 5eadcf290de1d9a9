export * from '@dsh-errand/mcp-server'
