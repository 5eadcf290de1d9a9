import type { Context } from '@deepseek-ai/cordis'
import type { Operation } from '@dsh-errand/control'
import { addCommand } from '@dsh-errand/plugin-kit/command'
import { secretOf } from '@dsh-errand/plugin-kit/credentials'
import { toMilliseconds } from '@dsh-errand/plugin-kit/duration'
import { using } from '@dsh-errand/plugin-kit/needs'
import { httpUrl } from '@dsh-errand/plugin-kit/outbound'
import { report } from '@dsh-errand/plugin-kit/report'
import { parse } from '@dsh-errand/plugin-kit/schema'
import { settled } from '@dsh-errand/plugin-kit/settled'
import { readChannels } from './channel.ts'
import type { Config } from './config.ts'
import { deliver } from './deliver.ts'
import { notifyCommand, notifyOperations } from './operations.ts'
import { PLUGIN } from './plugin.ts'
import { Poster } from './poster.ts'

interface WebServer {
  port: number | undefined
  /** From DSH 0.2.1, which can also serve TLS and IPv6. */
  getOrigin?(): string
}

function ownUrl(ctx: Context): string | undefined {
  const web: WebServer | undefined = ctx.get('webServer')
  return web && (web.getOrigin?.() ?? `http://127.0.0.1:${web.port}`)
}

export async function mount(ctx: Context, config: Config): Promise<void> {
  const { errandStore: store, errandTasks: tasks } = ctx
  const dshUrl = await parse(httpUrl.optional(), config.dshUrl, 'invalid-config', 'dshUrl')
  const { channels, problems } = await readChannels(config.channels)
  for (const [name, problem] of problems) report(PLUGIN, `channel ${name} is left out. ${problem}`)
  const poster = new Poster({
    secretOf: (name) => secretOf(ctx, name),
    dshUrl: () => dshUrl ?? ownUrl(ctx),
    answerLinks: () => ctx.get('errandAnswerLinks'),
  })

  const operations = notifyOperations({ store, poster, channels, problems })
  addCommand(ctx, PLUGIN, notifyCommand(operations))
  using(ctx, PLUGIN, ['errandControl'], (inner) => {
    for (const operation of Object.values<Operation>(operations))
      inner.effect(() => inner.errandControl.register(operation))
  })
  if (channels.length === 0) return

  const maxAgeMs = toMilliseconds(config.maxAge)
  // A link needs DSH's web server, which may start after this plugin.
  ctx.effect(() => deliver(channels, { store, tasks, poster, maxAgeMs, booted: settled(ctx) }))
}
