import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { json } from 'node:stream/consumers'
import { freePort, scratchDir, startHost } from '@dsh-errand/testkit'
import { clusterBundle, fullBundle } from '../../scripts/workspace.ts'

export const CHORE = { chore: new URL('../fixtures/chore.ts', import.meta.url) }

/** The file in which every host notes the chores that it starts. */
export function choreLog() {
  const file = join(scratchDir(), 'chores')
  writeFileSync(file, '')
  const lines = () => readFileSync(file, 'utf8').split('\n').slice(0, -1)
  return { env: { CHORE_LOG: file }, read: () => lines().map((line) => JSON.parse(line)) }
}

/** Real DSH with both bundles. Its A2A port outlasts a restart. */
export async function joinCluster(name, databaseUrl, { config, store, env, ...options }) {
  const port = await freePort()
  const host = await startHost({
    packages: [fullBundle.dir, clusterBundle.dir],
    fixtures: CHORE,
    env: { ERRAND_SECRET_DATABASE_URL: databaseUrl, ...env },
    config: {
      ...config,
      'errand-task-store-postgres': { host: name, ...store },
      'errand-a2a-server': { ...config['errand-a2a-server'], listen: { port } },
    },
    ...options,
  })
  const call = (operation, input = {}) =>
    host.evaluate((ctx, [which, given]) => ctx.errandControl.call(which, given), [operation, input])
  return { name, host, port, call, url: `http://127.0.0.1:${port}/a2a/main` }
}

/** Gives each request to the next host, dead or alive, and names that in the header `x-host`. */
export async function startRoundRobin(members) {
  let turn = 0
  const server = createServer((incoming, outgoing) => {
    const { name, port } = members[turn++ % members.length]
    const { method, url: path, headers } = incoming
    const upstream = request({ host: '127.0.0.1', port, method, path, headers, agent: false })
    upstream.on('response', (answer) => {
      outgoing.writeHead(answer.statusCode, { ...answer.headers, 'x-host': name })
      pipeline(answer, outgoing, () => {})
    })
    upstream.on('error', () => outgoing.destroy())
    outgoing.on('close', () => upstream.destroy())
    incoming.pipe(upstream)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/a2a/main`,
    close() {
      server.close().closeAllConnections()
    },
  }
}

/** Takes push notifications. `pushed` gives those of one task, in the order of their arrival. */
export async function startWebhook() {
  const bodies = []
  let held
  const server = createServer((incoming, outgoing) => {
    json(incoming).then(
      (body) => {
        if (!held || !JSON.stringify(body).includes(held.text))
          return outgoing.end(String(bodies.push(body)))
        held.resolve()
        held = undefined
      },
      () => outgoing.destroy(),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const taskOf = (body) => body.task?.id ?? Object.values(body)[0].taskId
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    pushed: (id) => bodies.filter((body) => taskOf(body) === id),
    /** Neither takes nor answers the next that has this text in it. Resolves when that has come. */
    holdNext: (text) => (held = { text, ...Promise.withResolvers() }).promise,
    close: () => server.close().closeAllConnections(),
  }
}

export const message = (text, more = {}) => ({
  messageId: randomUUID(),
  role: 'ROLE_USER',
  parts: [{ text }],
  ...more,
})

export function post(url, method, params, { headers, signal } = {}) {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'a2a-version': '1.0', ...headers },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    signal,
  })
}

/** The result of a JSON-RPC call. An error is thrown with the HTTP status. */
export async function rpc(url, method, params, options) {
  const response = await post(url, method, params, options)
  const { result, error } = await response.json()
  if (error) throw new Error(`${response.status} ${JSON.stringify(error)}`)
  return result
}

/** A stream's events, each as its `id` and its result. */
export async function* eventsOf(response) {
  let pending = ''
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (pending + text).split('\n\n')
    pending = blocks.pop()
    for (const block of blocks) {
      const { result } = JSON.parse(/^data: (.*)/m.exec(block)?.[1] ?? '{}')
      if (result) yield { id: /^id: (.*)/m.exec(block)?.[1], result }
    }
  }
}

export const textOf = ({ artifacts = [] }) =>
  artifacts.flatMap(({ parts }) => parts.map(({ text }) => text ?? '')).join('')
