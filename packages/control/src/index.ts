/** Serves the operations that plugins register, as `ctx.errandControl`. */
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { noteRunningDsh } from '@dsh-errand/dsh-install'
import { isOneShot, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import type {} from '@dsh-errand/task-store'
import { ChangeFeed } from './changes.ts'
import { createControl, listOperations } from './registry.ts'
import type { Control, RequestGuard } from './service.ts'
import { serve, webServices } from './http/web.ts'

export type { Operation } from './operation.ts'
export type * from './service.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandControl: Control
    errandGuard: RequestGuard
  }
}

export const name = 'errand-control'

export interface Config {
  maxBodyBytes: number
}

export const Config: Schema<Config> = Schema.object({
  maxBodyBytes: Schema.natural()
    .min(1024)
    .default(48 * 1024 * 1024)
    .description('The largest request. The default has room for a file of 32 MiB in base64.'),
})

export async function apply(ctx: Context, config: Config): Promise<void> {
  reportUnknownKeys(ctx, name)
  const feed = new ChangeFeed()
  const control = createControl((topic) => feed.add({ topics: [topic] }))
  ctx.effect(() => control.register(listOperations(control)))
  ctx.provide('errandControl', control)
  if (!isOneShot(ctx)) listen(ctx, control, feed, config)
  await noteRunningDsh(name)
}

function listen(ctx: Context, control: Control, feed: ChangeFeed, config: Config): void {
  using(ctx, name, webServices(ctx), (inner) => serve(inner, control, feed, config.maxBodyBytes))
  using(ctx, name, ['errandStore'], (inner) => {
    feed.add({ tasks: 'all' })
    inner.effect(() =>
      inner.errandStore.onCommit(({ tasks, elsewhere }) => {
        feed.add({ tasks: elsewhere ? 'all' : tasks })
      }),
    )
  })
  ctx.events.on('errand/executors-changed', () => control.publish('executors'))
}
