/** A profile that has no presets gives its agents global tools. */
import { describe } from 'vitest'
import { useAgentHost } from './agent-host.ts'
import { accessSuite } from './suites/access.ts'
import { disclosureSuite } from './suites/disclosure.ts'
import { secretFilesSuite } from './suites/secret-files.ts'

const agents = useAgentHost()

describe('secret files', () => secretFilesSuite(agents))
describe('access levels', () => accessSuite(agents, 'base'))
describe('disclosure', () => disclosureSuite(agents, 'base'))
