/** Keeps what people define at run time, as `ctx.errandCatalog`. */
import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { reportUnknownKeys, using } from '@dsh-errand/plugin-kit/plugin'
import { mount, mountShared } from './mount.ts'
import type { Catalog } from './service.ts'

export type { Catalog }

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandCatalog: Catalog
  }
}

export const name = 'errand-catalog'

export interface Config {
  backend: 'auto' | 'domain' | 'store' | 'cluster'
}

export const Config: Schema<Config> = Schema.object({
  backend: Schema.union(['auto', 'domain', 'store', 'cluster'])
    .default('auto')
    .description(
      "A DSH storage domain or the task store. `auto` is wherever the home's entries are, and at first the domain if the profile has storage. Naming the other one moves them. `cluster` is a store that hosts share, and moves nothing.",
    ),
})

export function apply(ctx: Context, { backend }: Config): void {
  reportUnknownKeys(ctx, name)
  if (backend === 'cluster') return mountShared(ctx)
  // Nested, so that a catalog that cannot start is reported and does not stop DSH.
  using(ctx, name, [], (inner) => mount(inner, backend))
}
