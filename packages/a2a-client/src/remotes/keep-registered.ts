import type { RemoteRegistry } from './registry.ts'

/**
 * Keeps what the remotes call for registered with the host, until the returned function is called.
 * Only what has changed is replaced: newer hosts fail a pending call whose tool is registered anew.
 */
export function keepRegistered<Item extends { name: string; description?: string }>(
  registry: RemoteRegistry,
  wanted: () => Item[],
  register: (item: Item) => () => unknown,
): () => void {
  const current = new Map<string, { item: Item; unregister: () => unknown }>()
  function apply(items: Item[]): void {
    const byName = new Map(items.map((item) => [item.name, item]))
    for (const [name, { item, unregister }] of current) {
      const next = byName.get(name)
      if (next && next.description === item.description) continue
      unregister()
      current.delete(name)
    }
    for (const [name, item] of byName) {
      if (!current.has(name)) current.set(name, { item, unregister: register(item) })
    }
  }
  apply(wanted())
  const unwatch = registry.onChange(() => apply(wanted()))
  return () => {
    unwatch()
    apply([])
  }
}
