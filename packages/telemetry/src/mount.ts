import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf, parse, toMilliseconds } from '@dsh-errand/plugin-kit'
import { WorkLoop } from '@dsh-errand/plugin-kit/durable'
import { httpUrl } from '@dsh-errand/plugin-kit/http'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { credentialName } from '@dsh-errand/secrets'
import type { Credentials } from '@dsh-errand/tasks'
import { z } from 'zod'
import { name, type Config } from './config.ts'
import { enqueue, OUTBOX } from './export/outbox.ts'
import { ReceiverClient } from './export/receiver.ts'
import { SpanSender } from './export/sender.ts'
import { traceMcpCalls } from './mcp-calls.ts'
import { MODEL_CALL } from './spans/call-spans.ts'
import { spansOf } from './spans/spans.ts'

/** How long a command that is ending waits for the receiver. The next process sends the rest. */
const FLUSH_MS = 2000

const connection = z.object({ endpoint: httpUrl, headersEnv: z.record(z.string(), credentialName) })

async function receiverOf(config: Config, credentials: Credentials): Promise<ReceiverClient> {
  const { endpoint, headersEnv } = await parse(connection, config, 'invalid-config', 'Its config')
  async function headers() {
    const values: Record<string, string> = {}
    for (const [header, credential] of Object.entries(headersEnv)) {
      values[header] = (await credentials.read(credential)).trim()
    }
    return values
  }
  return new ReceiverClient({ endpoint, serviceName: config.serviceName, headers })
}

export async function mount(ctx: Context, config: Config): Promise<void> {
  const { errandStore: store, errandTasks: tasks } = ctx
  const stopping = new AbortController()
  const sender = new SpanSender({
    store,
    receiver: await receiverOf(config, tasks.credentials),
    maxAgeMs: toMilliseconds(config.maxAge),
    signal: stopping.signal,
    report: (message) => report(name, message),
  })
  function onFault(error: unknown): void {
    if (!stopping.signal.aborted) report(name, `spans are held up: ${messageOf(error)}`)
  }
  const sending = new WorkLoop(() => sender.step(), { onFault })

  ctx.on('errand/model-call', (turn, data) => turn.emit({ type: 'note', name: MODEL_CALL, data }))
  traceMcpCalls(ctx)

  const following = tasks.follow({
    name: 'telemetry',
    from: 'now',
    async handle(entries) {
      const last = entries.at(-1)
      return { changes: last ? enqueue(await spansOf(tasks, entries), last) : [] }
    },
  })
  async function flush(): Promise<void> {
    await following.catchUp()
    await sending.stop()
    while (!stopping.signal.aborted && (await sender.step()) === 'more');
  }
  ctx.on('errand/command-ending', () =>
    Promise.race([flush().catch(onFault), sleep(FLUSH_MS, undefined, { ref: false })]),
  )
  ctx.effect(function* () {
    yield () => {
      stopping.abort()
      return Promise.all([following.stop(), sending.stop()])
    }
    yield store.onCommit(({ elsewhere, namespaces }) => {
      if (elsewhere || namespaces.includes(OUTBOX.namespace)) sending.wake()
    })
  })
  sending.wake()
}
