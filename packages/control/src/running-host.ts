/** How a command finds the host that runs on a DSH home: each keeps a file there that names it. */
import { globSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { mkdir, realpath, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { codeOf } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

const announcement = z.object({
  id: z.uuid(),
  pid: z.int().positive(),
  /** Tells a home's own hosts from those in a copy of another home. */
  home: z.string(),
  profile: z.string(),
  url: z.url({ protocol: /^https?$/, hostname: /^(?:127\.0\.0\.1|localhost|\[::1\])$/ }),
  /** The file that has its output, and so its login address. */
  log: z.string().optional(),
})

export type RunningHost = z.infer<typeof announcement>

/** Answers `{id}`, so that no token or task is sent to whatever took over a dead host's port. */
export const IDENTITY_PATH = '/errand/host'

const PROBE_TIMEOUT_MS = 10_000

const folderOf = (home: string) => join(home, 'errand', 'hosts')
const fileOf = (home: string, id: string) => join(folderOf(home), `${id}.json`)

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

/** A file that is missing, half written or damaged names no host. */
function announced(home: string): RunningHost[] {
  return globSync('*.json', { cwd: folderOf(home) }).flatMap((name) => {
    try {
      return announcement.parse(JSON.parse(readFileSync(join(folderOf(home), name), 'utf8')))
    } catch {
      return []
    }
  })
}

/** The token in the address that DSH prints as it starts, where it has a login. */
export function loginTokenOf(ctx: Context): string | undefined {
  const connection: { authenticatedUrl?(base: string): string } | undefined =
    ctx.reflect.get('connection')
  const address = URL.parse(connection?.authenticatedUrl?.('http://localhost') ?? '')
  return address?.searchParams.get('token') ?? undefined
}

/** The file that this process has printed its login address to, as under `nohup`. Only Linux tells. */
export function loginLog(ctx: Context): string | undefined {
  if (loginTokenOf(ctx) === undefined) return undefined
  try {
    const output = realpathSync.native('/proc/self/fd/1')
    return statSync(output).isFile() ? output : undefined
  } catch {
    // A pipe, a socket or a file that has been deleted.
    return undefined
  }
}

export function announcedLogs(home: string): string[] {
  return announced(home).flatMap(({ pid, log }) => (log && isAlive(pid) ? log : []))
}

async function answers({ id, url }: RunningHost): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS)
    const response = await fetch(url + IDENTITY_PATH, { signal, redirect: 'error' })
    return z.object({ id: z.literal(id) }).safeParse(await response.json()).success
  } catch {
    return false
  }
}

/** Writes this process's file, clears away those of dead hosts, and gives the way to withdraw. */
export async function announceHost(
  home: string,
  host: Omit<RunningHost, 'pid' | 'home'>,
): Promise<() => Promise<void>> {
  await mkdir(folderOf(home), { recursive: true, mode: 0o700 })
  for (const { id, pid } of announced(home)) {
    if (!isAlive(pid)) await rm(fileOf(home, id), { force: true })
  }
  const text = JSON.stringify({ ...host, pid: process.pid, home: await realpath(home) })
  await writeFile(fileOf(home, host.id), text, { mode: 0o600 })
  return () => rm(fileOf(home, host.id), { force: true })
}

/** The hosts of this home that answer now, oldest first. */
export async function runningHosts(home: string): Promise<RunningHost[]> {
  const candidates = announced(home).filter(({ pid }) => isAlive(pid))
  const checks = candidates.map(async (host) =>
    host.home === (await realpath(home)) && (await answers(host)) ? [host] : [],
  )
  return (await Promise.all(checks)).flat().toSorted((a, b) => a.id.localeCompare(b.id))
}
