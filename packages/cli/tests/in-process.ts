/** The command and a running host in the test's own process, which is far cheaper than either as a child. */
import { pathToFileURL } from 'node:url'
import { startInProcess } from '@dsh-errand/testkit'
import { vi } from 'vitest'
import { Cli } from '../src/cli.ts'
import { jobs } from '../src/host/jobs.ts'
import { main } from '../src/index.ts'
import { resolveInDsh } from './errand.ts'

// Each call of `main` adds a listener to both.
for (const stream of [process.stdout, process.stderr]) stream.setMaxListeners(0)

function setEnv(env) {
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name]
  Object.assign(process.env, env)
}

/** As `errand`, for a command that needs no stdin, terminal or signal. One runs at a time. */
export async function runMain(args, { cwd, env }) {
  const printed = { stdout: '', stderr: '' }
  const spies = Object.keys(printed).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text, written) => {
      printed[name] += text
      written?.()
      return true
    }),
  )
  const before = { ...process.env }
  setEnv(env)
  try {
    const code = await main(args, { cwd })
    return { code, ...printed }
  } finally {
    setEnv(before)
    for (const spy of spies) spy.mockRestore()
  }
}

/** A host that the command finds running. It serves the operations on DSH's real web server. */
export async function startRunningHost(options) {
  const file = resolveInDsh('@deepseek-ai/dsh-web-app', '@deepseek-ai/dsh-host-webserver')
  const { WebServer } = await import(pathToFileURL(file).href)
  const web = (ctx) => void ctx.plugin(WebServer, { host: '127.0.0.1', port: 0 })
  return startInProcess({ profile: 'web', plugins: { web }, ...options })
}

/** A host that the command gets whenever it boots one, in place of a DSH. It outlasts each command. */
export async function startOwnHost(options) {
  const host = await startInProcess(options)
  const run = (job, input, signal = new AbortController().signal) =>
    host.evaluate((ctx, arg) => jobs[job]({ ctx, leftOut: new Map(), signal }, arg), input)
  vi.spyOn(Cli.prototype, 'boot').mockResolvedValue({
    own: true,
    run,
    call: (operation, input = {}, signal, via) => run('call', { operation, input, via }, signal),
    adopt: (id) => run('adopt', id),
  })
  return host
}
