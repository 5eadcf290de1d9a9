import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, scratchDir, script } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { startSampleHost, statuses } from './sample-host.ts'
import { knj, samples, task as node } from './graphs.ts'

const { host, model, agents, cwd, call, request, get, post, upload, create, run, untilIdle } =
  await startSampleHost()

test('a script uploads a file, starts a task, decides a review and reads a stage', async () => {
  const attachments = [await upload('notes.txt', 'A bronze bell')]
  const fields = {
    title: 'Bell',
    notes: 'For hall 2',
    provider: 'deepseek-official',
    model: 'deepseek-v4-pro',
  }
  const id = await create('wf-museum-label', { ...fields, attachments, autoStart: false })
  expect((await get(`/tasks/${id}`)).task).toMatchObject({
    ...fields,
    status: 'pending',
    workflowId: 'wf-museum-label',
  })
  expect((await post(`/tasks/${id}/decide`, { decision: '通过' })).status).toBe(400)
  expect((await post(`/tasks/${id}/start`)).runId).toBe(id)

  const waiting = await untilIdle(id)
  expect(waiting.humanState).toEqual({
    humanId: 'review',
    results: { draft: 'The draft.', proofread: { label: 'label.md' } },
  })
  expect(waiting.stageStates[0]).toMatchObject({
    title: 'Draft the label',
    sessionIds: [expect.any(String)],
  })
  expect(model.requests.at(-1).model).toBe('deepseek-v4-pro')
  expect(await post(`/tasks/${id}/decide`, { decision: 'Maybe' })).toMatchObject({
    status: 400,
    error: expect.stringContaining('Small edits'),
  })
  expect((await get(`/tasks/${id}`)).task.status).toBe('waiting-human')
  await post(`/tasks/${id}/decide`, { decision: '通过' })

  expect(statuses(await untilIdle(id))).toEqual({
    draft: 'done',
    proofread: 'done',
    publish: 'done',
    polish: 'skipped',
  })
  expect(await get(`/tasks/${id}/stages/publish`)).toEqual({ status: 200, data: 'The publish.' })
  expect(await get(`/tasks/${id}/stages/polish`)).toEqual({ status: 200, data: null })
  expect((await get(`/tasks/${id}/file?path=.errand/${id}/notes.txt`)).content).toBe(
    'A bronze bell',
  )
})

test('a task is rerun, restarted, archived, found and deleted as one', async () => {
  const { id } = await run('wf-seed-swap', { description: 'Runner BEANS 豆' })
  await post(`/tasks/${id}/rerun-stage`, { stageId: 'leaflet' })
  await untilIdle(id)
  agents.replies.collect = [{ hold: 'never' }]
  const { task } = await post(`/tasks/${id}/resume`, { mode: 'rerun' })
  await model.held('never')
  expect([statuses(task).leaflet, agents.order().slice(3)]).toEqual([
    'pending',
    ['leaflet', 'collect'],
  ])
  expect((await post(`/tasks/${id}/archive`)).status).toBe(409)
  expect((await post(`/tasks/${id}/cancel`)).task.status).toBe('cancelled')

  const found = async (more = '') => (await get(`/tasks?q=r%20beans${more}`)).tasks
  expect(await found()).toEqual([expect.objectContaining({ id, descriptionChars: 14 })])
  expect(Object.keys((await found())[0])).not.toContain('workflowSnapshot')
  await post(`/tasks/${id}/archive`)
  expect([(await found()).length, (await found('&archived=1')).length]).toEqual([0, 1])
  await post(`/tasks/${id}/restore`)
  expect(await found()).toHaveLength(1)
  expect(await request('DELETE', `/devtask/tasks/${id}`)).toEqual({ status: 200, ok: true })
  expect([(await get(`/tasks/${id}`)).status, await found()]).toEqual([404, []])
})

test('a workflow is saved with a revision, runs its built-in actions, and is deleted', async () => {
  const posthook = [
    { type: 'builtin', name: 'git-pull' },
    { type: 'builtin', name: 'write-product', params: { path: '${inputs.to}' } },
  ]
  const workflow = knj([node('1.a', 'Say so', undefined, { posthook })], ['start 1.a', '1.a end'], {
    id: '团队/x',
  })
  expect((await post('/workflows', workflow)).workflow).toMatchObject({ id: '团队/x', revision: 1 })
  const saved = (await get('/workflows')).workflows.find(({ id }) => id === '团队/x')
  expect(saved.nodes.at(-1)).toMatchObject({ id: '1.a', posthook })
  expect((await request('PUT', '/devtask/workflows', saved)).workflow).toEqual({
    ...saved,
    revision: 2,
  })

  const to = 'a b/$(touch x).txt'
  const task = await run('团队/x', { inputs: { to, unread: 'x' } })
  expect([task.status, statuses(task)]).toEqual(['success', { '1.a': 'done' }])
  expect(readFileSync(join(cwd, to), 'utf8')).toBe('Echo: Say so')
  await request('DELETE', `/devtask/workflows/${encodeURIComponent('团队/x')}`)
  expect((await get('/workflows')).workflows.map(({ id }) => id)).not.toContain('团队/x')
})

