/** The real core, listener, endpoints and workflows in this process, on real Cordis. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context } from '@deepseek-ai/cordis'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, onTestFinished, vi } from 'vitest'
import * as a2aServer from '../../a2a-server/src/index.ts'
import * as control from '../../control/src/index.ts'
import * as listener from '../../listener/src/index.ts'
import { world } from '../../tasks/tests/world.ts'
import * as workflow from '../../workflow/src/index.ts'
import * as plugin from '../src/index.ts'
import { connect } from './clients.ts'

export const ask = (question, more = {}) => ({ human: { question, ask: 'caller', ...more } })

export const SHIP = {
  description: 'Builds and ships.',
  inputs: { area: { type: 'text', description: 'What to ship.' } },
  steps: {
    build: { wait: { for: '1ms' }, next: 'review' },
    review: ask('Ship it?', { choices: ['ship', 'rework'], show: 'The diff' }),
  },
  output: {
    said: '${{ brief }} ${{ inputs.area }}',
    choice: '${{ steps.review.output.choice }}',
    comment: '${{ steps.review.output.comment }}',
    by: '${{ steps.review.output.by }}',
  },
}

/** Reads a stream up to the pattern, and closes its connection. */
export async function readUntil(response, pattern) {
  let read = ''
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    read += text
    if (pattern.test(read)) return pattern.exec(read)
  }
  throw new Error(`The stream ended after: ${read}`)
}

export function saveWorkflows(cwd, workflows) {
  mkdirSync(join(cwd, '.dsh/workflows'), { recursive: true })
  for (const [id, definition] of Object.entries(workflows)) {
    writeFileSync(join(cwd, `.dsh/workflows/${id}.json`), JSON.stringify(definition))
  }
  return Object.fromEntries(Object.keys(workflows).map((id) => [id, { workflow: { id } }]))
}

/** Serves `workflows` and `skills` on the endpoint `main`, to alice and bob, whose names are their tokens. */
export async function mcpWorld({ workflows = {}, skills = {}, endpoint = {}, wait = '1h' } = {}) {
  const core = await world()
  const cwd = scratchDir()
  vi.stubEnv('DSH_HOME', cwd)
  const all = { ...saveWorkflows(cwd, workflows), ...skills }
  const main = { peers: ['alice', 'bob'], cwd, skills: all, defaultSkill: Object.keys(all)[0] }
  const ctx = new Context()
  ctx.baseUrl = pathToFileURL(cwd).href
  ctx.provide('credentials', { resolve: async (name) => ({ value: name.toLowerCase() }) })
  ctx.provide('errandStore', core.store)
  ctx.provide('errandTasks', core.tasks)
  const port = ctx.plugin(listener, { listen: { port: 0 } })
  await expect.poll(() => ctx.get('errandListener')).toBeDefined()
  const fibers = {
    port,
    control: ctx.plugin(control, {}),
    workflow: ctx.plugin(workflow, {}),
    endpoints: ctx.plugin(a2aServer, {
      peers: { alice: { tokenEnv: 'ALICE' }, bob: { tokenEnv: 'BOB' } },
      endpoints: { main: { ...main, ...endpoint } },
    }),
    mcp: ctx.plugin(plugin, { wait }),
  }
  onTestFinished(async () => {
    for (const fiber of Object.values(fibers).toReversed()) await fiber.dispose()
  })
  await expect.poll(() => ctx.get('a2aServer')).toBeDefined()
  const origin = await ctx.errandListener.address()
  const url = `${origin}/mcp/main`
  /** The bare core does not tell Cordis of a new executor. */
  const announcing =
    (register) =>
    (...executor) => {
      const registered = register(...executor)
      ctx.emit('errand/executors-changed')
      return registered
    }
  return {
    ...core,
    define: announcing(core.define),
    gate: announcing(core.gate),
    ctx,
    cwd,
    origin,
    url,
    fibers,
    as: (revision, options) => connect(revision, url, { token: 'alice', ...options }),
    roots: async () => (await core.tasks.list({ limit: 100 })).tasks,
    post: (message, headers, signal) =>
      fetch(url, {
        method: 'POST',
        signal,
        body:
          typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', ...message }),
        headers: {
          authorization: 'Bearer alice',
          'content-type': 'application/json',
          accept: 'application/json, text/event-stream',
          ...headers,
        },
      }),
  }
}
