/** The suites share one host. To run one of them, pass its name to vitest's `-t`. */
import { scratchDir } from '@dsh-errand/testkit'
import { describe } from 'vitest'
import { switchableSandbox } from '../../executor-shell/tests/sandboxes.ts'
import { useAgentHost } from './agent-host.ts'
import { accessSuite } from './suites/access.ts'
import { conversationSuite } from './suites/conversation.ts'
import { disclosureSuite } from './suites/disclosure.ts'
import { encodingsSuite } from './suites/encodings.ts'
import { exchangeSuite } from './suites/exchange.ts'
import { mistakesSuite } from './suites/mistakes.ts'
import { removalSuite } from './suites/removal.ts'
import { secretFilesSuite } from './suites/secret-files.ts'
import { CREDENTIALS_ENV, secretsSuite } from './suites/secrets.ts'

const sandboxes = switchableSandbox()
const agents = useAgentHost({
  profile: 'web',
  home: scratchDir({ outsideTemp: true }),
  env: { ...sandboxes.env, ...CREDENTIALS_ENV, TMPDIR: scratchDir() },
})

describe('removal', () => removalSuite(agents))
describe("a model's mistakes", () => mistakesSuite(agents))
describe('encodings', () => encodingsSuite(agents))
describe('secret files', () => secretFilesSuite(agents))
describe('credentials', () => secretsSuite(agents, sandboxes))
describe('conversations', () => conversationSuite(agents))
describe('questions, files and results', () => exchangeSuite(agents))
describe('access levels', () => accessSuite(agents, 'web'))
describe('disclosure', () => disclosureSuite(agents, 'web'))
