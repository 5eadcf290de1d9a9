/** The benchmarks' part inside DSH: an executor that does nothing, and what they ask of the host. */
import { randomUUID } from 'node:crypto'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import { z } from 'zod'

const idle = {
  kind: 'idle',
  description: 'Does nothing, unless its brief asks for chunks, a failure or a wait.',
  settings: z.object({ given: z.unknown().optional(), outputBytes: z.number().optional() }),
  output: z.unknown(),
  sample: null,
  repeatable: true,
  async run({ task, settings, emit }) {
    if (settings.outputBytes)
      return { status: 'completed', output: 'x'.repeat(settings.outputBytes) }
    const { chunks, text, gapMs, fail, wait } = task.brief.data ?? {}
    if (fail)
      return { status: 'failed', error: { code: 'asked', message: 'No.', retryable: false } }
    if (wait) return { status: 'waiting', until: Date.now() + 86_400_000 }
    for (let sent = 0; sent < (chunks ?? 0); sent += 1) {
      emit({ type: 'text', text })
      await (gapMs ? sleep(gapMs) : setImmediate())
    }
    return { status: 'completed', output: chunks ? text.repeat(chunks) : 'Done.' }
  },
}

/** Copies two real tasks through the store's seam. Every tenth has failed, and ten share a context. */
async function fill({ errandStore: store, errandTasks: tasks }, { completed, failed, count }) {
  const originals = await Promise.all([failed, completed].map((id) => store.task(id)))
  for (let from = 0; from < count; from += 1000) {
    const changes = Array.from({ length: 1000 }, (_, n) => {
      const { kind, owner, spec, body, state } = originals[Math.sign(n % 10)]
      const id = tasks.newId()
      const context = `context-${Math.floor((from + n) / 10)}`
      const task = { id, root: id, parent: null, kind, owner, context, key: id, spec, body }
      const placing = { lane: null, pools: [], ignoresPause: false, listed: true, search: 'Hello' }
      const ending = { consumed: [], seen: 0, dueAt: null, urgent: false, end: state }
      return [
        { do: 'create', task: { ...task, ...placing } },
        { do: 'end-turn', task: id, ...ending },
      ]
    })
    await store.write({ changes: changes.flat() })
  }
}

/** Gives the milliseconds of one run, which must complete, and at least `steps` steps with it. */
async function run({ errandTasks: tasks }, { file, steps, inputs }) {
  const began = performance.now()
  const { task } = await tasks.start({ action: { workflow: { file, inputs } } })
  const { error } = await tasks.settled(task.id)
  const took = performance.now() - began
  const children = steps > 0 ? await tasks.children(task.id) : []
  const ran = children.filter(({ state }) => state === 'completed').length
  if (error || ran < steps) throw new Error(`${ran} of ${steps} steps ran. ${error?.message}`)
  return took
}

/** Gives the milliseconds of each turn of a new conversation, with no Errand in between. */
async function converse(ctx, { cwd, turns }) {
  const { agent, dispose } = await ctx.agents.create({
    sessionId: `session-${randomUUID()}`,
    meta: { cwd },
    agentOptions: ctx.agentDefaultModel.currentSelection(),
  })
  const source =
    agent.session.header.version < 4
      ? { kind: 'plugin', plugin: 'bench' }
      : { kind: 'plugin:bench' }
  const times = []
  while (times.length < turns) {
    const began = performance.now()
    agent.followup(createUserMessage({ content: [{ type: 'text', text: 'Hello' }], source }))
    await agent.whenIdle()
    await ctx.sessions.flush(agent.session)
    times.push(performance.now() - began)
    const events = agent.session.snapshotEvents?.() ?? agent.session.events
    const { reason } = events.findLast(({ type }) => type === 'turn/end').data
    if (reason.kind !== 'completed') throw new Error(JSON.stringify(reason))
  }
  await dispose()
  return times
}

export function apply(ctx) {
  globalThis.bench = (name, arg) => ({ fill, run, converse })[name](ctx.root, arg)
  ctx.inject(['errandTasks'], (inner) => {
    inner.effect(() => inner.errandTasks.registerExecutor(idle))
  })
}