test("a workflow with Errand's own features is listed, and is not overwritten", async () => {
  writeFileSync(join(host.home, 'workflows', 'zz.yaml'), 'steps: { a: { shell: { run: ls } } }')
  expect((await get('/workflows')).workflows.at(-1)).toMatchObject({
    id: 'zz',
    misfits: [{ step: 'a' }],
  })
  expect((await post('/workflows', { ...samples.recipe, id: 'zz' })).status).toBe(409)
})

test.each([
  ['POST /workflows', knj([node('a')], ['start a']), 400, 'dead end'],
  ['POST /workflows', { id: 'x' }, 400, 'nodes'],
  ['POST /tasks', '{"title":', 400, 'not JSON'],
  ['POST /tasks', [], 400, 'expected object'],
  ['POST /tasks', { workflowId: 'nope' }, 400, 'no workflow "nope"'],
  ['POST /tasks', { id: '..' }, 400, 'letters'],
  ['POST /tasks', { workflowId: 'wf-picnic' }, 400, '"city"'],
  ['POST /tasks', { cwd: '/no/such/place' }, 400, 'no directory'],
  ['POST /tasks', { attachments: [{ uploadId: 'up-1', name: 'a.txt' }] }, 400, 'a.txt'],
  ['POST /tasks', { description: 'x'.repeat(10_000_000) }, 413, 'over 10000000 bytes'],
  ['POST /tasks/nope/cancel', {}, 404, 'no task'],
  ['GET /tasks/%E0', undefined, 400, 'escape'],
  ['GET /diag', undefined, 404, 'no route'],
])('%s with bad input %# is refused with its cause', async (line, body, status, cause) => {
  const [method, path] = line.split(' ')
  expect(await request(method, `/devtask${path}`, body)).toMatchObject({
    status,
    error: expect.stringContaining(cause),
  })
})

test.each([
  [{ name: '..', dataBase64: 'YQ==' }, 'invalid-name'],
  [{ name: 'a', dataBase64: '*' }, 'invalid-payload'],
  [{ name: 'a', dataBase64: '' }, 'empty-file'],
])('the upload %j is refused as %s', async (body, code) => {
  expect(await post('/uploads', body)).toMatchObject({ status: 400, code })
})

// Earlier releases have no login.
test.runIf(dshAtLeast('0.1.2')).each([
  ['GET', '/devtask/tasks'],
  ['POST', '/devtask/tasks'],
  ['GET', '/knj-workflow/meta'],
])('%s %s needs the login', async (method, path) => {
  const response = await fetch(new URL(path, host.url), { method })
  expect([response.status, (await response.json()).code]).toEqual([401, 'login-required'])
})

test("another site's page is refused, and a preview stays in the task's directory", async () => {
  const foreign = await request('POST', '/devtask/tasks', {}, { origin: 'http://example.test' })
  expect(foreign).toMatchObject({ status: 403, code: 'forbidden' })

  const dir = scratchDir()
  mkdirSync(join(dir, 'sub'))
  writeFileSync(join(dir, 'sub', 'big.txt'), 'x'.repeat(300_000))
  symlinkSync(cwd, join(dir, 'link'))
  const id = await create('wf-recipe', { cwd: dir, autoStart: false })
  const show = (path) => get(`/tasks/${id}/file?path=${path}`)
  const big = { name: 'big.txt', size: 300_000, ext: '.txt' }
  expect(await show('sub')).toMatchObject({ isDir: true, entries: [{ ...big, isDir: false }] })
  expect(await show('sub/big.txt')).toMatchObject({ tooLarge: true, meta: big })
  const refused = await Promise.all(['', '..', 'link', 'none'].map(show))
  expect(refused.map(({ status }) => status)).toEqual([400, 400, 400, 404])
})

