/** Finds what the running hosts of a cluster do not have alike. */
import type { Context } from '@deepseek-ai/cordis'
import { failed, type Finding } from '../finding.ts'

type Setups = Record<string, Record<string, string>>

interface Store {
  cluster?: { setups(): Promise<Setups> }
}

const KINDS = { plugin: 'plugins', config: 'config', workflow: 'workflow files' }

/** Such as `errand-notify: 0.2.0 on a, b; missing on c`. Undefined if the hosts agree. */
function differenceIn(part: string, setups: Setups): string | undefined {
  const [kind, name] = part.split(/ (.*)/su)
  // The config of a plugin that a host lacks is no second difference.
  const hasRow = (host: string) =>
    Object.keys(setups[host] ?? {}).some((one) => `plugin ${name}`.startsWith(`${one}.`))
  const hosts = Object.keys(setups).filter((host) => kind !== 'config' || hasRow(host))
  const byValue = Map.groupBy(hosts, (host) => setups[host]?.[part])
  if (byValue.size < 2) return undefined
  const sides = [...byValue].map(([value, names], index) => {
    const shown = kind === 'plugin' ? value || 'installed' : index > 0 ? 'another' : 'one'
    return `${value === undefined ? 'missing' : shown} on ${names.join(', ')}`
  })
  return `${name}: ${sides.join('; ')}`
}

export async function checkHosts(root: Context): Promise<Finding[]> {
  const store: Store | undefined = root.reflect.get('errandStore')
  const setups = (await store?.cluster?.setups()) ?? {}
  const parts = [...new Set(Object.values(setups).flatMap(Object.keys))].toSorted()
  return Object.entries(KINDS).flatMap(([kind, what]) => {
    const lines = parts
      .filter((part) => part.startsWith(`${kind} `))
      .flatMap((part) => differenceIn(part, setups) ?? [])
    if (lines.length === 0) return []
    return failed(
      'hosts-differ',
      [`The cluster's running hosts differ in their ${what}.`, ...lines].join('\n'),
      'Make them alike, since any host may be given any task.',
    )
  })
}
