import { existsSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { isFinished } from '@dsh-errand/plugin-kit'
import { dshIsExecutable, script, startHost } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { LANDLOCK, switchableSandbox } from '../../executor-shell/tests/sandboxes.ts'
import {
  ask,
  bash,
  call,
  delegate,
  folderWith,
  LONG,
  said,
  until,
  useAgentHost,
} from './agent-host.ts'

const ROW = 'errand-executor-agent'
const agents = useAgentHost({
  // Under Landlock a command outlives a DSH that is killed. The executable has only bubblewrap.
  env: switchableSandbox(dshIsExecutable() ? undefined : LANDLOCK).env,
  fixtures: { slow: new URL('fixtures/slow-tool.ts', import.meta.url) },
})

const count = (text, word) => text.split(word).length - 1
const lastRequest = (task) => agents.requests(task).at(-1)

/**
 * Runs inside the host. It stops each task for good at the point that its title names, once the
 * session is on disk up to there, so that one SIGKILL finds a task at every point.
 */
function freezeByTitle(ctx) {
  const frozen = (globalThis.frozen = new Set())
  const forever = new Promise(() => {})
  const titleOf = (id) => ctx.errandAgents.turnOf(id)?.task.title
  const flush = ctx.sessions.flush.bind(ctx.sessions)
  async function freeze(session, point) {
    session.flushing = true
    const flushed = flush(session)
    session.flushing = false
    await flushed
    frozen.add(point)
    await forever
  }
  ctx.on('agent/inbox/inserted', ({ agent }) => {
    if (titleOf(agent.id) === 'unwritten') process.kill(process.pid, 'SIGKILL')
    if (titleOf(agent.id) === 'queued')
      void agent.runMaintenance(() => freeze(agent.session, 'queued'))
  })
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    if (titleOf(agent.id) === 'claimed') await freeze(agent.session, 'claimed')
    return next()
  })
  ctx.on('session/flush', (session) => {
    const title = titleOf(session.id)
    const ended = (session.snapshotEvents?.() ?? session.events).some(
      ({ type }) => type === 'turn/end',
    )
    if (!ended || !['finished', 'submitted'].includes(title) || session.flushing) return undefined
    return freeze(session, title)
  })
}

