/** Makes, changes and removes the channels that the catalog keeps. */
import { checkVersion, withChanges } from '@dsh-errand/control/operation'
import { ErrandError, type JsonObject } from '@dsh-errand/plugin-kit'
import { ownCredentialName, type SecretStore } from '@dsh-errand/secrets'
import type { Store } from '@dsh-errand/task-store'
import { QUEUE, queueOf, THROTTLES } from '../delivery/records.ts'
import { readChannel } from './channel.ts'
import { COLLECTION, type ChannelList, type StoredChannel } from './list.ts'

/** The secrets that may be given by their values. */
type ChannelSecrets = { url?: string; secret?: string }

const ROLES = ['url', 'secret'] as const

const credentialOf = (name: string, role: keyof ChannelSecrets) =>
  ownCredentialName('channel', name, role)

export function channelEditor(list: ChannelList, store: Store, secrets: SecretStore) {
  function catalog() {
    if (list.catalog) return list.catalog
    const message = 'Install @dsh-errand/catalog to keep channels that are made at run time.'
    throw new ErrandError('catalog-unavailable', message)
  }

  function editable(name: string): StoredChannel {
    const { source, settings, since } = list.find(name)
    if (source === 'catalog') return { settings, since }
    const message = `The channel "${name}" is declared in the profile's config. Change it there.`
    throw new ErrandError('channel-read-only', message)
  }

  /** Deletes the secrets that were given with a channel. A credential that it only named is left. */
  async function dropSecrets(name: string, before: JsonObject, after: JsonObject) {
    for (const role of ROLES) {
      const own = credentialOf(name, role)
      if (before[`${role}Env`] === own && after[`${role}Env`] !== own) await secrets.delete(own)
    }
  }

  async function save(
    name: string,
    { settings: written, since }: StoredChannel,
    given: ChannelSecrets,
  ) {
    const values = ROLES.flatMap((role) => (given[role] ? [[role, given[role]] as const] : []))
    const names = values.map(([role]) => [`${role}Env`, credentialOf(name, role)])
    const settings: JsonObject = { ...written, ...Object.fromEntries(names) }
    await readChannel(name, settings)
    const target = catalog()
    for (const [role, value] of values) await secrets.save(credentialOf(name, role), value)
    await target.put(COLLECTION, name, { settings, since, savedAt: Date.now() })
    // The last error, and the wait that it caused, were about the earlier settings.
    await store.write({ changes: [THROTTLES.delete(name)] })
    return settings
  }

  async function clearQueue(name: string) {
    const changes = (await queueOf(store, name)).map(({ key }) => QUEUE.delete(key))
    await store.write({ changes: [...changes, THROTTLES.delete(name)] })
  }

  return {
    create: (name: string, settings: JsonObject, given: ChannelSecrets) =>
      list.reload(async () => {
        if (list.all.some((listed) => listed.name === name)) {
          throw new ErrandError(
            'channel-exists',
            `There is already a channel ${name}. Choose another name.`,
          )
        }
        await save(name, { settings, since: Date.now() }, given)
        await clearQueue(name)
      }),
    update: (
      name: string,
      changes: JsonObject,
      { version, ...given }: ChannelSecrets & { version?: string },
    ) =>
      list.reload(async () => {
        const { settings, since } = editable(name)
        checkVersion(version, settings)
        const saved = await save(name, { settings: withChanges(settings, changes), since }, given)
        await dropSecrets(name, settings, saved)
      }),
    async remove(name: string) {
      await list.reload(async () => {
        const { settings } = editable(name)
        await catalog().delete(COLLECTION, name)
        await dropSecrets(name, settings, {})
      })
      await clearQueue(name)
    },
  }
}
