/** /flow as a person types it, and the tools as a model calls them. */
import { script } from '@dsh-errand/testkit'
import { beforeAll, beforeEach, expect, test } from 'vitest'
import { ask, project, work } from '../workflow-host.ts'
import { errand, scripted } from './host.ts'

const cwd = project({
  ship: {
    description: 'Ships a thing',
    inputs: { what: {} },
    steps: {
      ok: ask('Ship ${{ inputs.what }}?', { next: 'go' }),
      go: work('go', { give: '${{ brief }}' }),
    },
  },
  quick: { steps: { a: work('a', { give: 'Quick: ${{ brief }}' }) } },
  wide: { steps: { a: { shell: { run: 'true', sandbox: 'danger-full-access' } } } },
  'wide-setup': {
    checkout: { setup: { run: 'true', credentials: ['KEY'] } },
    steps: { a: null },
  },
  broken: 'steps: [',
})
const idIn = (text) => /[\da-f]{8}-[\da-f-]{27}/u.exec(text)[0]

beforeEach(() => {
  scripted.reply = ({ toolResults }) =>
    toolResults.length === 2 ? toolResults.join('\n') : undefined
})
beforeAll(async () => {
  await errand.host.evaluate(async (ctx, dir) => {
    globalThis.person = await ctx.agents.create({
      sessionId: 'session-person',
      meta: { cwd: dir },
    })
  }, cwd)
})

const call = (name, args) => ({ tools: [{ name, args }] })
const type = (line) =>
  errand.host.evaluate(async (ctx, typed) => {
    const { signal } = new AbortController()
    return (await ctx.commands.execute(globalThis.person.agent, typed, [], signal)).result.text
  }, line)
const tool = (name, args = {}) =>
  errand.host.evaluate(
    async (ctx, request) => {
      const { signal } = new AbortController()
      const { agent } = globalThis.person
      const result = await ctx.tools.execute({
        ...request,
        callId: crypto.randomUUID(),
        agent,
        signal,
      })
      return result.content[0].text
    },
    { name, arguments: args },
  )

test('/flow lists, runs, shows, answers and reruns', async () => {
  expect(await type('/flow list')).toMatch(/broken .*Broken at line 1.*ship +ship +Ships a thing/su)
  const id = idIn(await type('/flow run ship --input what="版本 2" Don\'t be late'))
  await errand.questions(id)
  expect(await type(`/flow status ${id}`)).toMatch(/input-required.*Ship 版本 2\?.*yes, no/su)
  expect(await type(`/flow answer ${id} maybe`)).toContain('yes')
  await type(`/flow answer ${id} yes: go on`)
  expect((await errand.settled(id)).output).toBe("Don't be late")
  expect(await type('/flow status --search late')).toContain(id)

  expect(await type(`/flow rerun ${id} go`)).toMatch(/Keeps +ok\nStarts +go/u)
  expect((await errand.call('runs.get', { id })).history).toHaveLength(1)
  const again = idIn(await type(`/flow rerun ${id} go --yes`))
  expect(await errand.settled(again)).toMatchObject({ state: 'completed', continues: id })
})

test('/flow resume offers the edits of a file that was mended', async () => {
  const { id, cwd: dir } = await errand.run({ steps: { a: work('a', { needs: 'never' }) } })
  project({ main: { steps: { a: work('a') } } }, dir)
  expect(await type(`/flow resume ${id}`)).toMatch(/main\.yaml\nAdd --edited/u)
  const resumed = idIn(await type(`/flow resume ${id} --edited`))
  expect((await errand.settled(resumed)).state).toBe('completed')
})

test('/flow pauses, resumes and cancels', async () => {
  const id = idIn(await type('/flow run ship --paused --input what=x'))
  await type(`/flow resume ${id}`)
  await errand.questions(id)
  await type(`/flow pause ${id}`)
  expect(await type(`/flow status ${id}`)).toMatch(/State +paused/u)
  await type(`/flow cancel ${id}`)
  expect((await errand.settled(id)).state).toBe('canceled')
})

test('a model lists, starts and follows a run, and leaves its question to the person', async () => {
  const listed = JSON.parse(await tool('errand_list_workflows'))
  expect(listed.find(({ id }) => id === 'ship').inputs.required).toEqual(['what'])
  const waiting = await tool('errand_start_workflow', {
    id: 'ship',
    brief: 'Now',
    inputs: { what: 'it' },
  })
  expect(waiting).toMatch(/Ship it\?.*Only the person can answer/su)
  const id = idIn(waiting)
  await type(`/flow answer ${id} yes`)
  await errand.settled(id)
  expect(await tool('errand_follow_run', { run: id })).toMatch(/State +completed.*Output +Now/su)
})

test("a model cannot start a project's workflow that leaves the sandbox, and a person can", async () => {
  expect(await tool('errand_start_workflow', { id: 'wide' })).toContain(
    'only a person may start it',
  )
  expect(await tool('errand_start_workflow', { id: 'wide-setup' })).toContain('shell.credentials')
  expect((await errand.settled(idIn(await type('/flow run wide')))).state).toBe('completed')
})

test("an agent step's run is its child, and it can follow no other", async () => {
  const other = (await errand.call('runs.start', { id: 'quick', cwd })).run.id
  const prompt = script(
    call('errand_start_workflow', { id: 'quick', brief: 'nested' }),
    call('errand_follow_run', { run: other }),
  )
  const { task } = await errand.tasks('start', { action: { agent: { prompt } }, cwd })
  expect((await errand.settled(task.id)).output).toMatch(/Quick: nested.*no run \S+ for you/su)
  expect(await errand.tasks('children', task.id)).toMatchObject([{ kind: 'workflow' }])
})

test('the tools go when the plugin is unloaded, and come back with it', async () => {
  const hasTool = () =>
    errand.host.evaluate((ctx) => ctx.tools.get('errand_start_workflow') !== undefined)
  await errand.host.update({ disabled: ['errand-workflow'] })
  expect(await hasTool()).toBe(false)
  await errand.host.update({ disabled: [] })
  expect(await hasTool()).toBe(true)
})
