/** What DSH knows of credentials: their values, and the config and catalog that name them. */
import type { Context } from '@deepseek-ai/cordis'
import { booted, profileRows } from '@dsh-errand/plugin-kit/plugin'
import { DATABASE_URL_ENV, loginSecretsOf, valuesOf } from '@dsh-errand/secrets'
import type { CredentialSource, Secrets } from './known.ts'

interface CatalogReader {
  collections(): Promise<string[]>
  list(collection: string): Promise<unknown[]>
  watch(collection: string, listener: () => void): () => void
}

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
    const rows = profileRows<{ apiKeyEnv?: unknown }>(ctx)
    const configs = rows.map(({ options: { id, name, config }, fiber }) =>
      id?.startsWith('errand-') || /^(?:@?dsh-)?errand\b/u.test(name)
        ? [config, fiber?.config]
        : { apiKeyEnv: config?.apiKeyEnv },
    )
    return [STANDARD, configs]
  }
}

/** The catalog's entries, whoever owns them. A collection is read again only after it has changed. */
export function catalogSource(ctx: Context): CredentialSource {
  const watched = new WeakMap<CatalogReader, Map<string, Promise<unknown[]> | undefined>>()
  return async () => {
    const catalog: CatalogReader | undefined = ctx.reflect.get('errandCatalog')
    if (!catalog) return []
    const reads = watched.get(catalog) ?? new Map<string, Promise<unknown[]> | undefined>()
    watched.set(catalog, reads)
    const read = (name: string) => {
      const forget = () => void reads.set(name, undefined)
      if (!reads.has(name)) ctx.effect(() => catalog.watch(name, forget))
      const entries = reads.get(name) ?? catalog.list(name)
      reads.set(name, entries)
      entries.catch(forget)
      return entries
    }
    return Promise.all((await catalog.collections()).map(read))
  }
}
