/** What DSH knows of credentials: their values, and the config and catalog that name them. */
import type { Context } from '@deepseek-ai/cordis'
import { booted } from '@dsh-errand/plugin-kit/boot'
import { DATABASE_URL_ENV, loginSecretsOf, valuesOf } from '@dsh-errand/plugin-kit/credentials'
import type { CredentialSource, Secrets } from './known.ts'

interface Row {
  options: { id?: string; name: string; config?: { apiKeyEnv?: unknown } }
  /** While it runs. This config has its defaults, and its expressions worked out. */
  fiber?: { config?: unknown }
}

interface Catalog {
  list(collection: string): Promise<unknown[]>
  watch(collection: string, listener: () => void): () => void
}

const COLLECTIONS = ['channels', 'endpoints', 'peers', 'remotes', 'schedules']

/** These are used with no config that names them. */
const STANDARD = { urlEnv: DATABASE_URL_ENV, apiKeyEnv: 'DEEPSEEK_API_KEY' }

export function hostSecrets(ctx: Context): Secrets {
  return {
    ready: booted(ctx),
    valuesOf: (name) => valuesOf(ctx, name),
    unnamed: () => loginSecretsOf(ctx),
  }
}

/**
 * Errand's rows, also those that are disabled, as a server is in `errand run`. In other rows a key
 * that ends in `Env` may mean anything, so only a model's key is taken from them.
 */
export function configSource(ctx: Context): CredentialSource {
  return () => {
    const rows: Iterable<Row> = ctx.reflect.get('loader')?.entries() ?? []
    const configs = [...rows].map(({ options: { id, name, config }, fiber }) =>
      id?.startsWith('errand-') || /^(?:@?dsh-)?errand\b/u.test(name)
        ? [config, fiber?.config]
        : { apiKeyEnv: config?.apiKeyEnv },
    )
    return [STANDARD, configs]
  }
}

/** The catalog's entries. A collection is read again only after it has changed. */
export function catalogSource(ctx: Context): CredentialSource {
  const watched = new WeakMap<Catalog, Map<string, Promise<unknown[]>>>()
  function readsOf(catalog: Catalog) {
    const reads = new Map<string, Promise<unknown[]>>()
    watched.set(catalog, reads)
    for (const name of COLLECTIONS) ctx.effect(() => catalog.watch(name, () => reads.delete(name)))
    return reads
  }
  return async () => {
    const catalog: Catalog | undefined = ctx.reflect.get('errandCatalog')
    if (!catalog) return []
    const reads = watched.get(catalog) ?? readsOf(catalog)
    for (const name of COLLECTIONS) if (!reads.has(name)) reads.set(name, catalog.list(name))
    return Promise.all(reads.values()).catch((error: unknown) => {
      reads.clear()
      throw error
    })
  }
}
