import { scratchDir, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeEach, expect } from 'vitest'
import { SAMPLES } from './graphs.ts'

export const PACKAGES = [
  'task-store',
  'tasks',
  'control',
  'executor-agent',
  'executor-shell',
  'workflow',
  'knj-compat',
]

/** How each stage's prompt begins in the samples, with what its agent answers. */
const STAGES = {
  collect: ['List the seeds'],
  group: ['Group the offered'],
  leaflet: ['Write a one-page'],
  outline: ['Outline a picnic', { guests: 12, theme: 'autumn' }],
  venue: ['Pick a park', { name: 'Bute Park' }],
  budget: ['Estimate the cost', { total: 80 }],
  menu: ['Suggest food'],
  invite: ['Draft an invitation', { text: 'Come along' }],
  plan: ['Write the plan', { planFile: 'plan.md' }],
  classify: ['How long is', { size: 'small' }],
  glossary: ['List the cooking', { terms: ['fold'] }],
  translate: ['Translate into'],
  check: ['Do the quantities', { passed: true }],
  repair: ['Correct these'],
  draft: ['Write an 80-word'],
  proofread: ['Proofread', { label: 'label.md' }],
  polish: ['Make only the'],
  publish: ['Lay out'],
}

export const FAILS = { error: { status: 401 } }
export const gives = (args) => ({ tools: [{ name: 'submit_result', args }] })

export const statuses = (task) =>
  Object.fromEntries(task.stageStates.map(({ id, status }) => [id, status]))

/** Real DSH with the samples imported, driven through the `/devtask` routes, with a model that knows the samples. */
export async function startSampleHost(packages = []) {
  const agents = {
    /** Each stage that an agent was given, in order, with its prompt. */
    asked: [],
    /** By stage: the next replies, in place of the usual one. */
    replies: {},
    order: () => agents.asked.map(({ stage }) => stage),
    prompts: (wanted) =>
      agents.asked.flatMap(({ stage, prompt }) => (stage === wanted ? prompt : [])),
  }
  const model = await startModel({
    handler({ prompt }) {
      const [stage, [, data] = []] =
        Object.entries(STAGES).find(([, [opening]]) => prompt.includes(opening)) ?? []
      if (!stage) return undefined
      agents.asked.push({ stage, prompt })
      return agents.replies[stage]?.shift() ?? (data ? gives(data) : `The ${stage}.`)
    },
  })
  const host = await startHost({
    profile: 'web',
    packages: [...PACKAGES, ...packages],
    model,
  })

  async function request(method, path, body, headers = {}) {
    const text = typeof body === 'string' ? body : JSON.stringify(body)
    const response = await host.fetch(path, {
      method,
      headers,
      ...(text && { body: text }),
    })
    return { status: response.status, ...(await response.json()) }
  }
  const get = (path) => request('GET', `/devtask${path}`)
  const call = (name, input = {}) =>
    host.evaluate((ctx, [op, value]) => ctx.errandControl.call(op, value), [name, input])
  const post = (path, body) => request('POST', `/devtask${path}`, body)

  const cwd = scratchDir()
  const first = await call('workflows.import', { path: SAMPLES })
  afterAll(() => model.close())
  beforeEach(() => void Object.assign(agents, { asked: [], replies: {} }))

  /** The task, once it has stopped running. */
  async function untilIdle(id) {
    const { task } = await get(`/tasks/${id}`)
    if (task.status !== 'running') return task
    await call('tasks.wait', { id: task.runId, timeout: '2m' })
    return (await get(`/tasks/${id}`)).task
  }

  async function create(workflowId, more = {}) {
    const { task, ...rest } = await post('/tasks', {
      workflowId,
      cwd,
      description: 'A brief',
      ...more,
    })
    expect(rest).toEqual({ status: 200 })
    return task.id
  }
  const run = async (workflowId, more = {}) => untilIdle(await create(workflowId, more))
  const upload = (name, text) =>
    post('/uploads', { name, dataBase64: Buffer.from(text).toString('base64') })

  return {
    host,
    model,
    agents,
    cwd,
    first,
    call,
    request,
    get,
    post,
    upload,
    create,
    run,
    untilIdle,
  }
}
