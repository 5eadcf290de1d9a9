/** Describes this host's plugins, config and workflow files, for `errand doctor` to compare. */
import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { findPackageJSON } from 'node:module'
import type { Context } from '@deepseek-ai/cordis'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop } from '@dsh-errand/plugin-kit/durable'
import { booted, profileRows, type ProfileRow } from '@dsh-errand/plugin-kit/plugin'
import type { HostSetup } from '@dsh-errand/task-store'
import type {} from '@dsh-errand/workflow'

type SetupPart = [name: string, digest: string]

const REFRESH_MS = 5000
/** DSH's own rows differ with the profile and the machine. */
const OF_DSH = /^(?:@deepseek-ai\/|cordis:)/u
/** What DSH makes up for a row that has no id. */
const RANDOM_ID = /^[\da-f]{8}$/u
/** The keys of Errand's config that are about one machine. */
const LOCAL = /^(?:connections|dataRoot|dirs|host|listen|slots|tls|urlEnv)$/u

const sortingKeys = (_: string, value: unknown) =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** Another plugin's config may hold a secret, so no value is stored. */
const digestOf = (value: unknown) =>
  hash('sha256', JSON.stringify([value], sortingKeys)).slice(0, 8)

async function versionOf(ctx: Context, { options }: ProfileRow): Promise<string> {
  try {
    const manifest = await readFile(findPackageJSON(options.name, ctx.root.baseUrl) ?? '', 'utf8')
    return (JSON.parse(manifest) as { version?: string }).version ?? ''
  } catch {
    // The row names a file, or a package that only DSH can find.
    return ''
  }
}

function rowParts({ options, fiber }: ProfileRow, version: string): SetupPart[] {
  const id = RANDOM_ID.test(options.id) ? options.name : options.id
  // Errand's config is taken with its defaults, so that writing one out makes no difference.
  const config = id.startsWith('errand-')
    ? Object.entries(fiber?.config ?? {}).filter(([key]) => !LOCAL.test(key))
    : Object.entries(options.config ?? {})
  const keys = config.map(([key, value]): SetupPart => [`config ${id}.${key}`, digestOf(value)])
  return [[`plugin ${id}`, version], ...keys]
}

/** Undefined until that plugin runs. It is not injected, since it needs this store. */
async function workflowParts(ctx: Context): Promise<SetupPart[] | undefined> {
  const files = await ctx.get('errandWorkflows')?.list()
  if (!files) return undefined
  const parts = new Array<SetupPart>()
  for (const { id, file } of files) {
    const text = await readFile(file, 'utf8').catch(() => '')
    parts.push([`workflow ${id}`, digestOf(text.trim().split(/\r?\n/u))])
  }
  return parts
}

/** Calls `publish` once DSH has started, and again within seconds of a change. */
export function watchSetup(
  ctx: Context,
  publish: (setup: HostSetup) => Promise<void>,
  report: (message: string) => void,
): void {
  const ready = booted(ctx)
  const versions = new WeakMap<ProfileRow, string>()
  let workflows: SetupPart[] | undefined
  let published: string | undefined

  async function step(): Promise<number> {
    await ready
    const parts: SetupPart[] = []
    for (const row of profileRows(ctx).filter(
      (one) => !one.disabled && !OF_DSH.test(one.options.name),
    )) {
      const version = versions.get(row) ?? (await versionOf(ctx, row))
      versions.set(row, version)
      parts.push(...rowParts(row, version))
    }
    workflows ??= await workflowParts(ctx)
    const setup = Object.fromEntries([...parts, ...(workflows ?? [])])
    if (digestOf(setup) !== published) await publish(setup)
    published = digestOf(setup)
    return REFRESH_MS
  }

  const loop = new WorkLoop(step, {
    onFault(error) {
      // The store reports an outage itself.
      if (codeOf(error)?.startsWith('store-')) return
      report(`describing this host failed: ${messageOf(error)}`)
    },
  })
  ctx.on('errand/workflows-changed', () => {
    workflows = undefined
    loop.wake()
  })
  // Not awaited: a step may be waiting for the boot that is being undone.
  ctx.effect(() => () => {
    loop.stop().catch(() => {})
  })
  loop.wake()
}
