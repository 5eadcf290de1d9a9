import { subcommand } from '@dsh-errand/commands'
import { callOperation } from '@dsh-errand/control/operation'
import { table } from '@dsh-errand/plugin-kit/text'
import type { notifyOperations } from './operations.ts'

/** `/notify`. */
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
