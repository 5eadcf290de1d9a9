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

async function complete(tasks, request) {
  const { id, error, state } = await tasks.settled((await tasks.start(request)).task.id)
  if (state !== 'completed') throw new Error(`A task is ${state}. ${error?.message}`)
  return id
}

/** The changes that make a finished task again, with its log and its memo. */
async function changesOf(store, task) {
  const { id, root, parent, kind, owner, context, key, spec, body, state } = task
  const placing = { lane: null, pools: [], ignoresPause: false, listed: parent === null }
  const search = parent === null ? spec.title : ''
  const identity = { id, root, parent, kind, owner, context, key }
  const memo = await store.records(`memo/${id}`)
  const children = await Promise.all((await store.children(id)).map((one) => changesOf(store, one)))
  const events = (await store.events(id)).map(({ event }) => event)
  return [
    { do: 'create', task: { ...identity, ...placing, search, spec, body } },
    { do: 'append', task: id, events: events.filter(({ type }) => type !== 'state') },
    ...memo.map((record) => ({ ...record, do: 'put', namespace: `memo/${id}`, task: id })),
    ...children.flat(),
    { do: 'end-turn', task: id, consumed: [], seen: 0, dueAt: null, urgent: false, end: state },
  ]
}

/** Makes `real` runs of one step, and copies of their rows until there are `count`. */
async function addRuns({ errandStore: store, errandTasks: tasks }, { file, real, count }) {
  const request = { action: { workflow: { file } }, owner: 'schedule:nightly' }
  const [id] = await Promise.all(Array.from({ length: real }, () => complete(tasks, request)))
  const [step] = await store.children(id)
  const text = JSON.stringify(await changesOf(store, await store.task(id)))
  const copy = () =>
    JSON.parse(text.replaceAll(id, tasks.newId()).replaceAll(step.id, tasks.newId()))
  await store.write({ changes: Array.from({ length: count - real }, copy).flat() })
}

async function prune({ errandTasks: tasks }, { before }) {
  return (await tasks.prune({ olderThan: Date.now() - before })).deleted.total
}

/** Gives the milliseconds of CPU of each turn. DSH writes its cache after one, so that is waited for. */
async function agentTurns(ctx, { turns }) {
  const times = []
  while (times.length < turns) {
    const before = process.cpuUsage()
    await complete(ctx.errandTasks, { action: { agent: { prompt: 'Hello', access: 'workspace' } } })
    await sleep(10)
    await ctx.storageDomain.get('session_projcache').table('sessions').delete('none')
    const { user, system } = process.cpuUsage(before)
    times.push((user + system) / 1000)
  }
  return times
}

export function apply(ctx) {
  const jobs = { fill, run, converse, addRuns, prune, agentTurns }
  globalThis.bench = (name, arg) => jobs[name](ctx.root, arg)
  ctx.inject(['errandTasks'], (inner) => {
    inner.effect(() => inner.errandTasks.registerExecutor(idle))
  })
}
