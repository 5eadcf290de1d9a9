/**
 * Errand in DSH's web app. This host half only serves the files of the browser half, which is in
 * `browser/` and talks to nothing but `control`.
 */
import type { Context } from '@deepseek-ai/cordis'
import { needs, reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { serveModules } from './modules.ts'
import type { Sidebar } from './service.ts'

export type * from './service.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    /** In the browser only. */
    errandSidebar: Sidebar
  }
}

export const name = 'errand-sidebar'

/** The same folder from `src`, from `lib` and from a bundle's `lib`. */
const MODULES = new URL('../lib/ui/', import.meta.url)

export function apply(outer: Context): void {
  reportUnknownKeys(outer, name)
  using(outer, name, ['webServer'], (ctx) => {
    ctx.effect(() => serveModules(ctx.get('webServer'), MODULES))
    // Only so that it says what to install: the panel has nothing to show without it.
    needs(ctx, name, { errandControl: 'control' }, () => {})
  })
}
