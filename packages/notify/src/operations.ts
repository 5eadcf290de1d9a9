/** The operations `notify.*`. */
import { defineOperation, versionOf } from '@dsh-errand/control/operation'
import { ErrandError, type JsonObject } from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import { httpUrl } from '@dsh-errand/plugin-kit/http'
import type { SecretStore } from '@dsh-errand/secrets'
import type { Store } from '@dsh-errand/task-store'
import { z } from 'zod'
import { channelEditor } from './channels/editor.ts'
import type { ChannelList, ListedChannel } from './channels/list.ts'
import { queueOf, throttleOf, THROTTLES } from './delivery/records.ts'
import type { WebhookClient } from './delivery/webhook-client.ts'

interface OperationDeps {
  store: Store
  client: WebhookClient
  list: ChannelList
  secrets: SecretStore
}

const fields: z.ZodType<JsonObject> = z.record(z.string(), z.json())

const saving = z.strictObject({
  name: z.string(),
  url: httpUrl.optional().describe("The webhook's URL, to keep in DSH's credentials."),
  secret: z.string().trim().min(1).optional().describe('What signs its messages, likewise.'),
})

const channelView = z.object({
  name: z.string(),
  source: z.enum(['config', 'catalog']).describe('A channel from config is read-only.'),
  format: z.string().nullable().describe('Null if its settings are not valid.'),
  settings: fields.describe('As written. Empty if they are not valid, since a secret may be why.'),
  version: z.string().describe('An update that sends it is refused if it is outdated.'),
  waiting: z.int().describe('How many notifications are yet to be delivered.'),
  error: z.string().nullable().describe('What is wrong with its settings or its last request.'),
})

export type ChannelView = z.infer<typeof channelView>

async function viewOf(
  store: Store,
  { name, source, settings, channel, problem }: ListedChannel,
): Promise<ChannelView> {
  return {
    name,
    source,
    format: channel?.format ?? null,
    settings: channel ? settings : {},
    version: versionOf(settings),
    waiting: (await queueOf(store, name)).length,
    error: problem ?? (await throttleOf(store, name)).throttle.error,
  }
}

/** A test is the channel's last request too, unless a sender has made one meanwhile. */
async function noteTest(store: Store, channel: string, error: string | null): Promise<void> {
  const { throttle, version } = await throttleOf(store, channel)
  if (throttle.error === error) return
  await store.write({
    if: [THROTTLES.unchanged(channel, { version })],
    changes: [THROTTLES.put(channel, { ...throttle, error })],
  })
}

export function notifyOperations({ store, client, list, secrets }: OperationDeps) {
  const editor = channelEditor(list, store, secrets)
  return {
    channels: defineOperation({
      name: 'notify.channels',
      description: 'Lists the channels, with what waits for each and its last error.',
      input: z.strictObject({}),
      output: z.object({ channels: z.array(channelView) }),
      handler: async () => ({
        channels: await Promise.all(list.all.map((listed) => viewOf(store, listed))),
      }),
    }),
    create: defineOperation({
      name: 'notify.create',
      description: 'Makes a channel, which hears of what happens from now on.',
      input: saving.extend({ settings: fields.describe('The keys of a channel.') }),
      output: channelView,
      async handler({ name, settings, ...given }) {
        await editor.create(name, settings, given)
        return viewOf(store, list.find(name))
      },
    }),
    update: defineOperation({
      name: 'notify.update',
      description: 'Changes a channel. What waits for it is tried again.',
      input: saving.extend({
        changes: fields.default({}).describe('The keys to replace. Null removes one.'),
        version: channelView.shape.version.optional(),
      }),
      output: channelView,
      async handler({ name, changes, ...options }) {
        await editor.update(name, changes, options)
        return viewOf(store, list.find(name))
      },
    }),
    remove: defineOperation({
      name: 'notify.remove',
      description: 'Removes a channel, with what waits for it and the secrets that it was given.',
      input: z.strictObject({ name: z.string() }),
      output: z.object({}),
      handler: ({ name }) => editor.remove(name).then(() => ({})),
    }),
    test: defineOperation({
      name: 'notify.test',
      description: 'Posts a test message to a channel now, once.',
      input: z.strictObject({ channel: z.string() }),
      output: z.object({}),
      async handler({ channel: name }, signal) {
        const { channel, problem = '' } = list.find(name)
        if (!channel) throw new ErrandError('invalid-channel', problem)
        const about = { id: newId(), event: 'test', at: Date.now(), title: name } as const
        const notification = { ...about, text: '', task: null, question: null, facts: {} }
        const failure = await client.post(channel, notification, signal)
        signal.throwIfAborted()
        await noteTest(store, name, failure?.reason ?? null)
        if (failure) throw new ErrandError(`webhook-${failure.kind}`, failure.reason)
        return {}
      },
    }),
  }
}
