/** Counts and times every task, and serves that to Prometheus at `/metrics`. */
import type { Context } from '@deepseek-ai/cordis'
import { isOneShot, needs, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import { name, type Config } from './config.ts'
import type { Metrics, Scrape } from './service.ts'

export { Config, name } from './config.ts'
export type * from './service.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandMetrics: Metrics
  }
  interface Events {
    /** `/metrics` is being read. A listener adds its plugin's figures. */
    'errand/metrics'(scrape: Scrape): void | Promise<void>
  }
}

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)

  /** A command's tasks are in the feed too, so a host counts them. */
  function serve(where: Context, tokenEnv: string, opens: boolean): void {
    if (isOneShot(ctx)) return
    needs(
      where,
      name,
      { errandStore: 'task-store', errandTasks: 'tasks', errandListener: 'listener' },
      async (inner) => {
        const { mount } = await import('./mount.ts')
        mount(inner, tokenEnv, opens)
      },
    )
  }

  if (config.tokenEnv) serve(ctx, config.tokenEnv, true)
  ctx.provide('errandMetrics', {
    setDefaultToken(tokenEnv) {
      if (config.tokenEnv) return () => {}
      return ctx.inject([], (inner) => serve(inner, tokenEnv, false)).dispose
    },
  })
}
