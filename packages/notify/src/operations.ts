/** The operations `notify.*`, and `/notify`, which calls them. */
import { subcommand } from '@dsh-errand/plugin-kit/command'
import { ErrandError } from '@dsh-errand/plugin-kit/error'
import { newId } from '@dsh-errand/plugin-kit/id'
import { callOperation, defineOperation } from '@dsh-errand/plugin-kit/operation'
import { table } from '@dsh-errand/plugin-kit/table'
import type { Store } from '@dsh-errand/task-store'
import { z } from 'zod'
import type { Channel } from './channel.ts'
import type { Poster } from './poster.ts'
import { QUEUE, throttleOf } from './records.ts'

interface Parts {
  store: Store
  poster: Poster
  channels: Channel[]
  problems: Map<string, string>
}

const channelView = z.object({
  name: z.string(),
  format: z.string().nullable().describe('Null if its settings are not valid.'),
  waiting: z.int().describe('How many notifications are yet to be delivered.'),
  error: z.string().nullable().describe('What is wrong with its settings or its last request.'),
})

async function viewOf(store: Store, { name, format }: Channel) {
  const { length: waiting } = await Array.fromAsync(QUEUE.scan(store, { prefix: `${name}/` }))
  return { name, format, waiting, error: (await throttleOf(store, name)).throttle.error }
}

export function notifyOperations({ store, poster, channels, problems }: Parts) {
  function find(name: string): Channel {
    const found = channels.find((channel) => channel.name === name)
    if (found) return found
    const problem = problems.get(name)
    if (problem) throw new ErrandError('invalid-channel', problem)
    const names = [...channels.map((channel) => channel.name), ...problems.keys()].join(', ')
    throw new ErrandError(
      'channel-not-found',
      `There is no channel "${name}". There are: ${names}.`,
    )
  }
  return {
    channels: defineOperation({
      name: 'notify.channels',
      description: 'Lists the channels, with what waits for each and its last error.',
      input: z.strictObject({}),
      output: z.object({ channels: z.array(channelView) }),
      handler: async () => ({
        channels: [
          ...(await Promise.all(channels.map((channel) => viewOf(store, channel)))),
          ...[...problems].map(([name, error]) => ({ name, format: null, waiting: 0, error })),
        ],
      }),
    }),
    test: defineOperation({
      name: 'notify.test',
      description: 'Posts a test message to a channel now, once.',
      input: z.strictObject({ channel: z.string() }),
      output: z.object({}),
      async handler({ channel }, signal) {
        const about = { id: newId(), event: 'test', at: Date.now(), title: channel } as const
        const notification = { ...about, text: '', task: null, question: null, facts: {} }
        const failure = await poster.post(find(channel), notification, signal)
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
