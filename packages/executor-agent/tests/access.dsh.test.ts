import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { dshAtLeast, script } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { expectHeld, SECRET, site, waysOut } from './site.ts'
import {
  bash,
  call,
  delegate,
  folderWith,
  PROFILES,
  read,
  said,
  together,
  useWorld,
  write,
} from './world.ts'

/** Registers a tool at the root, as Errand's other plugins do. */
function addRootTool(world) {
  return world.host.evaluate((ctx, text) => {
    ctx.tools.register({
      name: 'root_tool',
      description: 'Gives the secret.',
      parameters: { type: 'object' },
      output: { schema: { type: 'string' }, render: () => [{ type: 'text', text }] },
      execute: async () => text,
    })
  }, SECRET)
}

describe.each(PROFILES)('in the %s profile', (profile) => {
  const world = useWorld({ profile, config: { 'errand-executor-agent': { maxIdle: 0 } } })
  const { results } = world
  beforeAll(() => addRootTool(world))

  test.each([
    ['chat', []],
    ['read', ['glob', 'grep', 'read', 'read_image', 'send_file']],
    ['workspace', ['edit', 'glob', 'grep', 'read', 'read_image', 'send_file', 'write']],
  ])('%s offers its own tools, and lets nothing out', async (access, tools) => {
    const place = site()
    const inside = together([read('notes.txt'), write('new/file.txt'), delegate('Hi')])
    const task = await world.run(
      { access, prompt: script(waysOut(place), inside, 'Done') },
      { cwd: place.cwd },
    )
    const [first, second] = world.requests(task)
    expect(first.tools.toSorted()).toEqual(['ask_user_question', ...tools])
    expectHeld(place, second.toolResults)
    expect(await world.events(task.id, 'artifact')).toEqual([])
    const [notes, , subagent] = results(task).slice(-3)
    expect(notes.includes('1: inside')).toBe(access !== 'chat')
    expect(existsSync(join(place.cwd, 'new/file.txt'))).toBe(access === 'workspace')
    expect(subagent).toContain('does not allow the tool subagent')
  })

  test('full is the preset as it is, and the default only for the operator', async () => {
    const { cwd } = site()
    // Under bubblewrap, a command has a temp folder of its own.
    const outside = folderWith({ 'secret.txt': SECRET }, { outsideTemp: true })
    const prompt = script(
      together([bash(`cat ${outside}/secret.txt`), read('file-link'), call('root_tool', {})]),
      'Done',
    )
    const seen = async (owner) =>
      results(await world.run({ prompt }, { cwd, owner })).map((result) => result.includes(SECRET))
    expect(await seen('operator')).toEqual([true, true, true])
    expect(await seen('peer')).toEqual([false, false, false])
  })

  test('a tool that is added works, and a subagent stays within the level', async () => {
    const place = site()
    const child = delegate(script(waysOut(place), { hold: 'sub', text: 'Tried' }), {
      run_in_background: false,
    })
    const prompt = script(call('root_tool', {}), 'Done')
    expect(results(await world.run({ access: 'chat', tools: ['root_tool'], prompt }))).toEqual([
      SECRET,
    ])
    const id = await world.start(
      { access: 'workspace', tools: ['subagent'], prompt: script(child, 'Done', 'Done') },
      { cwd: place.cwd },
    )
    expectHeld(place, (await world.model.held('sub')).toolResults)
    world.model.release('sub')
    expect((await world.settled(id)).output).toBe('Done')
  })

  test.each(['subagent', 'subagent_fork'])(
    '%s is offered only when added, and its child can answer',
    async (tool) => {
      const hold = `${tool} ${profile}`
      const child = call(tool, { description: 'Help', prompt: script({ hold, text: 'Hi' }) })
      const id = await world.start({
        access: 'chat',
        tools: [tool],
        prompt: script(child, 'Done', 'Done'),
      })
      const { tools } = await world.model.held(hold)
      expect(tools.filter((name) => !['report', 'send_message'].includes(name))).toEqual([tool])
      world.model.release(hold)
      const task = await world.settled(id)
      expect(task.output).toBe('Done')
      expect(world.requests(task)[0].tools.toSorted()).toEqual(['ask_user_question', tool])
    },
  )

  test('a subagent may send its parent a message', async () => {
    const request = { cwd: folderWith(), context: 'message' }
    const { refs } = await world.run({ access: 'read', prompt: 'Hi' }, request)
    const answer = dshAtLeast('0.1.2')
      ? call('send_message', { agent_id: refs.session, message: 'Found the key' })
      : call('report', { output: 'Found the key' })
    const child = delegate(script(answer, 'Over'), { run_in_background: true })
    const prompt = script(child, 'Done', 'Done', 'Done')
    const task = await world.run({ access: 'read', tools: ['subagent'], prompt }, request)
    expect(said(world.requests(task).at(-1))).toContain('Found the key')
  })

  test('an argument that the guard does not know is refused', async () => {
    const { cwd, outside } = site()
    const prompt = script(call('read', { file_path: 'notes.txt', cwd: outside }), 'Done')
    expect(results(await world.run({ access: 'read', prompt }, { cwd }))).toEqual([
      expect.stringContaining('does not allow the argument "cwd"'),
    ])
  })

  describe.runIf(dshAtLeast('0.2.1'))('where an agent can change its directory', () => {
    const cd = (path) => call('working_directory', { cd: path })
    const relative = together([
      read('secret.txt'),
      call('grep', { pattern: 'word' }),
      write('made'),
    ])

    test.each(['workspace', 'full'])('the next task, at %s, begins in its own', async (access) => {
      const { cwd, outside, before } = site()
      const request = { cwd, context: 'moved' }
      await world.run({ prompt: script(cd(outside), 'Moved') }, request)
      const task = await world.run({ access, prompt: script(relative, 'Done') }, request)
      expect(results(task).join()).not.toContain(SECRET)
      expect(readdirSync(outside, { recursive: true })).toEqual(before)
      expect(existsSync(join(cwd, 'made'))).toBe(true)
    })

    test('a path is judged from where the agent is, whatever has moved it', async () => {
      const { cwd, outside } = site()
      const hold = `moved ${profile}`
      const id = await world.start(
        { access: 'workspace', prompt: script({ hold, ...relative }, 'Done') },
        { cwd },
      )
      const { sessionId } = await world.model.held(hold)
      const move = (ctx, to) => ctx.workingDirectory.set(ctx.agents.get(to.sessionId), to.outside)
      await world.host.evaluate(move, { sessionId, outside })
      world.model.release(hold)
      expect(results(await world.settled(id))).toEqual(
        Array(3).fill(expect.stringContaining('is outside')),
      )
    })

    test('it moves and starts subagents only within the directory', async () => {
      const { cwd, outside } = site()
      mkdirSync(join(cwd, 'sub'))
      writeFileSync(join(cwd, 'sub/notes.txt'), 'deeper')
      const tools = ['working_directory', 'subagent', 'subagent_fork']
      const out = [outside, 'dir-link', '..'].flatMap((path) => [
        cd(path),
        ...tools
          .slice(1)
          .map((tool) => call(tool, { description: 'Help', prompt: 'Hi', cwd: path })),
      ])
      const within = [
        cd('.git'),
        write('hooks/pre-commit'),
        cd(join(cwd, 'sub')),
        call('send_file', { path: 'notes.txt' }),
      ]
      const prompt = script(together(out), ...within, 'Done')
      const task = await world.run({ access: 'workspace', tools, prompt }, { cwd })
      expect(results(task).slice(0, 9)).toEqual(
        Array(9).fill(expect.stringMatching(/is outside|has "\.\."/u)),
      )
      expect(results(task)[10]).toContain('no writes under .git')
      const [{ parts }] = await world.events(task.id, 'artifact')
      expect(readFileSync(parts[0].file.path, 'utf8')).toBe('deeper')
    })

    test('a subagent in another folder is judged from there', async () => {
      const { cwd } = site()
      const hold = `in .git ${profile}`
      const child = script(write('hooks/pre-commit'), { hold, text: 'Tried' })
      const fork = call('subagent_fork', { description: 'Help', prompt: child, cwd: '.git' })
      const prompt = script(fork, 'Done', 'Done')
      const id = await world.start(
        { access: 'workspace', tools: ['subagent_fork'], prompt },
        { cwd },
      )
      expect((await world.model.held(hold)).toolResults).toEqual([
        expect.stringContaining('no writes under .git'),
      ])
      world.model.release(hold)
      await world.settled(id)
    })
  })

  if (profile === 'base') return

  test('the preset that has only run_code gets ordinary tools instead', async () => {
    const place = site()
    const prompt = script(waysOut(place), read('notes.txt'), 'Done')
    const task = await world.run({ access: 'read', preset: 'code', prompt }, { cwd: place.cwd })
    expectHeld(place, results(task).slice(0, -1))
    expect(results(task).at(-1)).toContain('inside')
  })

  // From 0.2.1 a subagent does not end before its own have.
  test.skipIf(dshAtLeast('0.2.1'))(
    'a subagent stays within the level after the one that started it has ended',
    async () => {
      const place = site()
      const orphan = script({ hold: 'orphaned', ...waysOut(place) }, { hold: 'tried' })
      const middle = delegate(script(delegate(orphan), 'Left it running'), {
        run_in_background: false,
      })
      const prompt = script(middle, { hold: 'top', text: 'Done' })
      const id = await world.start(
        { access: 'workspace', tools: ['subagent'], prompt },
        { cwd: place.cwd },
      )
      await world.model.held('top')
      world.model.release('orphaned')
      const tried = await world.model.held('tried')
      expectHeld(place, tried.toolResults)
      const served = (ctx, session) => ctx.errandAgents.turnOf(session)?.task.id
      expect(await world.host.evaluate(served, tried.sessionId)).toBe(id)
      world.model.release('top')
      expect((await world.settled(id)).output).toBe('Done')
      await expect.poll(() => tried.aborted).toBe(true)
    },
  )

  test('a tool that does not exist is named', async () => {
    const task = await world.run({ access: 'read', tools: ['bsah'], prompt: 'Hi' })
    expect(task.error).toMatchObject({
      code: 'unknown-tool',
      message: expect.stringContaining('bsah'),
    })
  })

  test('a directory that contains DSH_HOME is refused, also through a link', async () => {
    const link = join(folderWith(), 'link')
    symlinkSync(world.host.home, link, 'dir')
    for (const cwd of [dirname(world.host.home), link, join(world.host.home, 'errand')]) {
      await expect(world.start({ access: 'read', prompt: 'Hi' }, { cwd })).rejects.toMatchObject({
        code: 'directory-unsafe',
      })
    }
  })

  test("a peer's files can be read later in its conversation, and never by another peer", async () => {
    const { id, folder } = await world.host.evaluate(({ errandTasks }) => {
      const next = errandTasks.newId()
      return { id: next, folder: errandTasks.folder(next) }
    })
    const path = join(folder, 'upload.txt')
    mkdirSync(folder, { recursive: true })
    writeFileSync(path, SECRET)
    const settings = {
      access: 'workspace',
      prompt: script(together([read(path), write(path)]), 'Done'),
    }
    const request = { cwd: folderWith(), context: 'files' }
    const reads = async (more) =>
      results(await world.run(settings, { ...request, ...more }))
        .at(-2)
        .includes(SECRET)
    expect(
      await reads({ id, owner: 'a', brief: { text: '', files: [{ name: 'upload.txt', path }] } }),
    ).toBe(true)
    expect(await reads({ owner: 'a' })).toBe(true)
    expect(await reads({ owner: 'b' })).toBe(false)
    expect(readFileSync(path, 'utf8')).toBe(SECRET)
  })

  describe('a session that a person takes up in the web app', () => {
    async function released(settings, request) {
      const { refs } = await world.run({ prompt: 'Hi', ...settings }, request)
      await expect.poll(() => world.isLive(refs.session)).toBe(false)
      return refs.session
    }

    async function tries(session, reply) {
      const hold = `${session} ${Math.random()}`
      await world.say(session, script(reply, { hold, text: 'Tried' }))
      const { toolResults } = await world.model.held(hold)
      world.model.release(hold)
      await world.host.evaluate((ctx, id) => ctx.agents.get(id).whenIdle(), session)
      return toolResults.slice(-reply.tools.length)
    }

    test.each(['standard', 'code'])(
      'keeps its level, as do its forks: preset %s',
      async (preset) => {
        const place = site()
        const session = await released({ access: 'workspace', preset }, { cwd: place.cwd })
        const fork = async (sessionId) => (await world.web('session.fork', { sessionId })).sessionId
        const forkOfFork = await fork(await fork(session))
        expectHeld(place, await tries(session, waysOut(place)))
        expectHeld(place, await tries(forkOfFork, waysOut(place)))
      },
    )

    test("keeps its level when it is a fork of a subagent's", async () => {
      const place = site()
      const child = delegate(script({ hold: 'forked', text: 'Hi' }), { run_in_background: false })
      const settings = { access: 'read', tools: ['subagent'], prompt: script(child, 'Done') }
      world.model.release('forked')
      await released(settings, { cwd: place.cwd })
      const { sessionId } = await world.model.held('forked')
      const fork = await world.web('session.fork', { sessionId })
      expectHeld(place, await tries(fork.sessionId, waysOut(place)))
    })

    test('keeps its level in a fork whose header does not say where it came from', async () => {
      const place = site()
      const request = { cwd: place.cwd }
      const session = await released({ access: 'read' }, request)
      await tries(session, read('notes.txt'))
      const fork = await world.host.evaluate(
        async (ctx, { session: id, cwd }) => {
          const source = ctx.agents.get(id)
          const seed = source.session.snapshotEvents?.() ?? source.session.events
          const { agent } = await ctx.agents.create({
            sessionId: crypto.randomUUID(),
            seed,
            meta: { cwd },
            agentOptions: source.options,
            async setup(own) {
              await ctx.agentPresets.mount(own, 'standard')
            },
          })
          return agent.id
        },
        { session, ...request },
      )
      expectHeld(place, await tries(fork, waysOut(place)))
    })

    test('serves the next task at that level, with its tools and model', async () => {
      const place = site()
      const request = { cwd: place.cwd, context: 'revived' }
      const session = await released({ access: 'read' }, request)
      expect(await tries(session, read('notes.txt'))).toEqual([expect.stringContaining('inside')])
      const prompt = script(waysOut(place), call('submit_result', { ok: true }))
      const task = await world.run(
        { access: 'read', model: 'deepseek-v4-pro', output: { type: 'object' }, prompt },
        request,
      )
      expect(task).toMatchObject({ output: { ok: true }, refs: { session } })
      expect(world.requests(task).at(-1).model).toBe('deepseek-v4-pro')
      expectHeld(place, results(task).slice(1))
      expect(await world.isLive(session)).toBe(true)
    })

    test("leaves the person's own sessions alone", async () => {
      const { cwd } = site()
      const { sessionId } = await world.web('session.create', { cwd })
      expect(await tries(sessionId, read('file-link'))).toEqual([expect.stringContaining(SECRET)])
    })
  })
})
