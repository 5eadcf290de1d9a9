import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, script } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { ask, bash, call, delegate, folderWith, png, said } from '../agent-host.ts'

const file = (name, content) => ({ name, path: join(folderWith({ [name]: content }), name) })

export function exchangeSuite(agents) {
  agents.useConfig({
    'errand-tasks': { slots: 1 },
    'errand-executor-agent': { maxFileBytes: 1000 },
    'llm-deepseek': {
      models: [{ id: 'deepseek-v4-flash' }, { id: 'seeing', inputModalities: ['text', 'image'] }],
    },
  })

  describe('a question', () => {
    test('goes to the caller with its choices, and the answer continues the task', async () => {
      const options = [{ label: 'red' }, { label: 'blue' }]
      const prompt = script({ text: 'One thing.', ...ask('Which colour?', { options }) }, 'Painted')
      const id = await agents.start({ prompt, access: 'chat' }, { caller: true })
      const question = await agents.question(id)
      expect(question).toMatchObject({
        text: 'Which colour?',
        choices: ['red', 'blue'],
        audience: 'caller',
      })
      expect((await agents.get(id)).state).toBe('input-required')
      await agents.answer(question, { text: 'teal, really', data: { shade: 3 } })
      const task = await agents.settled(id)
      expect(task).toMatchObject({ output: 'Painted', usage: { input: 200 } })
      expect(agents.requests(task)[1].prompt).toMatch(/teal, really[^]*"shade": 3/u)
      expect(await agents.streamed(id)).toBe('Painted')
    })

    test('for the operator leaves no trace of its text in what a caller is shown', async () => {
      const id = await agents.start(
        { prompt: script(ask('Which vault?')), ask: 'operator' },
        { caller: true },
      )
      expect((await agents.question(id)).audience).toBe('operator')
      expect(await agents.events(id, 'note')).toEqual([])
      expect(await agents.events(id, 'status')).toEqual([
        { type: 'status', text: 'Waiting for the operator to answer a question.' },
      ])
    })

    test('that nobody answers fails the task', async () => {
      const task = await agents.run({ prompt: script(ask('Anyone?')), questionTimeout: '1ms' })
      expect(task.error).toMatchObject({ code: 'question-expired', retryable: false })
    })

    test('is asked again when the answer holds what the agent cannot take', async () => {
      const id = await agents.start({ prompt: script(ask('Which page?'), 'Read it') })
      const first = await agents.question(id)
      await agents.answer(first, { text: 'This', files: [file('page.png', png())] })
      const second = await agents.question(id, first)
      expect(second.text).toMatch(/page\.png[^]*only text[^]*Which page\?/u)
      await agents.answer(second, { text: 'Page 4' })
      const task = await agents.settled(id)
      expect(task.output).toBe('Read it')
      expect(said(agents.requests(task)[1])).not.toContain('page.png')
    })

    // Before 0.1.2, DSH has one provider for all questions.
    test.runIf(dshAtLeast('0.1.2'))('that another plugin asks is answered in place', async () => {
      const id = await agents.start({ prompt: script({ hold: 'review', text: 'Done' }) })
      const { sessionId } = await agents.model.held('review')
      const asked = agents.host.evaluate((ctx, session) => {
        const questions = [{ id: 'plan', question: 'Go on?', options: [{ label: 'yes' }] }]
        return ctx.userQuestions.ask({ questions, agent: ctx.agents.get(session) })
      }, sessionId)
      await agents.answer(await agents.question(id), { choice: 'yes' })
      expect(await asked).toEqual({ answers: [{ id: 'plan', selected: ['yes'] }] })
      agents.model.release('review')
      await agents.settled(id)
    })

    test('works from code, under the preset that has only run_code', async () => {
      const code = "await tools.ask_user_question({ questions: [{ question: 'From code?' }] })"
      const prompt = script(call('run_code', { code, description: 'Ask' }), 'Thanks')
      const id = await agents.start({ prompt, preset: 'code' })
      await agents.answer(await agents.question(id), { text: 'Yes' })
      expect((await agents.settled(id)).output).toBe('Thanks')
    })
  })

  describe('an approval', () => {
    function escalation() {
      const target = join(folderWith({}, { outsideTemp: true }), 'made')
      const more = { sandbox_permissions: 'danger-full-access', justification: 'For the report' }
      const prompt = script(bash(`API_TOKEN=hunter2hunter2 touch ${target}`, more), 'Over')
      return { target, prompt }
    }

    test.each(['allow', 'deny'])('waits for the operator without a slot: %s', async (choice) => {
      const { target, prompt } = escalation()
      const id = await agents.start({ prompt }, { caller: true, cwd: folderWith() })
      const question = await agents.question(id)
      expect(question).toMatchObject({
        audience: 'operator',
        topic: 'approval',
        text: expect.stringContaining('For the report'),
        detail: { tool: 'bash', arguments: { command: `API_TOKEN=*** touch ${target}` } },
      })
      expect((await agents.run({ prompt: 'Meanwhile' })).state).toBe('completed')
      expect((await agents.events(id, 'status')).map(({ text }) => text)).toEqual([
        'Waiting for the operator to approve a tool call.',
      ])
      await agents.answer(question, { choice })
      expect((await agents.settled(id)).output).toBe('Over')
      expect(existsSync(target)).toBe(choice === 'allow')
    })

    test.each([{ approvals: 'refuse' }, { questionTimeout: '1ms' }])(
      'is denied with %j',
      async (settings) => {
        const { target, prompt } = escalation()
        expect((await agents.run({ prompt, ...settings })).output).toBe('Over')
        expect(existsSync(target)).toBe(false)
      },
    )

    test('goes to the caller if the author says so, and ends with a cancelled task', async () => {
      const { target, prompt } = escalation()
      const id = await agents.start({ prompt, approvals: 'caller' }, { caller: true })
      expect((await agents.question(id)).audience).toBe('caller')
      await agents.cancel(id)
      expect((await agents.settled(id)).state).toBe('canceled')
      expect(existsSync(target)).toBe(false)
    })
  })

  describe('what is sent', () => {
    test("a chat agent gets the prompt, the caller's text, data and small text files", async () => {
      const files = [
        file('笔记.md', '\uFEFFline one\r\n```\r\nend'),
        { name: 'spec', url: 'https://example.com/spec' },
      ]
      const brief = { text: 'See these', data: { n: 1 }, files }
      const [{ prompt }] = agents.requests(
        await agents.run({ access: 'chat', prompt: 'Review.' }, { brief }),
      )
      expect(prompt).toMatch(/^Review\.\n\nSee these[^]*"n": 1/u)
      expect(prompt).toContain('"笔记.md":\n````\nline one\r\n```\r\nend\n````')
      expect(prompt).toContain('https://example.com/spec')
    })

    test("a caller's text follows a prompt that happens to hold the same words", async () => {
      const prompt = 'Deploy to staging or production, as the caller says.'
      const [request] = agents.requests(await agents.run({ prompt }, { brief: 'staging' }))
      expect(request.prompt).toBe(`${prompt}\n\nstaging`)
    })

    test.each(
      [
        ['shot.png', png(), 'only text'],
        ['data.bin', Buffer.from([0xff, 0xfe, 65, 0]), 'not UTF-8'],
        ['big.txt', 'x'.repeat(256 * 1024 + 1), '256 KiB'],
      ].map(([name, content, cause]) => ({ name, content, cause })),
    )('$name is refused, and the conversation stays usable', async ({ name, content, cause }) => {
      const brief = { text: 'Look', files: [file(name, content)] }
      await expect(
        agents.start({ access: 'chat' }, { brief, context: name }),
      ).rejects.toMatchObject({
        code: 'unsupported-content',
        message: expect.stringContaining(cause),
      })
      const next = await agents.run({ access: 'chat' }, { brief: 'Never mind', context: name })
      expect(next.output).toBe('Echo: Never mind')
    })

    test('an image reaches a model that takes images, unless it is not one', async () => {
      const brief = (content) => ({ brief: { text: 'Look', files: [file('shot.png', content)] } })
      const [request] = agents.requests(await agents.run({ model: 'seeing' }, brief(png())))
      expect(JSON.stringify(request.body)).toMatch(/data:image\/|"type":"image"/u)
      await expect(agents.start({ model: 'seeing' }, brief('not a picture'))).rejects.toMatchObject(
        {
          code: 'unsupported-content',
        },
      )
      const files = Array.from({ length: 21 }, (_, at) => file(`${at}.png`, png()))
      await expect(
        agents.start({ model: 'seeing' }, { brief: { text: 'Look', files } }),
      ).rejects.toThrow('"20.png" is one too many')
    })
  })

  describe('output as data', () => {
    const output = {
      type: 'object',
      properties: { score: { type: 'integer', minimum: 1 } },
      required: ['score'],
    }
    const submit = (args) => call('submit_result', args)

    test('the model is told what was wrong, in a tool call or in text, and tries again', async () => {
      const prompt = script(submit({ score: 0 }), 'It is fine.', submit({ score: 4 }))
      const task = await agents.run({ prompt, output, access: 'chat' })
      expect(task.output).toEqual({ score: 4 })
      const [, second, third] = agents.requests(task)
      expect(second.toolResults[0]).toContain('/score must be >= 1')
      expect(third.prompt).toContain('submit_result')
      expect(await agents.streamed(task.id)).toBe('')
    })

    test.each([submit({}), 'Prose', '{"score":"high"}'])(
      'the tries are bounded: %j',
      async (reply) => {
        const task = await agents.run({ prompt: script(...Array(9).fill(reply)), output })
        expect(task.error).toMatchObject({ code: 'invalid-output', retryable: true })
        expect(agents.requests(task)).toHaveLength(4)
      },
    )

    test('any schema works, and so does an answer that is plain JSON', async () => {
      const list = {
        type: 'array',
        items: { $ref: '#/$defs/tag' },
        $defs: { tag: { enum: ['a'] } },
      }
      const task = await agents.run({
        prompt: script(submit({ result: ['b'] }), submit({ result: ['a'] })),
        output: list,
      })
      expect(task.output).toEqual(['a'])
      expect(agents.requests(task)[1].toolResults[0]).toContain('["a"]')
      expect((await agents.run({ prompt: script('{"score":2}'), output })).output).toEqual({
        score: 2,
      })
    })

    test('a result is not taken while a subagent is at work', async () => {
      const child = delegate(script({ hold: 'early', text: 'Child' }))
      const prompt = script(
        child,
        submit({ score: 1 }),
        { hold: 'told', text: 'Waiting' },
        submit({ score: 2 }),
      )
      const id = await agents.start({ prompt, output })
      expect((await agents.model.held('told')).toolResults[1]).toContain('still at work')
      agents.model.release('told')
      agents.model.release('early')
      expect((await agents.settled(id)).output).toEqual({ score: 2 })
    })
  })

  describe('files out', () => {
    test('an artifact stays as it was sent when the file changes', async () => {
      const cwd = folderWith({ 'report.md': 'First', big: 'x'.repeat(1001) })
      const send = (path, name) => call('send_file', { path, name })
      const prompt = script(send('report.md', '../报告.md'), send('big'), send('.'), 'Sent')
      const task = await agents.run({ prompt, access: 'read' }, { cwd })
      writeFileSync(join(cwd, 'report.md'), 'Second')
      const artifacts = await agents.events(task.id, 'artifact')
      expect(artifacts).toMatchObject([
        { parts: [{ file: { name: '报告.md', mediaType: 'text/markdown' } }] },
      ])
      expect(readFileSync(artifacts[0].parts[0].file.path, 'utf8')).toBe('First')
      expect(agents.requests(task)[3].toolResults.slice(1)).toEqual([
        expect.stringContaining('the limit is 1000'),
        expect.stringContaining('not a file'),
      ])
    })

    test.runIf(dshAtLeast('0.1.5'))(
      "the files of DSH's tool present become artifacts",
      async () => {
        const cwd = folderWith({ 'a.md': 'Alpha', 'out/b.csv': 'Beta', big: 'x'.repeat(1001) })
        const present = (...paths) => call('present', { files: paths.map((path) => ({ path })) })
        const prompt = script(
          present('a.md', 'out/b.csv'),
          present('big'),
          present('gone'),
          'Shown',
        )
        const task = await agents.run({ prompt }, { cwd })
        const files = (await agents.events(task.id, 'artifact')).map(({ parts }) => parts[0].file)
        expect(files.map(({ name, path }) => [name, readFileSync(path, 'utf8')])).toEqual([
          ['a.md', 'Alpha'],
          ['b.csv', 'Beta'],
        ])
        expect(agents.results(task)[1]).toContain('the limit is 1000')
      },
    )

    test.runIf(dshAtLeast('0.1.5'))('and so do those that a subagent presents', async () => {
      const child = script(call('present', { files: [{ path: 'a.md' }] }), 'Shown')
      const prompt = script(delegate(child), 'Started it', 'Done')
      const task = await agents.run({ prompt }, { cwd: folderWith({ 'a.md': 'Alpha' }) })
      expect(await agents.events(task.id, 'artifact')).toMatchObject([{ name: 'a.md' }])
    })
  })

  describe('actions', () => {
    const input = { type: 'object', properties: { area: { type: 'string' } }, required: ['area'] }
    const actions = {
      review: { description: 'Reviews', action: { agent: { access: 'read' } }, input },
      审核: { description: 'Asks', action: { human: { question: 'Ship it?', ask: 'caller' } } },
      broken: { description: 'Fails', action: { agent: { preset: 'nope' } } },
    }

    test('a tool starts a child, gives up the only slot, and returns what the child gave', async () => {
      const brief = script('Looks good')
      const start = (data) => call('start_review', { brief, data })
      const prompt = script(
        start({}),
        start({ area: 'ui' }),
        call('start_broken', { brief: 'Go' }),
        'Done',
      )
      const files = [file('shot.png', png())]
      const task = await agents.run(
        { prompt, actions, access: 'chat', model: 'seeing' },
        { brief: { text: '', files } },
      )
      expect(task).toMatchObject({ output: 'Done', usage: { input: 500 } })
      expect(agents.requests(task)[3].toolResults).toEqual([
        expect.stringContaining("required property 'area'"),
        'Looks good',
        expect.stringContaining('unknown-preset'),
      ])
      const [review] = await agents.children(task.id)
      expect(review.brief).toEqual({ text: brief, data: { area: 'ui' }, files })
      expect(agents.requests(review)[0].prompt).toContain(`${files[0].path}: it cannot be shown`)
    })

    test("a child's question reaches the caller, and cancelling reaches the child", async () => {
      const [{ tools }] = agents.requests(
        await agents.run({ prompt: 'Hi', actions, access: 'chat' }),
      )
      const name = tools.find((tool) => /^start___[\da-f]{8}$/u.test(tool))
      const id = await agents.start(
        { prompt: script(call(name, { brief: 'Go' })), actions },
        { caller: true },
      )
      expect(await agents.question(id)).toMatchObject({ text: 'Ship it?', audience: 'caller' })
      await agents.cancel(id)
      await agents.settled(id)
      expect(await agents.children(id)).toMatchObject([{ state: 'canceled' }])
    })
  })

  test('the calls that a program makes in run_code get notes too', async () => {
    const code = `await tools.read({ file_path: 'a.txt' })
    await tools.read({ file_path: 'gone' }).catch(() => {})`
    const prompt = script(call('run_code', { code, description: 'Read' }), 'Done')
    const task = await agents.run(
      { prompt, preset: 'ptc' },
      { cwd: folderWith({ 'a.txt': 'Alpha' }) },
    )
    const notes = (await agents.events(task.id, 'note')).map(({ data }) => data)
    expect(notes.filter(({ tool }) => tool === 'read')).toMatchObject([
      { state: 'started', arguments: { file_path: 'a.txt' } },
      { state: 'completed' },
      { state: 'started', arguments: { file_path: 'gone' } },
      { state: 'failed' },
    ])
  })

  test('notes say which tools ran, with secrets masked and without their results', async () => {
    const cwd = folderWith({ 'a.txt': 'private text' })
    const prompt = script(
      bash('cat a.txt # Authorization: Bearer abcdef123456'),
      call('read', { file_path: 'gone' }),
      'Done',
    )
    const notes = await agents.events((await agents.run({ prompt }, { cwd })).id, 'note')
    expect(notes).toMatchObject([
      {
        name: 'agent/tool',
        data: { tool: 'bash', state: 'started', arguments: { description: 'Run it' } },
      },
      { data: { id: notes[0].data.id, tool: 'bash', state: 'completed' } },
      { data: { tool: 'read', state: 'started' } },
      { data: { tool: 'read', state: 'failed' } },
    ])
    expect(JSON.stringify(notes)).not.toMatch(/abcdef123456|private text/u)
  })
}
