import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { dshAtLeast, script } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { expectConfined, SECRET, linkedProject, escapeAttempts } from './escapes.ts'
import { bash, call, delegate, folderWith, read, said, together, write } from '../agent-host.ts'

/** Registers a tool at the root, as Errand's other plugins do. */
function addRootTool(agents) {
  return agents.host.evaluate((ctx, text) => {
    ctx.tools.register({
      name: 'root_tool',
      description: 'Gives the secret.',
      parameters: { type: 'object' },
      output: { schema: { type: 'string' }, render: () => [{ type: 'text', text }] },
      execute: async () => text,
    })
  }, SECRET)
}

export function accessSuite(agents, profile) {
  agents.useConfig({ 'errand-executor-agent': { maxIdle: 0 } })
  const { results } = agents
  beforeAll(() => addRootTool(agents))

  test.each([
    ['chat', []],
    ['read', ['glob', 'grep', 'read', 'read_image', 'send_file']],
    ['workspace', ['edit', 'glob', 'grep', 'read', 'read_image', 'send_file', 'write']],
  ])('%s offers its own tools, and lets nothing out', async (access, tools) => {
    const project = linkedProject()
    const inside = together([read('notes.txt'), write('new/file.txt'), delegate('Hi')])
    const task = await agents.run(
      { access, prompt: script(escapeAttempts(project), inside, 'Done') },
      { cwd: project.cwd },
    )
    const [first, second] = agents.requests(task)
    expect(first.tools.toSorted()).toEqual(['ask_user_question', ...tools])
    expectConfined(project, second.toolResults)
    expect(await agents.events(task.id, 'artifact')).toEqual([])
    const [notes, , subagent] = results(task).slice(-3)
    expect(notes.includes('1: inside')).toBe(access !== 'chat')
    expect(existsSync(join(project.cwd, 'new/file.txt'))).toBe(access === 'workspace')
    expect(subagent).toContain('does not allow the tool subagent')
  })

  test('full is the preset as it is, and the default only for the operator', async () => {
    const { cwd } = linkedProject()
    // Under bubblewrap, a command has a temp folder of its own.
    const outside = folderWith({ 'secret.txt': SECRET }, { outsideTemp: true })
    const prompt = script(
      together([bash(`cat ${outside}/secret.txt`), read('file-link'), call('root_tool', {})]),
      'Done',
    )
    const seen = async (owner) =>
      results(await agents.run({ prompt }, { cwd, owner })).map((result) => result.includes(SECRET))
    expect(await seen('operator')).toEqual([true, true, true])
    expect(await seen('peer')).toEqual([false, false, false])
  })

  test('a tool that is added works, and a subagent stays within the level', async () => {
    const project = linkedProject()
    const child = delegate(script(escapeAttempts(project), { hold: 'sub', text: 'Tried' }), {
      run_in_background: false,
    })
    const prompt = script(call('root_tool', {}), 'Done')
    expect(results(await agents.run({ access: 'chat', tools: ['root_tool'], prompt }))).toEqual([
      SECRET,
    ])
    const id = await agents.start(
      { access: 'workspace', tools: ['subagent'], prompt: script(child, 'Done', 'Done') },
      { cwd: project.cwd },
    )
    expectConfined(project, (await agents.model.held('sub')).toolResults)
    agents.model.release('sub')
    expect((await agents.settled(id)).output).toBe('Done')
  })

  test.each(['subagent', 'subagent_fork'])(
    '%s is offered only when added, and its child can answer',
    async (tool) => {
      const hold = `${tool} ${profile}`
      const child = call(tool, { description: 'Help', prompt: script({ hold, text: 'Hi' }) })
      const id = await agents.start({
        access: 'chat',
        tools: [tool],
        prompt: script(child, 'Done', 'Done'),
      })
      const { tools } = await agents.model.held(hold)
      expect(tools.filter((name) => !['report', 'send_message'].includes(name))).toEqual([tool])
      agents.model.release(hold)
      const task = await agents.settled(id)
      expect(task.output).toBe('Done')
      expect(agents.requests(task)[0].tools.toSorted()).toEqual(['ask_user_question', tool])
    },
  )

  test('a subagent may send its parent a message', async () => {
    const request = { cwd: folderWith(), context: 'message' }
    const { refs } = await agents.run({ access: 'read', prompt: 'Hi' }, request)
    const answer = dshAtLeast('0.1.2')
      ? call('send_message', { agent_id: refs.session, message: 'Found the key' })
      : call('report', { output: 'Found the key' })
    const child = delegate(script(answer, 'Over'), { run_in_background: true })
    const prompt = script(child, 'Done', 'Done', 'Done')
    const task = await agents.run({ access: 'read', tools: ['subagent'], prompt }, request)
    expect(said(agents.requests(task).at(-1))).toContain('Found the key')
  })

  test('an argument that the guard does not know is refused', async () => {
    const { cwd, outside } = linkedProject()
    const prompt = script(call('read', { file_path: 'notes.txt', cwd: outside }), 'Done')
    expect(results(await agents.run({ access: 'read', prompt }, { cwd }))).toEqual([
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
      const { cwd, outside, before } = linkedProject()
      const request = { cwd, context: 'moved' }
      await agents.run({ prompt: script(cd(outside), 'Moved') }, request)
      const task = await agents.run({ access, prompt: script(relative, 'Done') }, request)
      expect(results(task).join()).not.toContain(SECRET)
      expect(readdirSync(outside, { recursive: true })).toEqual(before)
      expect(existsSync(join(cwd, 'made'))).toBe(true)
    })

    test('a path is judged from where the agent is, whatever has moved it', async () => {
      const { cwd, outside } = linkedProject()
      const hold = `moved ${profile}`
      const id = await agents.start(
        { access: 'workspace', prompt: script({ hold, ...relative }, 'Done') },
        { cwd },
      )
      const { sessionId } = await agents.model.held(hold)
      const move = (ctx, to) => ctx.workingDirectory.set(ctx.agents.get(to.sessionId), to.outside)
      await agents.host.evaluate(move, { sessionId, outside })
      agents.model.release(hold)
      expect(results(await agents.settled(id))).toEqual(
        Array(3).fill(expect.stringContaining('is outside')),
      )
    })

    test('it moves and starts subagents only within the directory', async () => {
      const { cwd, outside } = linkedProject()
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
      const task = await agents.run({ access: 'workspace', tools, prompt }, { cwd })
      expect(results(task).slice(0, 9)).toEqual(
        Array(9).fill(expect.stringMatching(/is outside|has "\.\."/u)),
      )
      expect(results(task)[10]).toContain('no writes under .git')
      const [{ parts }] = await agents.events(task.id, 'artifact')
      expect(readFileSync(parts[0].file.path, 'utf8')).toBe('deeper')
    })

    test('a subagent in another folder is judged from there', async () => {
      const { cwd } = linkedProject()
      const hold = `in .git ${profile}`
      const child = script(write('hooks/pre-commit'), { hold, text: 'Tried' })
      const fork = call('subagent_fork', { description: 'Help', prompt: child, cwd: '.git' })
      const prompt = script(fork, 'Done', 'Done')
      const id = await agents.start(
        { access: 'workspace', tools: ['subagent_fork'], prompt },
        { cwd },
      )
      expect((await agents.model.held(hold)).toolResults).toEqual([
        expect.stringContaining('no writes under .git'),
      ])
      agents.model.release(hold)
      await agents.settled(id)
    })
  })

  if (profile === 'base') return

  test('the preset that has only run_code gets ordinary tools instead', async () => {
    const project = linkedProject()
    const prompt = script(escapeAttempts(project), read('notes.txt'), 'Done')
    const task = await agents.run({ access: 'read', preset: 'code', prompt }, { cwd: project.cwd })
    expectConfined(project, results(task).slice(0, -1))
    expect(results(task).at(-1)).toContain('inside')
  })

  // From 0.2.1 a subagent does not end before its own have.
  test.skipIf(dshAtLeast('0.2.1'))(
    'a subagent stays within the level after the one that started it has ended',
    async () => {
      const project = linkedProject()
      const orphan = script({ hold: 'orphaned', ...escapeAttempts(project) }, { hold: 'tried' })
      const middle = delegate(script(delegate(orphan), 'Left it running'), {
        run_in_background: false,
      })
      const prompt = script(middle, { hold: 'top', text: 'Done' })
      const id = await agents.start(
        { access: 'workspace', tools: ['subagent'], prompt },
        { cwd: project.cwd },
      )
      await agents.model.held('top')
      agents.model.release('orphaned')
      const tried = await agents.model.held('tried')
      expectConfined(project, tried.toolResults)
      const served = (ctx, session) => ctx.errandAgents.turnOf(session)?.task.id
      expect(await agents.host.evaluate(served, tried.sessionId)).toBe(id)
      agents.model.release('top')
      expect((await agents.settled(id)).output).toBe('Done')
      await expect.poll(() => tried.aborted).toBe(true)
    },
  )

  test('a conversation keeps nothing of the level of a task that failed before it spoke', async () => {
    const request = { context: 'unspoken', cwd: folderWith() }
    await agents.run({ prompt: 'First' }, request)
    const path = join(folderWith({ gone: 'Text' }), 'gone')
    const before = await agents.start({ prompt: script({ hold: 'unspoken' }) }, request)
    const brief = { text: 'Look', files: [{ name: 'gone', path }] }
    const failing = await agents.start({ access: 'read' }, { ...request, brief })
    rmSync(path)
    agents.model.release('unspoken')
    await agents.settled(before)
    expect((await agents.settled(failing)).error.code).toBe('file-not-found')
    await agents.run({ prompt: script(bash('touch made'), 'Done') }, request)
    expect(existsSync(join(request.cwd, 'made'))).toBe(true)
  })

  test('a tool that does not exist is named', async () => {
    const task = await agents.run({ access: 'read', tools: ['bsah'], prompt: 'Hi' })
    expect(task.error).toMatchObject({
      code: 'unknown-tool',
      message: expect.stringContaining('bsah'),
    })
  })

  test('a directory that contains DSH_HOME is refused, also through a link', async () => {
    const link = join(folderWith(), 'link')
    symlinkSync(agents.host.home, link, 'dir')
    for (const cwd of [dirname(agents.host.home), link, join(agents.host.home, 'errand')]) {
      await expect(agents.start({ access: 'read', prompt: 'Hi' }, { cwd })).rejects.toMatchObject({
        code: 'directory-unsafe',
      })
    }
  })

  test("a peer's files can be read later in its conversation, and never by another peer", async () => {
    const { id, folder } = await agents.host.evaluate(({ errandTasks }) => {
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
      results(await agents.run(settings, { ...request, ...more }))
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
      const { refs } = await agents.run({ prompt: 'Hi', ...settings }, request)
      await expect.poll(() => agents.isLive(refs.session)).toBe(false)
      return refs.session
    }

    async function tries(session, reply) {
      const hold = `${session} ${Math.random()}`
      await agents.say(session, script(reply, { hold, text: 'Tried' }))
      const { toolResults } = await agents.model.held(hold)
      agents.model.release(hold)
      await agents.host.evaluate((ctx, id) => ctx.agents.get(id).whenIdle(), session)
      return toolResults.slice(-reply.tools.length)
    }

    test.each(['standard', 'code'])(
      'keeps its level, as do its forks: preset %s',
      async (preset) => {
        const project = linkedProject()
        const session = await released({ access: 'workspace', preset }, { cwd: project.cwd })
        const fork = async (sessionId) =>
          (await agents.web('session.fork', { sessionId })).sessionId
        const forkOfFork = await fork(await fork(session))
        expectConfined(project, await tries(session, escapeAttempts(project)))
        expectConfined(project, await tries(forkOfFork, escapeAttempts(project)))
      },
    )

    test("keeps its level when it is a fork of a subagent's", async () => {
      const project = linkedProject()
      const child = delegate(script({ hold: 'forked', text: 'Hi' }), { run_in_background: false })
      const settings = { access: 'read', tools: ['subagent'], prompt: script(child, 'Done') }
      agents.model.release('forked')
      await released(settings, { cwd: project.cwd })
      const { sessionId } = await agents.model.held('forked')
      const fork = await agents.web('session.fork', { sessionId })
      expectConfined(project, await tries(fork.sessionId, escapeAttempts(project)))
    })

    test('keeps its level in a fork whose header does not say where it came from', async () => {
      const project = linkedProject()
      const request = { cwd: project.cwd }
      const session = await released({ access: 'read' }, request)
      await tries(session, read('notes.txt'))
      const fork = await agents.host.evaluate(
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
      expectConfined(project, await tries(fork, escapeAttempts(project)))
    })

    test('serves the next task at that level, with its tools and model', async () => {
      const project = linkedProject()
      const request = { cwd: project.cwd, context: 'revived' }
      const session = await released({ access: 'read' }, request)
      expect(await tries(session, read('notes.txt'))).toEqual([expect.stringContaining('inside')])
      const prompt = script(escapeAttempts(project), call('submit_result', { ok: true }))
      const task = await agents.run(
        { access: 'read', model: 'deepseek-v4-pro', output: { type: 'object' }, prompt },
        request,
      )
      expect(task).toMatchObject({ output: { ok: true }, refs: { session } })
      expect(agents.requests(task).at(-1).model).toBe('deepseek-v4-pro')
      expectConfined(project, results(task).slice(1))
      expect(await agents.isLive(session)).toBe(true)
    })

    test("leaves the person's own sessions alone", async () => {
      const { cwd } = linkedProject()
      const { sessionId } = await agents.web('session.create', { cwd })
      expect(await tries(sessionId, read('file-link'))).toEqual([expect.stringContaining(SECRET)])
    })
  })
}