describe('after SIGKILL', () => {
  const cwd = folderWith()
  const ids = {}
  const actions = { help: { description: 'Helps', action: { agent: {} } } }
  const help = (hold) => call('start_help', { brief: script({ hold, text: `Result of ${hold}` }) })

  beforeAll(async () => {
    const start = async (title, replies, settings, request) => {
      const prompt = `THE-PROMPT ${script(...replies)}`
      ids[title] = await agents.start({ prompt, ...settings }, { title, cwd, ...request })
    }
    await agents.host.evaluate(freezeByTitle)
    await start('earlier', ['Noted'], {}, { context: 'kept' })
    await start('asking', [ask('Which?'), 'Chosen'])
    await start('answered', [ask('Which?'), { hold: 'answered', text: 'Chosen' }])
    await agents.answer(await agents.question(ids.answered), { text: 'THE-ANSWER' })
    for (const point of ['queued', 'claimed', 'finished']) await start(point, ['The answer'])
    await start('submitted', [call('submit_result', { n: 1 })], { output: { type: 'object' } })
    await start('streaming', [
      bash('echo ran >> log'),
      { text: ['The ', { hold: 'streaming' }, 'answer'] },
    ])
    await start('delegating', [
      delegate(script({ hold: 'delegating' })),
      'Started it',
      'The answer',
    ])
    await start('early', [{ hold: 'early', text: 'The answer' }], {
      access: 'chat',
      tools: ['slow_tool'],
    })
    const locking = bash("exec 9>lock; flock 9; trap '' TERM; echo > locked; sleep 600")
    await start('commanding', [locking, bash('flock -n lock echo alone > locked'), 'Done'])
    await start('following', [help('following'), 'The answer'], { actions })
    await start('repeating', [help('repeating'), help('repeating'), 'The answer'], { actions })

    const holds = ['early', 'answered', 'streaming', 'delegating', 'following', 'repeating']
    await Promise.all(holds.map((hold) => agents.model.held(hold)))
    await agents.settled(ids.earlier)
    await agents.question(ids.asking)
    await until(() => existsSync(join(cwd, 'locked')))
    await until(() => agents.streamed(ids.streaming))
    await until(async () => (await agents.streamed(ids.delegating)) === 'Started it')
    await agents.host.evaluate(async (ctx, id) => {
      const agent = ctx.agents.get((await ctx.errandTasks.get(id)).refs.session)
      await agent.whenIdle()
      await ctx.sessions.flush(agent.session)
    }, ids.delegating)
    await until(() => agents.host.evaluate(() => globalThis.frozen.size === 4))

    ids.unwritten = await agents.host.evaluate((ctx) => ctx.errandTasks.newId())
    const last = { id: ids.unwritten, title: 'unwritten' }
    await agents.start({ prompt: `THE-PROMPT ${script('The answer')}` }, last).catch(() => {})
    expect((await agents.host.exited).signal).toBe('SIGKILL')
    for (const hold of holds) agents.model.release(hold)
    await agents.host.restart()
  })

  test.each(['unwritten', 'queued', 'claimed', 'finished'])(
    'a prompt that was %s reaches the model exactly once',
    async (point) => {
      const task = await agents.settled(ids[point])
      expect(task).toMatchObject({ output: 'The answer', attempt: 1, usage: { input: 100 } })
      expect(await agents.events(task.id, 'recovered')).toHaveLength(1)
      expect(agents.requests(task)).toHaveLength(1)
      expect(count(said(lastRequest(task)), 'THE-PROMPT')).toBe(1)
      expect(said(lastRequest(task))).not.toContain('interrupted')
    },
  )

  test('a task waits for the plugins that are still starting', async () => {
    expect(await agents.settled(ids.early)).toMatchObject({ error: null, output: 'The answer' })
  })

  test('a result that was submitted is used', async () => {
    const task = await agents.settled(ids.submitted)
    expect(task.output).toEqual({ n: 1 })
    expect(agents.requests(task)).toHaveLength(1)
  })

  test('an agent that was answering is told to continue, and repeats no tool call', async () => {
    const task = await agents.settled(ids.streaming)
    expect(task).toMatchObject({ output: 'The answer', usage: { input: 200 } })
    expect(await agents.streamed(task.id)).toBe('The answer')
    expect(lastRequest(task).prompt).toContain('interrupted')
    expect(count(said(lastRequest(task)), 'THE-PROMPT')).toBe(1)
    expect(readFileSync(join(cwd, 'log'), 'utf8')).toBe('ran\n')
  })

  test('an agent goes on only once its command from before has been ended', async () => {
    await agents.settled(ids.commanding)
    expect(readFileSync(join(cwd, 'locked'), 'utf8')).toBe('alone\n')
  })

  test('having started a subagent does not pass for the answer', async () => {
    expect((await agents.settled(ids.delegating)).output).toBe('The answer')
  })

  test('a question is still open, and an answer is delivered once', async () => {
    await agents.answer(await agents.question(ids.asking), { text: 'THE-ANSWER' })
    for (const id of [ids.asking, ids.answered]) {
      const task = await agents.settled(id)
      expect(task.output).toBe('Chosen')
      expect(count(said(lastRequest(task)), 'THE-ANSWER')).toBe(1)
    }
  })

  test.each(['following', 'repeating'])(
    'an agent %s a call gets its one child back',
    async (point) => {
      const task = await agents.settled(ids[point])
      expect(task.output).toBe('The answer')
      expect(await agents.children(task.id)).toMatchObject([{ state: 'completed' }])
      expect(lastRequest(task).prompt).toContain(`Result of ${point}`)
    },
  )

  test('a conversation goes on', async () => {
    const task = await agents.run({ prompt: script('Again') }, { context: 'kept', cwd })
    expect(lastRequest(task).messages).toContainEqual({ role: 'assistant', text: 'Noted' })
  })
})

describe('in the middle of a turn', () => {
  const disabled = (id) => async () => {
    await agents.host.update({ disabled: [id] })
    await agents.host.update({ disabled: [] })
  }

  test.each([
    ...(LONG ? [['SIGTERM', () => agents.host.restart()]] : []),
    ['a reload of this plugin', disabled(ROW)],
    ['a reload of the core', disabled('errand-tasks')],
    [
      "a reload of DSH's agent loop",
      // From 0.2.1, DSH changes the keys that it knows without a reload.
      () => agents.host.update({ config: { 'agent-loop': { agents: [], edited: true } } }),
    ],
  ])('%s costs no attempt and loses nothing', async (hold, interrupt) => {
    const prompt = `THE-PROMPT ${script(call('glob', { pattern: '*' }), { hold, text: 'The answer' })}`
    const id = await agents.start({ prompt })
    const held = await agents.model.held(hold)
    await interrupt()
    await expect.poll(() => held.aborted).toBe(true)
    agents.model.release(hold)
    const task = await agents.settled(id)
    expect(task).toMatchObject({
      error: null,
      output: 'The answer',
      attempt: 1,
      usage: { input: 200 },
    })
    expect(count(said(lastRequest(task)), 'THE-PROMPT')).toBe(1)
  })

  test('unloading leaves no agent, subagent, executor or service behind', async () => {
    const id = await agents.start({
      prompt: script(delegate(script({ hold: 'unload' })), 'Started it', 'The answer'),
    })
    await agents.model.held('unload')
    await expect.poll(() => agents.streamed(id)).toBe('Started it')
    await agents.host.update({ disabled: [ROW] })
    const left = await agents.host.evaluate((ctx) => ({
      agents: ctx.agents.list().length,
      executor: ctx.errandTasks.executors().some(({ kind }) => kind === 'agent'),
      service: ctx.get('errandAgents') !== undefined,
    }))
    expect(left).toEqual({ agents: 0, executor: false, service: false })
    await agents.host.update({ disabled: [] })
    expect((await agents.settled(id)).output).toBe('The answer')
  })
})

