import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import Storage from '@deepseek-ai/dsh-storage'
import * as storageDomain from '@deepseek-ai/dsh-storage-domain'
import * as storageJson from '@deepseek-ai/dsh-storage-json'
import { pluginsSettled } from '@dsh-errand/plugin-kit/plugin'
import * as taskStore from '@dsh-errand/task-store'
import { scratchDir } from '@dsh-errand/testkit'
import { catalogContract } from '@dsh-errand/testkit/catalog-contract'
import { vi } from 'vitest'
import * as catalog from '../src/index.ts'

const backends = {
  async domain(ctx, home) {
    await ctx.plugin(Storage)
    await ctx.plugin(storageJson, { root: join(home, 'storages') })
    await ctx.plugin(storageDomain, { backend: 'json' })
  },
  store: (ctx) => ctx.plugin(taskStore, {}),
}

for (const [backend, mountBackend] of Object.entries(backends)) {
  catalogContract(backend, () => {
    const home = scratchDir()
    vi.stubEnv('DSH_HOME', home)
    return {
      async open() {
        const ctx = new Context()
        await mountBackend(ctx, home)
        const fiber = await ctx.plugin(catalog, { backend })
        await pluginsSettled(ctx)
        return {
          catalog: ctx.get('errandCatalog'),
          async close() {
            await fiber.dispose()
            await ctx.fiber.dispose()
          },
        }
      },
    }
  })
}
