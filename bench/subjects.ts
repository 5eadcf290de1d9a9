/** What is measured: Errand as shipped, and its peers, each in a process of its own. */
import { fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { freePort, scratchDir, startHost, type HostOptions } from '@dsh-errand/testkit'
import { fullBundle } from '../scripts/workspace.ts'

declare global {
  /** Set by `plugin.js`. */
  function bench(name: string, arg: unknown): Promise<never>
}

export const TOKEN = randomUUID()

export const PEERS = join(import.meta.dirname, 'peers')

const running = new Set<() => unknown>()

export async function stopSubjects(): Promise<void> {
  await Promise.all([...running].map((stop) => stop()))
  running.clear()
}

/** A program in `peers`. It gets none of this process's variables, so none turns tracing on. */
export async function startPeer(program: 'bare' | 'sdk' | 'langgraph', options: object = {}) {
  const env = { NODE_ENV: 'production', LANGSMITH_TRACING: 'false' }
  const child = fork(join(PEERS, `${program}.js`), { env })
  running.add(() => child.kill())
  const gone = new AbortController()
  child.on('exit', (code) => gone.abort(new Error(`${program}.js exited with ${code}.`)))
  async function call<Result>(name: string, arg: object): Promise<Result> {
    child.send({ name, arg })
    const [{ result, error }] = await once(child, 'message', { signal: gone.signal })
    if (error) throw new Error(error)
    return result
  }
  return { url: await call<string>('start', { ...options, token: TOKEN }), call }
}

export async function startDsh(options: HostOptions) {
  const host = await startHost({ ...options, env: { NODE_OPTIONS: '--expose-gc', ...options.env } })
  running.add(() => host.kill())
  return host
}

/** The bundle in real DSH. Only the limits that would throttle the load are raised. */
export async function startErrand(options: HostOptions = {}, bundles = [fullBundle.dir]) {
  const port = await freePort()
  const cwd = scratchDir()
  const configOf = (action: object) => ({
    ...options.config,
    'errand-a2a-server': {
      listen: { port },
      limits: { requestsPerMinute: 0, running: 32, queued: 20_000, openRequests: 2000 },
      peers: { bench: { tokenEnv: 'BENCH_TOKEN' } },
      endpoints: {
        main: {
          peers: ['bench'],
          skills: { idle: { description: 'Does nothing', ...action } },
          defaultSkill: 'idle',
        },
        agent: { peers: ['bench'], cwd, access: 'full' },
      },
    },
  })
  const host = await startDsh({
    ...options,
    packages: [...bundles, ...(options.packages ?? [])],
    fixtures: { bench: join(import.meta.dirname, 'plugin.js') },
    env: { BENCH_TOKEN: TOKEN, ...options.env },
    config: configOf({ idle: {} }),
  })
  return {
    host,
    cwd,
    url: `http://127.0.0.1:${port}/a2a/main`,
    agentUrl: `http://127.0.0.1:${port}/a2a/agent`,
    call: <Result>(name: string, arg: object): Promise<Result> =>
      host.evaluate((_, asked) => bench(asked.name, asked.arg), { name, arg }),
    /** Restarts without `plugin.js` and the libraries that it loads. Each new task then waits a day. */
    dropPlugin: () => host.restart({ fixtures: {}, config: configOf({ wait: { for: '1d' } }) }),
    async cpuMs() {
      const { user, system } = await host.evaluate(() => process.cpuUsage())
      return (user + system) / 1000
    },
  }
}

export type Errand = Awaited<ReturnType<typeof startErrand>>
