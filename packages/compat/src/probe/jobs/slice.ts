/** Finds what a plugin waits for in a minimal tree, and the fewest rows that let it start. */
import { keyOf, type Row } from '../../rows.ts'
import type { ProbeJobs, StuckPlugin, SendProgress } from '../protocol.ts'
import { inEmptyTree, type Booted, type SmallTreeSettings } from './small-tree.ts'

export async function slice(
  settings: SmallTreeSettings,
  { rows, providers }: ProbeJobs['slice']['input'],
  send: SendProgress<'slice'>,
): Promise<void> {
  const booted = new Map<string, Booted>()
  const ownKeys = rows.map(keyOf)
  const isOwn = ({ row }: StuckPlugin) => ownKeys.includes(row)
  const isWaiting = (stuck: StuckPlugin) => isOwn(stuck) && stuck.error === undefined

  async function boot(tree: Row[]): Promise<Booted> {
    const key = tree.map(keyOf).toSorted().join()
    send({ stage: 'boot' })
    const result = booted.get(key) ?? (await inEmptyTree(settings, (_tree, mount) => mount(tree)))
    booted.set(key, result)
    return result
  }

  /** The providers that are missing for `waits`, or else for the providers already there. */
  function nextProviders(added: Row[], waits: StuckPlugin[], stuck: StuckPlugin[]): Row[] {
    const others = stuck.filter((one) => !isOwn(one))
    const rounds = [[...waits, ...others.filter(({ nested }) => !nested)], others]
    for (const round of rounds) {
      const wanted = round
        .flatMap(({ missing }) => missing)
        .flatMap((name) => providers[name] ?? [])
      const byKey = new Map(wanted.map((row) => [keyOf(row), row]))
      for (const key of [...ownKeys, ...added.map(keyOf)]) byKey.delete(key)
      if (byKey.size > 0) return [...byKey.values()]
    }
    return []
  }

  /** Adds providers until nothing that `counts` waits, then drops each that is not needed. */
  async function fewest(counts: (stuck: StuckPlugin) => boolean): Promise<string[] | null> {
    let added: Row[] = []
    for (;;) {
      const { stuck, error } = await boot([...added, ...rows])
      if (error !== undefined) {
        send({ result: { error } })
        return null
      }
      const waits = stuck.filter(counts)
      if (waits.length === 0) break
      const more = nextProviders(added, waits, stuck)
      if (more.length === 0) return null
      added = [...added, ...more]
    }
    for (const row of added) {
      const rest = added.filter((other) => other !== row)
      const { stuck, error } = await boot([...rest, ...rows])
      if (error === undefined && !stuck.some(counts)) added = rest
    }
    return added.map(keyOf).toSorted()
  }

  const alone: StuckPlugin[] = []
  for (const row of rows) alone.push(...(await boot([row])).stuck.filter(isWaiting))
  send({ result: { alone, together: (await boot(rows)).stuck.filter(isWaiting) } })
  send({ result: { toStart: await fewest((stuck) => isWaiting(stuck) && !stuck.nested) } })
  send({ result: { toComplete: await fewest(isWaiting) } })
}
