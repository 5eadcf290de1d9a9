/** What needs DSH's web app. The suites share one boot. */
import { describe } from 'vitest'
import './web-host/host.ts'

describe('agent steps', async () => {
  await import('./web-host/agents.ts')
})
describe('a chat', async () => {
  await import('./web-host/chat.ts')
})
describe('the assistant', async () => {
  await import('./web-host/assistant.ts')
})
describe('a step outside the sandbox', async () => {
  await import('./web-host/unsandboxed.ts')
})
