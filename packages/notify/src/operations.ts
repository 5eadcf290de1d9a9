/** The operations `notify.*`, and `/notify`, which calls them. */
import { subcommand } from '@dsh-errand/commands'
import { callOperation, defineOperation, versionOf } from '@dsh-errand/control/operation'
import { ErrandError, type JsonObject } from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import { httpUrl } from '@dsh-errand/plugin-kit/http'
import { table } from '@dsh-errand/plugin-kit/text'
import type { SecretStore } from '@dsh-errand/secrets'
import type { Store } from '@dsh-errand/task-store'
import { z } from 'zod'
import { channelEditor } from './channel-editor.ts'
import type { ChannelList, Listed } from './channel-list.ts'
import type { Poster } from './poster.ts'
import { QUEUE, throttleOf, THROTTLES } from './records.ts'

interface Parts {
  store: Store
  poster: Poster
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
  { name, source, settings, channel, problem }: Listed,
): Promise<ChannelView> {
  const { length: waiting } = await Array.fromAsync(QUEUE.scan(store, { prefix: `${name}/` }))
  return {
    name,
    source,
    format: channel?.format ?? null,
    settings: channel ? settings : {},
    version: versionOf(settings),
    waiting,
    error: problem ?? (await throttleOf(store, name)).throttle.error,
  }
}

/** A test is the channel's last request too, unless a sender has made one meanwhile. */
async function noteTest(store: Store, channel: string, error: string | null): Promise<void> {
  const { throttle, version } = await throttleOf(store, channel)
  if (throttle.error === error) return
  await store.write({
    if: [{ is: 'record', namespace: THROTTLES.namespace, key: channel, version }],
    changes: [THROTTLES.put(channel, { ...throttle, error })],
  })
}

export function notifyOperations({ store, poster, list, secrets }: Parts) {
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
        const failure = await poster.post(channel, notification, signal)
        signal.throwIfAborted()
        await noteTest(store, name, failure?.reason ?? null)
        if (failure) throw new ErrandError(`webhook-${failure.kind}`, failure.reason)
        return {}
      },
    }),
  }
}

export function notifyCommand(operations: ReturnType<typeof notifyOperations>) {
  const status = subcommand({
    name: 'status',
    description: 'Shows the channels, with what waits for each and its last error.',
    async run() {
      const { channels } = await callOperation(operations.channels, {})
      const rows = channels.map(({ name, format, waiting }) => [name, format, waiting])
      const errors = channels.flatMap(({ name, error }) => (error ? `${name}: ${error}` : []))
      return [table(['CHANNEL', 'FORMAT', 'WAITING'], rows), ...errors].join('\n')
    },
  })
  const test = subcommand({
    name: 'test',
    description: 'Posts a test message.',
    args: { channel: 'required' },
    run: ({ args, signal }) =>
      callOperation(operations.test, args, signal).then(() => `${args.channel} took the message.`),
  })
  return { name: 'notify', description: 'Check notifications', subcommands: [status, test] }
}
