/** The built bundle on real DSH, with one endpoint, and the people around it. */
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text as readText } from 'node:stream/consumers'
import { freePort, scratchDir, startHost } from '@dsh-errand/testkit'
import { fullBundle } from '../../scripts/workspace.ts'

/** Set `ERRAND_SEED` to try other moments and inputs. */
export const SEED = Number(process.env.ERRAND_SEED ?? 20_261_225)

export const message = (parts, more = {}) => ({
  messageId: randomUUID(),
  role: 'ROLE_USER',
  parts: typeof parts === 'string' ? [{ text: parts }] : parts,
  ...more,
})

export const resultOf = ({ artifacts = [] }) =>
  artifacts.flatMap(({ parts }) => parts.map((part) => part.text)).join('')

/** A peer's side of the endpoint at `url`. */
export function peerOf(url, token) {
  const headers = {
    'content-type': 'application/json',
    'a2a-version': '1.0',
    authorization: `Bearer ${token}`,
  }
  const post = (method, params) =>
    fetch(url, {
      method: 'POST',
      headers,
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    })
  /** Gives the result, or throws the error with the HTTP `status` added. */
  async function rpc(method, params) {
    const response = await post(method, params)
    const { result, error } = await response.json()
    if (error) throw Object.assign(new Error(), error, { status: response.status })
    return result
  }
  const send = async (parts, more, configuration) =>
    (await rpc('SendMessage', { message: message(parts, more), configuration })).task
  return { url, headers, post, rpc, send }
}

/**
 * Each of `workflows` is a skill of the endpoint `main`, and the remote `self` is that endpoint.
 * `dir` gets their files, and tasks work in `cwd`. `server` and `remotes` add to their rows' config.
 * Other options go to `startHost`.
 */
export async function startSite({ workflows = {}, server = {}, remotes = {}, ...given } = {}) {
  const { dir = scratchDir(), cwd = scratchDir(), ...options } = given
  const skills = {}
  for (const [id, workflow] of Object.entries(workflows)) {
    writeFileSync(join(dir, `${id}.json`), JSON.stringify(workflow))
    skills[id] = { description: id, workflow: { id } }
  }
  const port = await freePort()
  const origin = `http://127.0.0.1:${port}`
  const url = `${origin}/a2a/main`
  const token = options.env?.CALLER_TOKEN ?? randomUUID()
  const host = await startHost({
    ...options,
    cwd,
    packages: [fullBundle.dir],
    env: { CALLER_TOKEN: token, ...options.env },
    config: {
      'errand-workflow': { dirs: [dir] },
      'errand-a2a-client': { remotes: { self: { url, tokenEnv: 'CALLER_TOKEN' }, ...remotes } },
      'errand-a2a-server': {
        listen: { port },
        peers: { caller: { tokenEnv: 'CALLER_TOKEN' } },
        limits: { requestsPerMinute: 0 },
        ...server,
        push: { allow: ['127.0.0.1'], ...server.push },
        endpoints: { main: { cwd, peers: ['*'], skills, ...server.endpoints?.main } },
      },
      ...options.config,
    },
  })
  const operate = (name, input = {}) =>
    host.evaluate((ctx, call) => ctx.errandControl.call(...call), [name, input])
  const start = async (action, more = {}) =>
    (await operate('tasks.start', { action, cwd, ...more })).task.id
  const settled = (id) => host.evaluate((ctx, task) => ctx.errandTasks.settled(task), id)
  const run = async (action, more) => settled(await start(action, more))
  return { host, cwd, origin, token, peer: peerOf(url, token), operate, start, settled, run }
}

/** A server on loopback. `answer(request, response)` gets each request with its `body` as text. */
export async function startServer(answer) {
  const server = createServer((request, response) => {
    readText(request)
      .then((body) => answer(Object.assign(request, { body }), response))
      .catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  }
}
