import { randomBytes } from 'node:crypto'
import { CARD_PATH } from '@dsh-errand/a2a-protocol'
import {
  checkVersion,
  defineOperation,
  versionOf,
  withChanges,
} from '@dsh-errand/control/operation'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { EndpointDeps } from '../deps.ts'
import { NO_CALLERS, endpointFields, hasCallers, id } from '../directory/definitions.ts'
import { servesProtocol, type Endpoint } from '../directory/directory.ts'
import { problemsOf } from '../directory/problems.ts'
import { testOperation } from './test-message.ts'
import { changedFields, changes, done, problems, source, version } from './edits.ts'
import { shownSkill, showSkills } from './skills.ts'
import { currentPeers, warningsOf } from './warnings.ts'

const shown = z.object({
  id: z.string(),
  source,
  url: z.string().describe('Its first address. Empty if no plugin serves any of its protocols.'),
  addresses: z.record(z.string(), z.string()).describe('By each protocol that it is served over.'),
  cardUrl: z.string().nullable().describe('Null unless it is served over A2A.'),
  definition: endpointFields,
  version,
  skills: z.array(shownSkill).describe('All that callers can ask for, private skills included.'),
  warnings: z.array(z.string()).describe('What it names that is missing or cannot be read.'),
})
const one = z.strictObject({ id: z.string() })
const choice = z.object({ id: z.string(), name: z.string(), default: z.boolean() })

const NOT_SERVED = 'Nobody can call it, since the plugin that serves its protocol is not running.'

function idFrom(name = ''): string {
  const slug =
    name
      .toLowerCase()
      .match(/[a-z\d]+/gu)
      ?.join('-') ?? 'agent'
  return `${slug.slice(0, 40)}-${randomBytes(4).toString('hex')}`
}

export type EndpointView = z.infer<typeof shown>
export type EndpointOperations = ReturnType<typeof endpointOperations>

export function endpointOperations(deps: EndpointDeps) {
  const { endpoints } = deps.directory
  /** By name, which puts A2A first whichever plugin started first. */
  const protocols = () => [...deps.protocols].toSorted(([a], [b]) => a.localeCompare(b))

  async function addressesOf(endpoint: Endpoint): Promise<Record<string, string>> {
    const base = await deps.listener.baseUrl()
    return Object.fromEntries(
      protocols()
        .filter(([protocol]) => servesProtocol(endpoint, protocol))
        .map(([protocol, path]) => [protocol, base + path(endpoint)]),
    )
  }

  async function show(endpoint: Endpoint): Promise<EndpointView> {
    const { id: key, source: from, ...definition } = endpoint
    const addresses = await addressesOf(endpoint)
    const [url = ''] = Object.values(addresses)
    const offer = await deps.offers.of(endpoint)
    const warnings = [...(await warningsOf(deps, endpoint)), ...offer.warnings]
    if (!url) warnings.push(NOT_SERVED)
    definition.peers = await currentPeers(deps, endpoint)
    return {
      id: key,
      source: from,
      url,
      addresses,
      cardUrl: addresses.a2a ? addresses.a2a + CARD_PATH : null,
      definition,
      version: versionOf(endpoint),
      skills: await showSkills(deps.tasks, endpoint, offer),
      warnings,
    }
  }

  async function check(endpoint: Endpoint): Promise<void> {
    const before = endpoints.byId.get(endpoint.id)
    const faults = (await problemsOf(deps.tasks, endpoint, before)).map(
      ({ subject, message }) => `${subject}: ${message}`,
    )
    if (!hasCallers(endpoint) && (!before || hasCallers(before)))
      faults.push(`peers: ${NO_CALLERS}`)
    if (faults.length === 0) return
    const message = `The endpoint "${endpoint.id}" is not saved. ${faults.join(' ')}`
    throw new ErrandError('invalid-endpoint', message)
  }

  return {
    list: defineOperation({
      name: 'endpoints.list',
      description: 'Lists the agents that are served.',
      input: z.strictObject({}),
      output: z.object({ endpoints: z.array(shown), problems }),
      handler: async () => ({
        endpoints: await Promise.all(endpoints.byId.values().map(show)),
        problems: endpoints.problems,
      }),
    }),
    get: defineOperation({
      name: 'endpoints.get',
      description: 'Gives one endpoint.',
      input: one,
      output: shown,
      handler: (input) => show(endpoints.get(input.id)),
    }),
    create: defineOperation({
      name: 'endpoints.create',
      description: 'Makes an endpoint, and serves it at once.',
      input: endpointFields.extend({ id: id.optional().describe('Default: made from its name.') }),
      output: shown,
      async handler({ id: given, ...definition }) {
        const endpoint = given ?? idFrom(definition.name)
        await endpoints.create(endpoint, definition, check)
        const detail = `access: ${definition.access}`
        await deps.audit.change({ kind: 'endpoint.created', endpoint, detail })
        return show(endpoints.get(endpoint))
      },
    }),
    update: defineOperation({
      name: 'endpoints.update',
      description: 'Changes an endpoint. Its tasks and conversations are kept.',
      input: one.extend({ changes, version: version.optional() }),
      output: shown,
      async handler(input) {
        let detail = ''
        await endpoints.update(
          input.id,
          (stored) => {
            checkVersion(input.version, endpoints.byId.get(input.id))
            return withChanges(stored, input.changes)
          },
          (edited) => {
            detail = changedFields(endpoints.byId.get(input.id) ?? {}, edited).join(', ')
            return check(edited)
          },
        )
        if (detail)
          await deps.audit.change({ kind: 'endpoint.updated', endpoint: input.id, detail })
        return show(endpoints.get(input.id))
      },
    }),
    remove: defineOperation({
      name: 'endpoints.remove',
      description: 'Removes an endpoint. Its tasks go on, and are kept.',
      input: one,
      output: done,
      async handler(input) {
        await endpoints.remove(input.id)
        await deps.audit.change({ kind: 'endpoint.removed', endpoint: input.id })
        return {}
      },
    }),
    choices: defineOperation({
      name: 'endpoints.choices',
      description: 'Lists the presets, models and protocols that an endpoint may use.',
      input: z.strictObject({}),
      output: z.object({
        presets: z.array(choice.extend({ description: z.string() })),
        models: z.array(choice),
        protocols: z.array(z.string()),
      }),
      handler: async () => ({
        presets: (await deps.agents()?.presets()) ?? [],
        models: (await deps.agents()?.models()) ?? [],
        protocols: protocols().map(([protocol]) => protocol),
      }),
    }),
    test: testOperation(deps),
  }
}