describe('a turn that was left behind as it saved its session', () => {
  /** Holds the saves of the session's present turn, and gives the function that lets them go. */
  async function holdSaves(session) {
    await agents.host.evaluate((ctx, id) => {
      const held = (globalThis.saves = Promise.withResolvers())
      const turn = ctx.errandAgents.turnOf(id)
      const isLatest = () => (ctx.get('errandAgents')?.turnOf(id) ?? turn) === turn
      const stop = ctx.on('session/flush', (one) =>
        one.id === id && isLatest() ? held.promise : undefined,
      )
      void held.promise.then(stop)
    }, session)
    return () => agents.host.evaluate(() => globalThis.saves.resolve())
  }

  async function waitsOrEnds(id) {
    const waits = async () =>
      (await agents.events(id, 'status')).some(({ text }) => /earlier turn/u.test(text))
    await until(async () => (await waits()) || isFinished(await agents.get(id)))
  }

  test("is waited for by its conversation's next task", async () => {
    const request = { context: 'left behind' }
    const first = await agents.start({ prompt: script({ hold: 'first' }) }, request)
    await agents.model.held('first')
    const letGo = await holdSaves((await agents.get(first)).refs.session)
    await agents.cancel(first)
    await agents.settled(first)
    const second = await agents.start({ prompt: script('The answer') }, request)
    await waitsOrEnds(second)
    await letGo()
    expect(await agents.settled(second)).toMatchObject({ error: null, output: 'The answer' })
  })

  test('is waited for by its own task, also across a reload of this plugin', async () => {
    const id = await agents.start({ prompt: script({ hold: 'own', text: 'The answer' }) })
    await agents.model.held('own')
    const letGo = await holdSaves((await agents.get(id)).refs.session)
    await agents.host.update({ disabled: [ROW] })
    await agents.host.update({ disabled: [] })
    await waitsOrEnds(id)
    await letGo()
    agents.model.release('own')
    const task = await agents.settled(id)
    expect(task).toMatchObject({ error: null, output: 'The answer', attempt: 1 })
  })
})

test('two processes take turns in a conversation, each with what the other has said', async () => {
  const request = { context: 'shared' }
  await agents.run({ prompt: 'First' }, request)
  const other = await startHost({ home: agents.host.home, installed: true, model: agents.model })
  const task = await other.evaluate(async ({ errandTasks }, given) => {
    const started = await errandTasks.start({ action: { agent: { prompt: 'Second' } }, ...given })
    return errandTasks.settled(started.task.id)
  }, request)
  expect(task.output).toBe('Echo: Second')
  expect(
    await other.evaluate((ctx, id) => ctx.agents.get(id) !== undefined, task.refs.session),
  ).toBe(true)
  expect(said(lastRequest(await agents.run({ prompt: 'Third' }, request)))).toMatch(
    /First[^]*Second[^]*Third/u,
  )
  await other.stop()
})

test('a retry starts a new conversation', async () => {
  const id = await agents.start(
    { prompt: script({ text: 'Half', finish: 'cut' }) },
    { retry: { attempts: 2, delay: 1 } },
  )
  const task = await agents.settled(id)
  expect(task).toMatchObject({ attempt: 2, error: { code: 'model-unavailable' } })
  expect(agents.requests(task)).toHaveLength(1)
})

test('an idle agent is released, and its conversation goes on', async () => {
  await agents.host.update({ config: { [ROW]: { idleTimeout: '1ms' } } })
  const { refs } = await agents.run({ prompt: 'I am Ada' }, { context: 'idle' })
  await expect.poll(() => agents.isLive(refs.session)).toBe(false)
  expect(said(lastRequest(await agents.run({ prompt: 'Who?' }, { context: 'idle' })))).toContain(
    'I am Ada',
  )
})

test('a private directory is removed once it has gone unused', async () => {
  const directory = async () =>
    lastRequest(
      await agents.run({ prompt: script(bash('touch a; pwd'), 'Done') }),
    ).toolResults[0].trim()
  const [old, recent] = [await directory(), await directory()]
  const then = new Date(Date.now() - 31 * 86_400_000)
  utimesSync(old, then, then)
  await agents.host.update({ config: { [ROW]: {} } })
  await expect.poll(() => existsSync(old)).toBe(false)
  expect(existsSync(join(recent, 'a'))).toBe(true)
})

test('a missing key fails the task and says what to set', async () => {
  await agents.host.update({ config: { 'llm-deepseek': { apiKeyEnv: 'ABSENT_KEY' } } })
  expect((await agents.run({ prompt: 'Hi' })).error).toEqual({
    code: 'model-key-missing',
    message: expect.stringContaining('ABSENT_KEY'),
    retryable: false,
  })
})
