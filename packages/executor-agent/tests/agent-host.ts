import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { crc32, deflateSync } from 'node:zlib'
import { dshAtLeast, scratchDir, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, expect, vi } from 'vitest'

/** Waits for a value. Unlike `expect.poll`, it works in a hook too. */
export const until = (look) => vi.waitUntil(look, { timeout: 100_000, interval: 25 })

export const LONG = process.env.ERRAND_LONG === '1'

export const PACKAGES = ['task-store', 'tasks', 'executor-agent']

/** A real host with the agent executor and a scripted model, for the tests of one file. */
export function useAgentHost({ handler, ...options } = {}) {
  let configured = []
  const agents = {
    /** What the model answers to its next requests, whatever they hold. */
    nextReplies: [],
    /** Gives the rows this config for one suite's tests. The other rows go back to their defaults. */
    useConfig(config = {}) {
      beforeAll(async () => {
        const defaults = Object.fromEntries(configured.map((row) => [row, undefined]))
        configured = Object.keys(config)
        await agents.host.update({ config: { ...defaults, ...config } })
      })
    },
    /** Starts an agent task, and gives its id. */
    async start(agent, request = {}) {
      const brief = typeof request.brief === 'string' ? { text: request.brief } : request.brief
      const { task } = await agents.host.evaluate((ctx, given) => ctx.errandTasks.start(given), {
        action: { agent },
        ...request,
        brief,
      })
      return task.id
    },
    get: (id) => agents.host.evaluate((ctx, task) => ctx.errandTasks.get(task), id),
    settled: (id) => agents.host.evaluate((ctx, task) => ctx.errandTasks.settled(task), id),
    run: async (agent, request) => agents.settled(await agents.start(agent, request)),
    cancel: (id) => agents.host.evaluate((ctx, task) => ctx.errandTasks.cancel(task), id),
    children: (id) => agents.host.evaluate((ctx, task) => ctx.errandTasks.children(task), id),
    async events(id, type) {
      const log = await agents.host.evaluate((ctx, task) => ctx.errandTasks.events(task), id)
      return log.map(({ event }) => event).filter((event) => event.type === type)
    },
    /** What a caller who follows the task's text has in the end. */
    async streamed(id) {
      const chunks = await agents.events(id, 'text')
      return chunks.reduce((text, chunk) => (chunk.restart ? '' : text) + chunk.text, '')
    },
    /** Waits for an open question in the task's tree, other than `earlier`. */
    async question(root, earlier) {
      const open = async () => {
        const all = await agents.host.evaluate(
          (ctx, id) => ctx.errandTasks.questions({ root: id }),
          root,
        )
        return all.find(({ id }) => id !== earlier?.id)
      }
      return until(open)
    },
    answer: ({ id }, answer) =>
      agents.host.evaluate((ctx, given) => ctx.errandTasks.answer(given.id, given.answer), {
        id,
        answer,
      }),
    /** The model's requests for a task's session. */
    requests: ({ refs }) =>
      agents.model.requests.filter(({ sessionId }) => sessionId === refs.session),
    /** What the tools had given by the task's last request. */
    results: (task) => agents.requests(task).at(-1).toolResults,
    isLive: (session) =>
      agents.host.evaluate((ctx, id) => ctx.agents.get(id) !== undefined, session),
    /** Calls the web app's own API, as its page does. */
    async web(name, request) {
      const args = name === 'session.list' ? { _request: request } : { request }
      const [method, payload] = dshAtLeast('0.1.2')
        ? [name.replace('.', '/'), { args }]
        : [name, request]
      const response = await agents.host.fetch(`/api/${method}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ type: 'client-request', rpcId: '1', method, payload }),
      })
      const { result } = await response.json()
      expect(result.error).toBeUndefined()
      return result.value
    },
    say: (sessionId, text) =>
      agents.web('session.prompt', {
        sessionId,
        mode: 'queue',
        content: [{ type: 'text', text }],
        ...(dshAtLeast('0.1.2') && { requestId: randomUUID() }),
      }),
  }

  beforeAll(async () => {
    agents.model = await startModel({ handler: handler ?? (() => agents.nextReplies.shift()) })
    agents.host = await startHost({ packages: PACKAGES, model: agents.model, ...options })
  })
  afterAll(async () => {
    await agents.host.stop()
    await agents.model.close()
    expect(agents.host.output).not.toContain('errand-executor-agent:')
  })
  return agents
}

/** One grey pixel. */
export function png() {
  const chunk = (type, bytes) => {
    const body = Buffer.concat([Buffer.from(type), bytes])
    const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)])
    framed.writeUInt32BE(bytes.length)
    framed.writeUInt32BE(crc32(body), framed.length - 4)
    return framed
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from([0, 128]))),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

/** A scratch folder with these files. */
export function folderWith(files = {}, options = {}) {
  const folder = scratchDir(options)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

/** A reply of the model that calls one tool. */
export const call = (name, args) => ({ tools: [{ name, args }] })

export const ask = (question, more) =>
  call('ask_user_question', { questions: [{ id: 'q', question, ...more }] })

export const bash = (command, more) => call('bash', { command, description: 'Run it', ...more })

export const delegate = (prompt, more) => call('subagent', { description: 'Help', prompt, ...more })

export const read = (path) => call('read', { file_path: path })

export const write = (path) => call('write', { file_path: path, content: 'written' })

/** One reply with the calls of several. */
export const together = (replies) => ({ tools: replies.flatMap(({ tools }) => tools) })

/** All that the user's side has said to the model in a request. */
export const said = ({ messages }) =>
  messages.flatMap(({ role, text }) => (role === 'user' ? [text] : [])).join('\n')
