/** The suites share one host. To run one of them, pass its name to vitest's `-t`. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe } from 'vitest'
import { switchableSandbox } from './sandboxes.ts'
import { startShell } from './shell-host.ts'
import { COMMAND_HOST, commandSuite } from './suites/command.ts'
import { CREDENTIALS_HOST, credentialsSuite } from './suites/credentials.ts'

const home = scratchDir()
const sandboxes = switchableSandbox()
const shell = {}

beforeAll(async () => {
  writeFileSync(join(home, '.credentials.yaml'), 'REPLACED: the-old-value\n', { mode: 0o600 })
  const env = { ...sandboxes.env, ...CREDENTIALS_HOST.env, ...COMMAND_HOST.env }
  const config = { ...CREDENTIALS_HOST.config, ...COMMAND_HOST.config }
  Object.assign(shell, await startShell({ ...CREDENTIALS_HOST, home, env, config }))
})

describe('credentials', () => credentialsSuite(shell, home))
describe('a command', () => commandSuite(shell, sandboxes))
