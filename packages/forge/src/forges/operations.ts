import type { Catalog } from '@dsh-errand/catalog'
import {
  checkVersion,
  defineOperation,
  versionOf,
  withChanges,
} from '@dsh-errand/control/operation'
import { ErrandError, parse } from '@dsh-errand/plugin-kit'
import { ownCredentialName, type SecretStore } from '@dsh-errand/secrets'
import { z } from 'zod'
import { COLLECTION, type ForgeEntry, type ForgeRegistry } from './registry.ts'
import { forgeSettings, type ForgeSettings } from './settings.ts'

const named = z.strictObject({ name: z.string() })
const text = z.string().nullable().catch(null)
const written = z.object({ kind: text, url: text, apiUrl: text, tokenEnv: text, poll: text })
const view = written.extend({
  name: z.string(),
  source: z.enum(['config', 'catalog']),
  version: z.string(),
  hasToken: z.boolean(),
  problem: z.string().nullable(),
})

const token = z.string().trim().min(1).optional().describe("A token, to keep in DSH's credentials.")
const unsaved = forgeSettings.partial({ tokenEnv: true })

type Addresses = Pick<ForgeSettings, 'url' | 'apiUrl'>

const originsOf = ({ url, apiUrl = url }: Addresses) =>
  [url, apiUrl].map((address) => new URL(address).origin).join(' ')

const OWN_PREFIX = 'ERRAND_FORGE_'

/** Holds a token that was given with its forge. The name is another for any other address. */
const ownCredential = (name: string, addresses: Addresses) =>
  ownCredentialName('FORGE', name, 'TOKEN', `${name} ${originsOf(addresses)}`)

/** The operations `forges.*`. */
export function forgeOperations(
  registry: ForgeRegistry,
  catalog: () => Catalog | undefined,
  tokens: SecretStore,
) {
  async function viewOf({ name, source, value, problem }: ForgeEntry) {
    const settings = written.parse(Object(value))
    // What is wrong with a forge may be that a token stands in the place of its name.
    const tokenEnv = forgeSettings.shape.tokenEnv.safeParse(settings.tokenEnv).data ?? null
    const hasToken = tokenEnv !== null && (await tokens.read(tokenEnv)) !== undefined
    return {
      ...settings,
      tokenEnv,
      name,
      source,
      version: versionOf(value),
      hasToken,
      problem: problem ?? null,
    }
  }

  async function editable(name: string) {
    const entry = (await registry.written()).find((other) => other.name === name)
    if (entry?.source === 'config') {
      const message = `The forge ${name} is declared in config. Change it in the row errand-forge of the profile's cordis.patch.yml.`
      throw new ErrandError('forge-read-only', message)
    }
    const saved = catalog()
    if (saved) return { saved, before: forgeSettings.safeParse(entry?.value).data }
    const message = 'Forges can be saved only with @dsh-errand/catalog. Install it, or use config.'
    throw new ErrandError('catalog-unavailable', message)
  }

  async function dropToken(name: string, before: ForgeSettings | undefined): Promise<void> {
    if (before && before.tokenEnv === ownCredential(name, before))
      await tokens.delete(before.tokenEnv)
  }

  async function save(name: string, settings: z.infer<typeof unsaved>, value: string | undefined) {
    registry.providerOf(settings.kind)
    const { saved, before } = await editable(name)
    const own = ownCredential(name, settings)
    const tokenEnv = value ? own : settings.tokenEnv
    if (!tokenEnv || (tokenEnv.startsWith(OWN_PREFIX) && tokenEnv !== own))
      throw new ErrandError('invalid-input', `Give a token for ${settings.url}, or a tokenEnv.`)
    if (value) await tokens.save(own, value)
    await saved.put(COLLECTION, name, { ...settings, tokenEnv })
    if (before?.tokenEnv !== tokenEnv) await dropToken(name, before)
    return viewOf(await registry.entry(name))
  }

  return {
    list: defineOperation({
      name: 'forges.list',
      description: 'Lists the forges, and the kinds that a forge can have.',
      input: z.strictObject({}),
      output: z.object({ forges: z.array(view), kinds: z.array(z.string()) }),
      handler: async () => ({
        forges: await Promise.all((await registry.entries()).map(viewOf)),
        kinds: [...registry.providers.keys()],
      }),
    }),
    create: defineOperation({
      name: 'forges.create',
      description: 'Adds a forge.',
      input: unsaved.extend({
        name: z
          .string()
          .regex(
            /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u,
            'expected a name of up to 64 letters, digits, dots, hyphens and underscores',
          ),
        token,
      }),
      output: view,
      async handler({ name, token: value, ...settings }) {
        if ((await registry.written()).some((other) => other.name === name))
          throw new ErrandError('forge-exists', `There is already a forge ${name}.`)
        return save(name, settings, value)
      },
    }),
    update: defineOperation({
      name: 'forges.update',
      description:
        'Replaces the settings that are given. Null takes one away. Its token does not follow it to another address.',
      input: named.extend({
        changes: z.record(z.string(), z.json()).default({}),
        version: z.string().optional(),
        token,
      }),
      output: view,
      async handler({ name, changes, version, token: value }) {
        const entry = await registry.entry(name)
        checkVersion(version, entry.value)
        const changed = withChanges(Object(entry.value), changes)
        const settings = await parse(unsaved, changed, 'invalid-input', `The forge ${name}`)
        const { before } = await editable(name)
        const hasMoved = before && originsOf(before) !== originsOf(settings)
        const tokenEnv = hasMoved && !changes.tokenEnv ? undefined : settings.tokenEnv
        return save(name, { ...settings, tokenEnv }, value)
      },
    }),
    remove: defineOperation({
      name: 'forges.remove',
      description: 'Removes a forge, with the token that was given with it.',
      input: named,
      output: z.object({}),
      async handler({ name }) {
        await registry.entry(name)
        const { saved, before } = await editable(name)
        await saved.delete(COLLECTION, name)
        await dropToken(name, before)
        return {}
      },
    }),
    test: defineOperation({
      name: 'forges.test',
      description: 'Asks a forge whose its token is.',
      input: named,
      output: z.object({ account: z.string() }),
      handler: async ({ name }, signal) => ({
        account: await (await registry.find(name)).account(signal),
      }),
    }),
  }
}

export type ForgeOperations = ReturnType<typeof forgeOperations>
