import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { dshAtLeast, script } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { bash, call, delegate, folderWith, said, write } from '../agent-host.ts'

const retryPolicy = { mode: 'normal', maxRetries: 1, backoff: { initialDelayMs: 1 } }

export function conversationSuite(agents) {
  agents.useConfig({
    'llm-deepseek': { retryPolicy: { ...retryPolicy, retryableCodes: ['STREAM_CLOSED'] } },
  })

  describe('an answer', () => {
    test('streams as it comes, and counts its tokens', async () => {
      const usage = { input: 100, output: 7, cached: 30 }
      const reply = { reasoning: 'Private', text: ['Hel', { hold: 'stream' }, 'lo\n世界'], usage }
      const id = await agents.start({}, { brief: `Greet ${script(reply)}` })
      await expect.poll(() => agents.streamed(id)).toBe('Hel')
      agents.model.release('stream')
      expect(await agents.settled(id)).toMatchObject({
        state: 'completed',
        output: 'Hello\n世界',
        usage: { input: 70, output: 7, cached: 30 },
      })
      expect(await agents.streamed(id)).toBe('Hello\n世界')
    })

    test('leaves out what was said before a tool call', async () => {
      const first = { text: 'Let me look.', ...call('read', { file_path: 'a.txt' }) }
      const cwd = folderWith({ 'a.txt': 'in the directory' })
      const task = await agents.run({ prompt: script(first, 'Found it.') }, { cwd })
      expect(task).toMatchObject({ output: 'Found it.', usage: { input: 200, output: 20 } })
      expect(await agents.streamed(task.id)).toBe('Found it.')
      expect(agents.requests(task)[1].toolResults[0]).toContain('in the directory')
    })

    test('leaves out a request that DSH had to repeat', async () => {
      agents.nextReplies.push({ text: 'A false start', finish: 'cut' })
      const task = await agents.run({ prompt: 'Flaky' })
      expect(agents.requests(task)).toHaveLength(2)
      expect(task.output).toBe('Echo: Flaky')
      expect(await agents.streamed(task.id)).toBe('Echo: Flaky')
    })
  })

  describe('settings', () => {
    test.each(['deepseek-v4-pro', 'deepseek-official/deepseek-v4-pro'])(
      'model: %s',
      async (model) => {
        const task = await agents.run({ prompt: 'Hi', model })
        expect(agents.requests(task)[0].model).toBe('deepseek-v4-pro')
      },
    )

    test('the preset gives the tools, and instructions arrive as written with any preset', async () => {
      const instructions = 'Write {{name}} as it is.'
      const [standard] = agents.requests(await agents.run({ prompt: 'Hi', instructions }))
      expect(standard.tools).toContain('grep')
      expect(standard.system).toContain(instructions)
      const task = await agents.run({ prompt: 'Hi', instructions, preset: 'minimal' })
      const [minimal] = agents.requests(task)
      expect(minimal.tools).not.toContain('grep')
      expect(said(minimal)).toContain(instructions)
    })

    test('a skill is applied, also for an agent with no tools', async () => {
      const skill = '---\nname: haiku\ndescription: Writes haiku\n---\nAnswer in three lines.'
      const cwd = folderWith({ '.agents/skills/haiku/SKILL.md': skill })
      const task = await agents.run({ skill: 'haiku', access: 'chat' }, { cwd, brief: 'Autumn' })
      expect(agents.requests(task)[0].prompt).toMatch(/Answer in three lines[^]*Autumn/u)
      const listed = await agents.host.evaluate(
        (ctx, dir) => ctx.errandAgents.skills({ cwd: dir }),
        cwd,
      )
      expect(listed).toContainEqual({ name: 'haiku', description: 'Writes haiku' })
      const plain = await agents.run({ access: 'chat' }, { cwd, brief: '/haiku Autumn' })
      expect(said(agents.requests(plain)[0])).not.toContain('three lines')
    })

    test.each([
      [{ prompt: 'Hi', preset: 'nope' }, {}, 'unknown-preset', 'standard'],
      [{ prompt: 'Hi', skill: 'nope' }, {}, 'unknown-skill', 'nope'],
      [{ prompt: 'Hi' }, { cwd: join(folderWith(), 'gone') }, 'directory-not-found', 'gone'],
      [{ prompt: 'Hi', output: { type: 'text' } }, {}, 'invalid-schema', 'output'],
      [{ prompt: 'Hi', tools: ['run_code'] }, {}, 'invalid-settings', 'run_code'],
      [{ prompt: ' ' }, {}, 'empty-prompt', 'prompt'],
    ])('%j is refused before a task exists', async (settings, request, code, word) => {
      await expect(agents.start(settings, request)).rejects.toMatchObject({
        code,
        message: expect.stringContaining(word),
      })
    })

    test('the service lists presets and models', async () => {
      const { presets, models, images } = await agents.host.evaluate(async ({ errandAgents }) => ({
        presets: await errandAgents.presets(),
        models: await errandAgents.models(),
        images: await errandAgents.takesImages('deepseek-v4-pro'),
      }))
      expect(presets.filter((preset) => preset.default)).toMatchObject([{ id: 'standard' }])
      expect(models.filter((model) => model.default)).toHaveLength(1)
      expect(models.map(({ id }) => id)).toContain('deepseek-official/deepseek-v4-pro')
      expect(images).toBe(false)
    })
  })

  describe('a conversation', () => {
    test('belongs to one owner and one context', async () => {
      const context = '../一 context'
      await agents.run({ prompt: 'I am Ada' }, { owner: 'a', context })
      const heard = async (request) =>
        said(agents.requests(await agents.run({ prompt: 'Who?' }, request)).at(-1))
      expect(await heard({ owner: 'a', context })).toContain('I am Ada')
      expect(await heard({ owner: 'b', context })).not.toContain('I am Ada')
      expect(await heard({ owner: 'a', context: 'other' })).not.toContain('I am Ada')
      expect(await heard({ owner: 'a', context, labels: { endpoint: 'x' } })).not.toContain(
        'I am Ada',
      )
      expect(await heard({ owner: 'a' })).not.toContain('I am Ada')
    })

    test('goes on when the model, the preset and the access level change', async () => {
      const request = { context: 'edited', cwd: folderWith() }
      await agents.run({ prompt: 'First', access: 'read', instructions: 'Be brief' }, request)
      const task = await agents.run(
        { prompt: 'Second', model: 'deepseek-v4-pro', preset: 'minimal' },
        request,
      )
      const [, second] = agents.requests(task)
      expect(said(second)).toContain('First')
      expect(second.model).toBe('deepseek-v4-pro')
      expect(second.tools).toContain('bash')
      expect(second.tools).not.toContain('grep')
    })

    test('hands no open shell on to its next task, whose level may be lower', async () => {
      const request = { context: 'open shell', cwd: folderWith() }
      function run(command, more) {
        const prompt = script(call('bash', { command }), 'Done')
        return agents.run({ preset: 'minimal', prompt, ...more }, request)
      }
      await run('cd /')
      const next = await run('echo "$ERRAND_TASK in $PWD"')
      expect(agents.results(next).at(-1)).toContain(`${next.id} in ${request.cwd}`)
      const lower = await run('touch made', { access: 'read', tools: ['bash'] })
      expect(lower).toMatchObject({ error: null, output: 'Done' })
      expect(existsSync(join(request.cwd, 'made'))).toBe(false)
    })

    test('is listed in the web app under its title and its directory', async () => {
      const cwd = folderWith()
      const { refs } = await agents.run({ prompt: 'Tidy the attic\nand more' }, { cwd })
      const { items } = await agents.web('session.list', {})
      expect(JSON.stringify(items.find((item) => item.sessionId === refs.session))).toContain(
        '"Tidy the attic"',
      )
      const grouped = (dir) =>
        agents.host.evaluate(
          async (ctx, path) => (await ctx.workspaceRegistry.resolveByPath(path))?.sessionIds,
          dir,
        )
      await expect.poll(() => grouped(cwd)).toEqual([refs.session])
    })

    test('goes on after the operator has archived it', async () => {
      const request = { owner: 'peer', context: 'archived' }
      const { refs } = await agents.run({ prompt: 'I am Ada' }, request)
      await agents.host.evaluate(
        (ctx, id) => ctx.workspaceRegistry.archiveSession(id),
        refs.session,
      )
      const task = await agents.run({ prompt: 'Who?' }, request)
      expect(task.output).toBe('Echo: Who?')
      expect(said(agents.requests(task).at(-1))).toContain('I am Ada')
    })

    test("keeps a person's turn in the web app out of the task's answer", async () => {
      const id = await agents.start({ prompt: script({ hold: 'ours', text: 'For the task' }) })
      const { sessionId } = await agents.model.held('ours')
      await agents.say(sessionId, script({ hold: 'theirs', text: 'For the person' }))
      agents.model.release('ours')
      expect(await agents.settled(id)).toMatchObject({
        output: 'For the task',
        usage: { output: 10 },
      })
      const theirs = await agents.model.held('theirs')
      expect(theirs.aborted).toBe(false)
      agents.model.release('theirs')
    })
  })

  describe('a failure', () => {
    test.each([
      [
        { error: { status: 401, message: 'Bad key sk-scripted' } },
        'model-auth',
        false,
        'Bad key ***',
      ],
      [{ error: { status: 402 } }, 'model-quota', false, 'balance'],
      [
        { error: { status: 400, message: 'No such model' } },
        'model-refused',
        false,
        'No such model',
      ],
      [{ error: { status: 429 } }, 'model-rate-limited', true, '429'],
      [{ error: { status: 500 } }, 'model-unavailable', true, '500'],
      [{ text: 'Half', finish: 'cut' }, 'model-unavailable', true, 'STREAM_CLOSED'],
      [{ text: 'Half', finish: 'length' }, 'output-limit', false, 'cut off'],
      [{ text: 'Half', finish: 'content_filter' }, 'content-filtered', false, 'filter'],
      [{ reasoning: 'Only thoughts' }, 'empty-answer', true, 'answer'],
      [{}, 'empty-answer', true, 'EMPTY_RESPONSE'],
    ])(
      '%j has its cause, and nothing of the answer before',
      async (reply, code, retryable, cause) => {
        const request = { context: JSON.stringify(reply), owner: 'peer' }
        await agents.run({ prompt: script('The earlier answer') }, request)
        const task = await agents.run({ prompt: script(reply) }, request)
        expect(task).toMatchObject({
          state: 'failed',
          error: { code, retryable, message: expect.stringContaining(cause) },
        })
        expect(JSON.stringify([task.output, await agents.streamed(task.id)])).not.toMatch(
          /earlier|thoughts/u,
        )
        expect((await agents.run({ prompt: script('Usable') }, request)).output).toBe('Usable')
      },
    )

    test.runIf(dshAtLeast('0.2.1'))(
      'an account that is signed out is not tried again',
      async () => {
        const task = await agents.run({ prompt: 'Hi', model: 'deepseek-account/deepseek-flash' })
        expect(task.error).toMatchObject({
          code: 'model-auth',
          retryable: false,
          message: expect.stringContaining('ACCOUNT_SIGN_IN_REQUIRED'),
        })
      },
    )

    test('maxTokens stops the agent before it acts on the reply that went over', async () => {
      const cwd = folderWith()
      const prompt = script(write('one'), write('two'), 'Done')
      const task = await agents.run({ prompt, maxTokens: 150 }, { cwd })
      expect(task).toMatchObject({ error: { code: 'token-limit' }, usage: { input: 200 } })
      expect([existsSync(join(cwd, 'one')), existsSync(join(cwd, 'two'))]).toEqual([true, false])
    })

    test("a person's Stop in the web app fails the task", async () => {
      const id = await agents.start({ prompt: script({ text: ['Some', { hold: 'stop' }] }) })
      const { sessionId } = await agents.model.held('stop')
      await agents.web('session.cancel', { sessionId })
      expect((await agents.settled(id)).error).toMatchObject({ code: 'agent-stopped' })
    })
  })

  describe('cancelling', () => {
    test('hangs up on the model, and a task queued behind never reaches it', async () => {
      const request = { context: 'cancel' }
      const first = await agents.start({ prompt: script({ hold: 'cancel' }) }, request)
      const queued = await agents.start({ prompt: 'Never sent' }, request)
      const held = await agents.model.held('cancel')
      await agents.cancel(queued)
      await agents.cancel(first)
      expect((await agents.settled(first)).state).toBe('canceled')
      await expect.poll(() => held.aborted).toBe(true)
      const next = await agents.run({ prompt: script('Next') }, request)
      expect(next.output).toBe('Next')
      expect(agents.requests(next).map(said).join()).not.toContain('Never sent')
    })
  })

  describe('background work', () => {
    const turnOf = (session) =>
      agents.host.evaluate((ctx, id) => ctx.errandAgents.turnOf(id)?.task.id, session)

    test('the task waits for a subagent, and ends with what the agent says after it', async () => {
      const child = script({ hold: 'child', text: 'Child result' })
      const id = await agents.start({ prompt: script(delegate(child), 'Started it', 'All done') })
      const { sessionId } = await agents.model.held('child')
      await expect.poll(() => agents.streamed(id)).toBe('Started it')
      expect(await turnOf(sessionId)).toBe(id)
      agents.model.release('child')
      const task = await agents.settled(id)
      expect(task).toMatchObject({ output: 'All done', usage: { input: 400 } })
      expect(await agents.streamed(id)).toBe('All done')
      expect(await turnOf(task.refs.session)).toBeUndefined()
    })

    test.each(['canceled', 'failed'])(
      'a subagent does not outlive a task that is %s',
      async (state) => {
        const last = state === 'failed' ? { hold: 'fail', error: { status: 401 } } : 'Started it'
        const id = await agents.start({ prompt: script(delegate(script({ hold: state })), last) })
        const child = await agents.model.held(state)
        if (state === 'failed') agents.model.release('fail')
        else {
          await expect.poll(() => agents.streamed(id)).toBe('Started it')
          await agents.cancel(id)
        }
        const task = await agents.settled(id)
        expect(task.state).toBe(state)
        expect(await agents.isLive(child.sessionId)).toBe(false)
        await agents.host.evaluate(
          (ctx, session) => ctx.agents.get(session).whenIdle(),
          task.refs.session,
        )
        expect(agents.requests(task)).toHaveLength(2)
      },
    )

    describe.runIf(dshAtLeast('0.2.1'))("of DSH's own automation", () => {
      const reminder = { prompt: 'Run it again', title: 'Later', after_seconds: 3600 }

      test.each([
        ['standard', call('schedule_create', reminder)],
        [
          'ptc',
          call('run_code', {
            code: `await tools.schedule_create(${JSON.stringify(reminder)})`,
            description: 'Remind',
          }),
        ],
      ])('nothing can be scheduled for after the task: preset %s', async (preset, reply) => {
        const task = await agents.run({ preset, prompt: script(reply, 'Done') })
        expect(agents.requests(task)[0].tools).not.toContain('schedule_create')
        expect(agents.results(task)).toEqual([expect.stringContaining('after the task has ended')])
      })

      test('the task waits for a workflow in the background, also between its agents', async () => {
        const cwd = folderWith()
        const workflow = call('workflow', {
          meta: { name: 'twice', description: 'Asks twice' },
          script: `await agent(${JSON.stringify(script({ hold: 'first', text: 'One' }))})
          return agent(${JSON.stringify(script('The second answer'))})`,
          run_in_background: true,
        })
        const id = await agents.start(
          { prompt: script(workflow, 'Started it', 'All done') },
          { cwd },
        )
        await expect.poll(() => agents.streamed(id)).toBe('Started it')
        await agents.model.held('first')
        agents.model.release('first')
        const task = await agents.settled(id)
        expect(task).toMatchObject({ output: 'All done', usage: { input: 500 } })
        expect(said(agents.requests(task).at(-1))).toContain('completed')
      })

      test("a subagent's workflow runs in the foreground, or not at all", async () => {
        const cwd = folderWith()
        const workflow = (file, more) =>
          call('workflow', {
            meta: { name: 'once', description: 'Writes a file' },
            script: `return agent(${JSON.stringify(script(write(file), 'Written'))})`,
            ...more,
          })
        const child = script(
          workflow('lost', { run_in_background: true }),
          workflow('kept', { run_in_background: false }),
          { hold: 'both tried', text: 'Done' },
        )
        const id = await agents.start({ prompt: script(delegate(child), 'Begun', 'Done') }, { cwd })
        const { toolResults } = await agents.model.held('both tried')
        agents.model.release('both tried')
        expect(toolResults[0]).toContain('Run it in the foreground')
        expect([(await agents.settled(id)).state, readdirSync(cwd)]).toEqual([
          'completed',
          ['kept'],
        ])
      })
    })

    test.each([
      ['as a job', {}, (command) => bash(command, { run_in_background: true })],
      ['in an open shell', { preset: 'minimal' }, (run) => call('bash', { command: `${run} &` })],
    ])('a command left running %s ends with the task', async (hold, settings, start) => {
      // A sandbox may give a command pids of its own, so a connection shows that it lives.
      const listener = createServer().listen(0, '127.0.0.1')
      await once(listener, 'listening')
      const connected = once(listener, 'connection')
      const command = `exec sleep 600 3<>/dev/tcp/127.0.0.1/${listener.address().port}`
      const prompt = script(start(command), { hold, text: 'Serving' })
      const id = await agents.start({ ...settings, prompt })
      const [socket] = await connected
      socket.resume()
      listener.close()
      await agents.model.held(hold)
      expect(socket.closed).toBe(false)
      agents.model.release(hold)
      expect((await agents.settled(id)).output).toBe('Serving')
      await expect.poll(() => socket.closed).toBe(true)
    })
  })
}