test("the scheduler's service lists workflows and starts one with files", async () => {
  writeFileSync(join(cwd, 'guests.txt'), 'Ann')
  const service = (method, input) =>
    host.evaluate(
      (ctx, [name, value]) => ctx.get('knjWorkflowScheduler')[name](value),
      [method, input],
    )
  const { id, name, inputs } = samples.picnic
  expect(await service('listWorkflows')).toContainEqual({ id, name, inputs, revision: 1 })
  const attachments = await service('stageAttachments', {
    files: [{ path: join(cwd, 'guests.txt'), name: 'map.txt' }],
  })
  expect(attachments).toEqual([{ uploadId: expect.any(String), name: 'map.txt', size: 3 }])
  const input = {
    workflowId: id,
    cwd,
    pathInputs: { city: 'Bath', guestList: 'guests.txt' },
    attachments,
  }
  const { taskId } = await service('createAndStartScheduledTask', input)
  expect((await untilIdle(taskId)).status).toBe('success')
  expect(agents.prompts('outline')[0]).toContain(
    `${cwd}/guests.txt\nOther files:\n${cwd}/.errand/${taskId}/map.txt`,
  )
  await expect(service('createAndStartScheduledTask', { ...input, cwd: ' ' })).rejects.toThrow(
    'cwd',
  )
})

test('/dev-task starts the first workflow, and shows tasks and workflows', async () => {
  const type = (line) =>
    host.evaluate(
      async (ctx, [typed, dir]) => {
        globalThis.person ??= await ctx.agents.create({
          sessionId: 'session-person',
          meta: { cwd: dir },
        })
        const { signal } = new AbortController()
        return (await ctx.commands.execute(globalThis.person.agent, typed, [], signal)).result.text
      },
      [line, cwd],
    )
  const [, id] = /^Started (\S+)/u.exec(await type("/dev-task new Ann's  --bell 铃"))
  await untilIdle(id)
  expect(agents.prompts('draft')[0]).toContain("for: Ann's  --bell 铃")
  expect(await type(`/dev-task status ${id}`)).toMatch(
    /waiting-human[^]*wf-museum-label[^]*✓ Proofread\n· Lay out/u,
  )
  expect(await type('/dev-task list')).toMatch(
    new RegExp(`${id} +waiting-human +Ann's.*review`, 'u'),
  )
  expect(await type('/dev-task wf')).toMatch(/wf-picnic +Picnic plan +6/u)
  expect(await type('/dev-task')).toContain('/dev-task status <id>')
})

test.each([
  [{ agent: { prompt: 'Count ${{ steps.a.output }}' } }, ['A', 'Count ${a}'], []],
  [{ shell: { run: 'ls' } }, ['A'], [{ action: 'validate', reason: 'KNJ has no "shell" steps.' }]],
])('the assistant adds the step %j, if KNJ can hold it', async (step, prompts, rejected) => {
  const workflow = knj([node('a', 'A')], ['start a', 'a end'])
  const tools = [
    { name: 'add_step', args: { id: 'b', step } },
    { name: 'set', args: { path: ['steps', 'a', 'next'], value: 'b' } },
  ]
  const message = script({ tools }, 'Added.')
  const { status, requestId } = await post('/assist', { workflow, message })
  await call('tasks.wait', { id: requestId, timeout: '2m' })
  const { done, events, result } = await get(`/assist/progress?id=${requestId}&since=1`)
  expect([status, done, events.map(({ kind }) => kind)]).toEqual([
    202,
    true,
    ['log', 'log', 'done'],
  ])
  expect(result).toMatchObject({ reply: 'Added.', rejected, workflow: { id: 'wf' } })
  expect(result.workflow.nodes.flatMap(({ body }) => body?.prompt ?? [])).toEqual(prompts)
  expect((await get('/assist/progress?id=none')).status).toBe(404)
})

test('the routes follow httpPrefix, and go with the row', async () => {
  expect((await get('/models')).models).toContainEqual({
    provider: 'deepseek-official',
    model: 'deepseek-v4-pro',
    label: expect.any(String),
  })
  await host.update({ config: { 'errand-knj-compat': { httpPrefix: 'old/tasks/' } } })
  expect(await request('GET', '/knj-workflow/meta')).toEqual({
    status: 200,
    plugin: 'dsh-knj-workflow',
    prefix: '/old/tasks',
  })
  expect(await request('GET', '/old/tasks/health')).toMatchObject({
    ok: true,
    dataRoot: join(host.home, 'errand'),
  })

  await host.update({ disabled: ['errand-knj-compat'] })
  const answerTo = (path) => host.fetch(path).then(async (got) => [got.status, await got.text()])
  expect(await answerTo('/old/tasks/health')).toEqual(await answerTo('/never/served/health'))
  expect(await host.evaluate((ctx) => ctx.get('knjWorkflowScheduler') === undefined)).toBe(true)
  await expect(call('workflows.convert', { source: '' })).rejects.toThrow('no operation')
})
