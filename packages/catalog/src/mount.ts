import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import { hasRow, needs, report, using } from '@dsh-errand/plugin-kit/plugin'
import type { CatalogBackend, BackendName } from './backend.ts'
import { openCatalog, unreachableCatalog } from './catalog.ts'
import { domainBackend } from './domain.ts'
import { CatalogFolder } from './folder.ts'
import { storeBackend } from './store.ts'

const PLUGIN = 'errand-catalog'

const UNREACHABLE =
  "This home's catalog is kept in a DSH storage domain, and this profile has no storage, so it neither sees nor changes what was defined at run time. To share it, set `backend: store` on the row errand-catalog in the web profile and start that once."

function backendOf(ctx: Context, name: BackendName, folder: CatalogFolder): CatalogBackend {
  return name === 'store'
    ? storeBackend(ctx.errandStore)
    : domainBackend(ctx.get('storageDomain'), folder)
}

/** Cut short at any point, this leaves the backend that the folder names with every entry. */
async function move(ctx: Context, folder: CatalogFolder, to: BackendName, target: CatalogBackend) {
  const from = await folder.backend()
  if (from === undefined || from === to) return
  const source = backendOf(ctx, from, folder)
  try {
    const moved: string[] = []
    const kept: string[] = []
    for (const [key, value] of await source.entries('')) {
      // A cluster's store may have entries from its other hosts.
      const present = await target.get(key)
      if (present === undefined) await target.put(key, value)
      if (present === undefined || isDeepStrictEqual(present, value)) moved.push(key)
      else kept.push(key)
    }
    await folder.setBackend(to)
    for (const key of moved) await source.delete(key)
    report(PLUGIN, `moved its entries (${moved.length}) from the ${from} to the ${to}.`)
    if (kept.length > 0) {
      report(
        PLUGIN,
        `left in the ${from}, as the ${to} has others by those ids: ${kept.join(', ')}`,
      )
    }
  } finally {
    await source.close()
  }
}

/** The first write decides where the home's entries live, and no later one goes anywhere else. */
async function claim(folder: CatalogFolder, name: BackendName): Promise<void> {
  const holder = await folder.backend()
  if (holder === undefined) return folder.setBackend(name)
  if (holder === name) return
  throw new ErrandError(
    'catalog-read-only',
    `Another process has put this home's catalog in the backend "${holder}". Restart this one.`,
  )
}

/** Provides the catalog that a cluster's hosts share. The home's own is left as it is. */
export function mountShared(outer: Context): void {
  needs(outer, PLUGIN, { errandStore: 'task-store' }, (ctx) => {
    const { catalog, close } = openCatalog(storeBackend(ctx.errandStore), (change) => change())
    ctx.effect(() => close)
    ctx.provide('errandCatalog', catalog)
  })
}

/** Provides `errandCatalog`, on the one backend that this home keeps its entries in. */
export async function mount(ctx: Context, wanted: BackendName | 'auto'): Promise<void> {
  const folder = new CatalogFolder(join(dshHome(), 'errand'))
  const holder = await folder.backend()
  const hasStorage =
    ctx.get('storageDomain') !== undefined || hasRow(ctx, '@deepseek-ai/dsh-storage-domain')
  const name = wanted === 'auto' ? (holder ?? (hasStorage ? 'domain' : 'store')) : wanted
  const involved = [name, holder]

  if (involved.includes('domain') && !hasStorage) {
    report(PLUGIN, UNREACHABLE)
    ctx.provide('errandCatalog', unreachableCatalog(UNREACHABLE))
    return
  }

  const open = async (inner: Context) => {
    const backend = backendOf(inner, name, folder)
    const { catalog, close } = openCatalog(backend, (change) =>
      folder.locked(() => claim(folder, name).then(change)),
    )
    inner.effect(() => close)
    if (holder && holder !== name) await folder.locked(() => move(inner, folder, name, backend))
    // A damaged file is reported now, and not to whoever asks first.
    await backend.get('/')
    inner.provide('errandCatalog', catalog)
  }
  using(ctx, PLUGIN, involved.includes('domain') ? ['storageDomain'] : [], (outer) =>
    involved.includes('store')
      ? needs(outer, PLUGIN, { errandStore: 'task-store' }, open)
      : open(outer),
  )
}
