import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, scratchDir, script } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { call, delegate, folderWith, LONG, said, until } from '../agent-host.ts'

/** It searches the whole home, so it goes first on its host. */
export function removalSuite(agents) {
  const temporary = () => agents.host.env.TMPDIR

  /** In the short run the rows are reloaded, which also empties the pool of agents. */
  async function restart(disabled = []) {
    if (LONG) return agents.host.restart({ disabled })
    await agents.host.update({ disabled: ['errand-executor-agent'] })
    await agents.host.update({ disabled })
  }

  const remove = ({ id }) => agents.host.evaluate((ctx, root) => ctx.errandTasks.remove(root), id)

  /** The files that have any of these words in their path or their bytes. Logs go by their names. */
  function traces(...words) {
    const { home } = agents.host
    const folders = [
      ...readdirSync(home)
        .filter((name) => name !== 'profiles')
        .map((name) => join(home, name)),
      temporary(),
    ]
    const paths = folders.flatMap((folder) =>
      statSync(folder).isDirectory()
        ? readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
        : folder,
    )
    return paths.filter((path) => {
      const isFile = statSync(path, { throwIfNoEntry: false })?.isFile()
      const text = isFile ? path + readFileSync(path, 'latin1') : path
      return words.some((word) => text.includes(word))
    })
  }

  const logsOf = (sessions) => traces(...sessions).filter((path) => !path.includes('tasks.db'))

  /** Runs a task whose text has a word of its own, and gives all the sessions that it spoke in. */
  async function run(agent, request = {}) {
    const word = randomUUID()
    const before = agents.model.requests.length
    const task = await agents.run({ ...agent, prompt: `${word} ${agent.prompt ?? ''}` }, request)
    const sessions = new Set(agents.model.requests.slice(before).map(({ sessionId }) => sessionId))
    return { ...task, word, sessions: [...sessions] }
  }

  test.each([
    ['a chat', { access: 'chat' }, () => ({})],
    ['a task in a directory', { access: 'read' }, () => ({ cwd: folderWith() })],
    ['a task in a directory of its own', { access: 'workspace' }, () => ({})],
  ])('%s leaves nothing behind, and its neighbour stays', async (_name, agent, request) => {
    const where = request()
    const [gone, kept] = [await run(agent, where), await run(agent, where)]
    await remove(gone)
    expect([traces(gone.word), logsOf(gone.sessions)]).toEqual([[], []])
    expect(await agents.isLive(gone.refs.session)).toBe(false)
    expect(logsOf(kept.sessions)).not.toEqual([])
  })

  test('the sessions of subagents, of children and of earlier attempts go too', async () => {
    const actions = { step: { description: 'Helps', action: { agent: { access: 'chat' } } } }
    const prompt = script(
      call('start_step', { brief: 'Go' }),
      delegate('Look'),
      'Done',
      'Done',
      'Done',
    )
    const tree = await run({ prompt, actions }, { cwd: folderWith() })
    const retried = await run({ prompt: script(' ') }, { retry: { attempts: 2, delay: 1 } })
    expect([tree.sessions.length, retried.sessions.length]).toEqual([3, 2])
    await Promise.all([remove(tree), remove(retried)])
    expect(logsOf([...tree.sessions, ...retried.sessions])).toEqual([])
  })

  test('what an agent wrote in its own directory goes, with the long results of its tools', async () => {
    const word = randomUUID()
    const task = await run({
      prompt: script(call('write', { file_path: 'a', content: word }), 'Done'),
    })
    await agents.host.evaluate(
      (ctx, [sessionId, content]) =>
        ctx.spillStore.saveText({ owner: { sessionId }, suggestedName: 'long.txt', content }),
      [task.refs.session, word],
    )
    expect(traces(word).filter((path) => /\/a$|long\.txt$/u.test(path))).toHaveLength(2)
    await remove(task)
    expect(traces(word)).toEqual([])
  })

  test('a conversation goes with its last task, and its context can then begin afresh', async () => {
    const chat = () => run({ access: 'chat' }, { context: 'shared' })
    const [first, second] = [await chat(), await chat()]
    await remove(first)
    const third = await chat()
    expect(said(agents.model.requests.at(-1))).toContain(second.word)
    await restart()
    // As the web app does when it shows a session.
    await agents.host.evaluate(
      async (ctx, id) => Boolean(await ctx.sessionPersistence.inspect?.(id)),
      first.refs.session,
    )
    await Promise.all([remove(second), remove(third)])
    expect([traces(first.word, second.word, third.word), logsOf(first.sessions)]).toEqual([[], []])
    expect((await chat()).state).toBe('completed')
    expect(said(agents.model.requests.at(-1))).not.toContain(second.word)
  })

  test('a session that a person has written in stays', async () => {
    const task = await run({ access: 'chat' })
    await agents.say(task.refs.session, 'My own words')
    await until(() => agents.model.requests.at(-1).prompt === 'My own words')
    await agents.host.evaluate((ctx, id) => ctx.agents.get(id).whenIdle(), task.refs.session)
    await remove(task)
    expect(logsOf(task.sessions).filter((path) => /\.jsonl/u.test(path))).not.toEqual([])
  })

  test('a task that is deleted while the executor is away goes when it is back', async () => {
    const task = await run({ access: 'chat' })
    await restart(['errand-executor-agent'])
    await remove(task)
    expect(logsOf(task.sessions)).not.toEqual([])
    await restart()
    await expect.poll(() => [...traces(task.word), ...logsOf(task.sessions)]).toEqual([])
  })

  test("a cache file from before an upgrade of DSH loses the task's entry only", async () => {
    const task = await run({ access: 'chat' })
    // A release that still writes this file has put the entry there by the time it stops.
    const writesFile = !dshAtLeast('0.1.2')
    if (writesFile) await agents.host.stop()
    const file = join(agents.host.home, 'storages', 'session_projcache.json')
    if (!writesFile) {
      const sessions = { [task.refs.session]: { rows: { title: task.word } }, other: {} }
      mkdirSync(join(file, '..'), { recursive: true })
      writeFileSync(
        file,
        JSON.stringify({ unit: { name: 'session_projcache' }, tables: { sessions } }),
      )
    }
    const entries = () => Object.keys(JSON.parse(readFileSync(file, 'utf8')).tables.sessions)
    const before = entries()
    expect(before).toContain(task.refs.session)
    await (writesFile ? agents.host.restart() : restart())
    await remove(task)
    expect(entries()).toEqual(before.filter((id) => id !== task.refs.session))
  })

  test("a deleted task's directory leaves no folder among DSH's sessions", async () => {
    const folders = () => readdirSync(join(agents.host.home, 'sessions'))
    await run({})
    const before = folders()
    const task = await run({ access: 'workspace' })
    expect(folders()).toHaveLength(before.length + 1)
    await remove(task)
    expect(folders()).toEqual(before)
  })

  test("neither a task nor a person's new session has DSH search the folders of other directories", async () => {
    mkdirSync(join(agents.host.home, 'sessions/--of-another-run--'), { recursive: true })
    await agents.host.evaluate((ctx) => {
      const store = Object.getPrototypeOf(ctx.sessionPersistence)
      const search = store.rejectLegacyFlatArtifact
      globalThis.searched = []
      store.rejectLegacyFlatArtifact = function (folder, ...rest) {
        globalThis.searched.push(folder)
        return search.call(this, folder, ...rest)
      }
    })
    await run({ access: 'workspace' })
    await agents.host.evaluate(async (ctx, cwd) => {
      const { agent, dispose } = await ctx.agents.create({
        sessionId: 'session-new',
        meta: { cwd },
      })
      await ctx.sessions.flush(agent.session)
      await dispose()
    }, scratchDir())
    const searched = await agents.host.evaluate(() => globalThis.searched)
    expect(searched.length).toBeGreaterThan(0)
    expect(searched.join()).not.toContain('of-another-run')
  })

  test("a cache that DSH writes whole keeps only tasks' latest sessions, and all of a person's", async () => {
    const { sessions } = await run({})
    const cached = () =>
      agents.host.evaluate((ctx) => [
        ...ctx.storageDomain.get('session_projcache').table('sessions').keys(),
      ])
    await expect.poll(cached).toContain(sessions[0])
    const ids = ['session-mine', ...Array.from({ length: 201 }, (_, n) => `errand-${n}`)]
    await agents.host.evaluate(async (ctx, all) => {
      const table = ctx.storageDomain.get('session_projcache').table('sessions')
      for (const id of all) await table.put(id, { identity: { createdAt: 1 }, rows: {} })
    }, ids)
    await run({})
    const left = await cached()
    expect(ids.filter((id) => !left.includes(id))).toEqual(dshAtLeast('0.1.2') ? [] : ['errand-0'])
  })
}
