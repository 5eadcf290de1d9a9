import type { Context } from '@deepseek-ai/cordis'
import { addCommand } from '@dsh-errand/commands'
import type { Operation } from '@dsh-errand/control'
import { parse, toMilliseconds } from '@dsh-errand/plugin-kit'
import { httpUrl } from '@dsh-errand/plugin-kit/http'
import {
  background,
  pluginsSettled,
  using,
  webOrigin,
  type WebServer,
} from '@dsh-errand/plugin-kit/plugin'
import { secretOf, secretStoreOf } from '@dsh-errand/secrets'
import { ChannelList, COLLECTION } from './channels/list.ts'
import { notifyCommand } from './command.ts'
import { PLUGIN, type Config } from './config.ts'
import { deliver } from './delivery/deliver.ts'
import { QUEUE, THROTTLES } from './delivery/records.ts'
import { WebhookClient } from './delivery/webhook-client.ts'
import { addChannelMetrics } from './metrics.ts'
import { notifyOperations } from './operations.ts'

function ownUrl(ctx: Context): string | undefined {
  const web: WebServer | undefined = ctx.get('webServer')
  return web && webOrigin(web)
}

export async function mount(ctx: Context, config: Config): Promise<void> {
  const { errandStore: store, errandTasks: tasks } = ctx
  const dshUrl = await parse(httpUrl.optional(), config.dshUrl, 'invalid-config', 'dshUrl')
  const client = new WebhookClient({
    secretOf: (name) => secretOf(ctx, name),
    dshUrl: () => dshUrl ?? ownUrl(ctx),
    answerLinks: () => ctx.get('errandAnswerLinks'),
  })

  const maxAgeMs = toMilliseconds(config.maxAge)
  // A link needs DSH's web server, and a notice the catalog's channels. Either may start later.
  const booted = pluginsSettled(ctx)
  const publish = () => ctx.get('errandControl')?.publish('notify')

  let stopDelivering: (() => unknown) | undefined
  let hasCommand = false
  const list = new ChannelList(config.channels, async (channels) => {
    await stopDelivering?.()
    if (channels.length > 0) {
      stopDelivering = ctx.effect(() =>
        deliver(channels, { store, tasks, client, maxAgeMs, booted }),
      )
    }
    if (!hasCommand) addCommand(ctx, PLUGIN, notifyCommand(operations))
    hasCommand = true
    publish()
  })
  const operations = notifyOperations({ store, client, list, secrets: secretStoreOf(ctx) })
  await list.reload()
  ctx.on('errand/metrics', (scrape) => addChannelMetrics(scrape, store, list.all))

  using(ctx, PLUGIN, ['errandCatalog'], async (inner) => {
    const catalog = inner.errandCatalog
    list.catalog = catalog
    inner.effect(function* () {
      yield () => void (list.catalog = undefined)
      yield catalog.watch(COLLECTION, () =>
        background(PLUGIN, 'reading the channels', list.reload()),
      )
    })
    await list.reload()
  })
  using(ctx, PLUGIN, ['errandControl'], (inner) => {
    for (const operation of Object.values<Operation>(operations))
      inner.effect(() => inner.errandControl.register(operation))
    inner.effect(() =>
      store.onCommit(({ namespaces }) => {
        if ([QUEUE, THROTTLES].some(({ namespace }) => namespaces.includes(namespace))) publish()
      }),
    )
  })
}
