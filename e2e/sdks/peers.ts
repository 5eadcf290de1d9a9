/**
 * Programs on the official SDKs. Each has two modes.
 *
 * `call URL BINDING` reads a `{method, params}` from each line of stdin, makes that call with the
 * token in TOKEN, and prints each event as its SDK read it, and then `{end, error}`.
 *
 * `serve PORT` answers "Got WORD" in two chunks, where WORD begins the message. For `ask` it asks
 * first, for `reverse` it also gives the last part's bytes backwards, and for `hold DIR` it notes its
 * start in DIR/log and keeps the second chunk back until DIR/go exists.
 */
import { execFileSync, spawn } from 'node:child_process'
import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { freePort, scratchDir } from '@dsh-errand/testkit'
import { vi } from 'vitest'
import { cachedFolder } from '../../scripts/toolchain.ts'
import { program } from '../programs.ts'
import { pythonWith } from '../support/python.ts'

const fixture = (name) => join(import.meta.dirname, 'fixtures', name)

function python(file, name, packages) {
  if (!program('python3', 'Install python3-venv.')) return undefined
  return () => [pythonWith(name, [...packages, 'uvicorn']), '-BW', 'ignore', fixture(file)]
}

function go() {
  const compiler = program('go', 'Install Go 1.26 or later.')
  if (!compiler) return undefined
  return () => {
    const cwd = fixture('go')
    const source = ['main.go', 'go.sum'].map((file) => readFileSync(join(cwd, file), 'utf8'))
    const built = cachedFolder(`go/a2a-${hash('sha256', source.join()).slice(0, 8)}`, (dir) =>
      execFileSync(compiler, ['build', '-buildvcs=false', '-o', join(dir, 'peer')], { cwd }),
    )
    return [join(built, 'peer')]
  }
}

const BOTH = ['JSONRPC', 'HTTP+JSON']

/** `install` gives the command. It is absent where the language is. */
export const SDKS = [
  {
    sdk: 'Python 1.4',
    bindings: BOTH,
    install: python('python_1.py', 'a2a-1', ['a2a-sdk[http-server]==1.4.1']),
  },
  {
    sdk: 'Python 0.3',
    bindings: ['JSONRPC'],
    install: python('python_0_3.py', 'a2a-0.3', ['a2a-sdk[http-server]==0.3.26']),
  },
  { sdk: 'Go', bindings: BOTH, install: go() },
]

export const installAdk = python('adk_python.py', 'adk', [
  'google-adk[a2a]==2.17.*',
  'a2a-sdk[http-server]',
])

/** With none of this process's variables, no exporter or cloud credential is configured. */
export function launch([file, ...fixed], args, env = {}) {
  const home = scratchDir()
  return spawn(file, [...fixed, ...args], {
    cwd: home,
    env: { HOME: home, OTEL_SDK_DISABLED: 'true', ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  })
}

export async function serve(command) {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const child = launch(command, ['serve', String(port)])
  await vi.waitFor(() => fetch(`${url}/.well-known/agent-card.json`), { timeout: 120_000 })
  return { url, stop: () => child.kill('SIGKILL') }
}

export function connect(command, url, binding, token) {
  const child = launch(command, ['call', url, binding], { TOKEN: token })
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  async function* call(method, params) {
    child.stdin.write(`${JSON.stringify({ method, params })}\n`)
    for (;;) {
      const { value = '{"error": "The program has exited."}' } = await lines.next()
      const event = JSON.parse(value)
      if (event.error) throw new Error(event.error)
      if (event.end) return
      yield event
    }
  }
  return { call, stop: () => child.kill('SIGKILL') }
}
