import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import {
  dshAtLeast,
  freePort,
  scratchDir,
  script,
  startHost,
  startModel,
} from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { commit, git, newClones, newRepo } from '../../workflow/tests/repo.ts'
import { deliverTo, ON_PUSH, PUSH, SECRET } from './git-host.ts'
import { RARELY, saveWorkflowIn, schedulesOf, WAIT } from './host.ts'

const examples = fileURLToPath(new URL('../../../examples/workflows', import.meta.url))
const counted = (inputs) => ({ workflow: { id: 'counted', inputs } })

let host, model, cwd, port, schedules

/** Plays the reviewers of the example. */
function reviewer({ prompt }) {
  const added = [...prompt.matchAll(/^\+(\w+)$/gmu)].map(([, line]) => line).join(' ')
  if (prompt.includes('Review this change for'))
    return JSON.stringify({ findings: [{ file: 'a.txt', severity: 'nit', problem: added }] })
  if (prompt.includes('Merge these findings')) return /"problem": ?"([^"]*)"/u.exec(prompt)[1]
  return undefined
}

const saveWorkflow = (id, text) => saveWorkflowIn(cwd, id, text)

beforeAll(async () => {
  cwd = scratchDir({ outsideTemp: true })
  port = await freePort()
  model = await startModel({ handler: reviewer })
  const executors = ['executor-agent', 'executor-shell', 'workflow', 'a2a-client']
  host = await startHost({
    model,
    env: { HOOK_SECRET: SECRET },
    packages: ['task-store', 'tasks', 'catalog', 'control', 'listener', 'scheduler', ...executors],
    config: {
      'errand-workflow': { dirs: [examples] },
      'errand-listener': { listen: { port } },
    },
  })
  schedules = schedulesOf(host)
  await host.evaluate(async (ctx, dir) => {
    globalThis.person = await ctx.agents.create({ sessionId: 'session-person', meta: { cwd: dir } })
  }, cwd)
})

afterAll(() => model.close())

const create = (id, definition) => schedules.call('create', { id, definition })

describe('a schedule of a workflow', () => {
  test('reviews each commit once, as the manual sets it up', async () => {
    const repo = newRepo()
    const workflow = { id: 'nightly-review', inputs: { since: '${{ last.output.head }}' } }
    expect((await create('nightly', { ...RARELY, cwd: repo, workflow })).error).toBeUndefined()
    const night = async (...words) => {
      for (const word of words) commit(repo, { [`${word}.txt`]: `${word}\n` })
      return schedules.run('nightly')
    }
    expect((await night('first', 'second')).task.output.review).toBe('second')
    const second = await night('fourth', 'third')
    expect(second.task.output.review).toBe('fourth third')
    expect(second.tokens).toBeGreaterThan(0)
    const quiet = await night()
    expect([quiet.task.output.review, quiet.tokens]).toEqual([
      expect.stringContaining('There are no changes'),
      0,
    ])
  })

  test('reviews the commits that someone else has pushed, by night or by their ids', async () => {
    const { theirs, clone } = newClones()
    const repo = clone()
    const push = (word) => {
      const id = commit(theirs, { [`${word}.txt`]: `${word}\n` })
      git(theirs, 'push', '-q', 'origin', 'main')
      return id
    }
    const review = async (id, workflow) => {
      await create(id, { ...RARELY, cwd: repo, workflow })
      return (await schedules.run(id)).task.output
    }
    const since = '${{ last.output.head }}'
    push('first')
    expect((await review('theirs', { id: 'nightly-review', inputs: { since } })).review).toBe(
      'first',
    )
    const before = push('second')
    expect((await schedules.run('theirs')).task.output).toEqual({ review: 'second', head: before })

    const after = push('third')
    const inputs = { since: before, until: after }
    expect((await review('pushed', { id: 'nightly-review', inputs })).review).toBe('third')
    const range = `${after}..${push('fourth')}`
    expect(await review('range', { id: 'code-review', inputs: { range } })).toBe('fourth')
  })
})

describe('a schedule of an agent', () => {
  test('keeps one conversation only if it says so', async () => {
    const sessions = async (id, more) => {
      await create(id, { ...RARELY, cwd, agent: { prompt: `Check in as ${id}.` }, ...more })
      await schedules.run(id)
      await schedules.run(id)
      const asked = model.requests.filter(({ prompt }) => prompt.includes(`Check in as ${id}.`))
      return [asked.length, new Set(asked.map(({ sessionId }) => sessionId)).size]
    }
    expect(await sessions('fresh')).toEqual([2, 2])
    expect(await sessions('chatty', { conversation: 'continue' })).toEqual([2, 1])
  })

  test("a webhook's payload is text to the agent, who cannot write or run anything", async () => {
    const agent = { prompt: '${{ event }}: ${{ payload.head_commit.message }}' }
    await create('push', { webhook: ON_PUSH, agent })
    await host.evaluate((ctx) => ctx.errandListener.address())
    const body = new URLSearchParams({ payload: JSON.stringify(PUSH) }).toString()
    expect(await deliverTo(port, { body })).toEqual([202, 'accepted'])
    expect((await schedules.ended('push', 1)).task.output).toBe(
      `Echo: push: ${PUSH.head_commit.message}`,
    )
    const { tools } = model.requests.at(-1)
    expect(tools).toContain('read')
    expect(tools.filter((name) => ['bash', 'write', 'cron_propose'].includes(name))).toEqual([])
  })

  test('has tool approvals refused, unless it says to ask', async () => {
    const args = {
      command: 'true',
      description: 'Leave the sandbox',
      sandbox_permissions: 'danger-full-access',
      justification: 'It is needed.',
    }
    const agent = { prompt: script({ tools: [{ name: 'bash', args }] }, 'Went on.') }
    await create('unattended', { ...RARELY, cwd, agent })
    expect((await schedules.run('unattended')).task.output).toBe('Went on.')

    await create('attended', { ...RARELY, cwd, agent, approvals: 'ask' })
    const { entry } = await schedules.call('run', { id: 'attended' })
    await expect
      .poll(async () => (await schedules.history('attended'))[0].outcome)
      .toBe('input-required')
    expect(await schedules.run('attended')).toMatchObject({ reason: 'waiting-for-person' })
    expect(host.output).toContain('its last task still waits for a person')
    await schedules.operate('tasks.answer', { id: entry.task, choice: 'deny' })
    expect((await schedules.ended('attended', entry.n)).outcome).toBe('completed')
  })
})

describe('saving', () => {
  test.each([
    [{ cron: '0 0 30 2 *', ...WAIT }, 'never'],
    [{ cron: '@daily', zone: 'Asia/Beijing', ...WAIT }, 'Asia/Beijing'],
    [{ at: '2020-01-01 09:00', ...WAIT }, 'past'],
    [{ ...RARELY, workflow: { id: 'absent' } }, 'absent'],
    [{ ...RARELY, workflow: { id: 'fix-bug', inputs: { tset: 'x' } } }, 'tset'],
    [{ ...RARELY, workflow: { id: 'triage' } }, 'is required'],
    [{ ...RARELY, shell: { run: 'echo ${{ slot }}' } }, 'takes no expressions'],
    [{ ...RARELY, brief: '${{ payload.ref }}', ...WAIT }, 'payload'],
    [{ ...RARELY, cwd: '/no/such/folder', ...WAIT }, '/no/such/folder'],
    [{ ...RARELY, overlapp: 'queue', ...WAIT }, 'overlapp'],
    [{ ...RARELY, email: {} }, 'no executor for "email"'],
  ])('%j is refused with the cause', async (definition, cause) => {
    expect((await create('refused', definition)).error.message).toContain(cause)
    expect((await schedules.call('get', { id: 'refused' })).error.code).toBe('schedule-not-found')
  })

  describe('an action that would fail at every firing', () => {
    beforeAll(() => {
      const inputs = `{ n: { type: number }, size: { choices: [s, m], default: s } }`
      saveWorkflow('counted', `inputs: ${inputs}\nsteps: { a: {} }\n`)
      saveWorkflow('nested', 'steps: { a: { workflow: { id: counted, inputs: { n: abc } } } }\n')
      saveWorkflow('preset', 'steps: { a: { agent: { prompt: Hi, preset: nobody } } }\n')
    })
    const offering = (action) => ({ agent: { actions: { go: { description: 'Go', action } } } })

    test.each([
      [counted({ n: 'abc' }), 'must be a number'],
      [counted({ n: '${{ 1 }}', size: 'xl' }), 'one of s, m'],
      [counted({ n: 1, sise: '${{ slot }}' }), 'no input "sise"'],
      [{ ...counted({}), data: { n: 'abc' } }, 'must be a number'],
      [{ ...counted({ n: 1 }), data: [1] }, 'must be an object'],
      [{ ...counted({}), files: ['a.txt'] }, '"n" is required'],
      [{ workflow: { id: 'nested' } }, 'nested.yaml:1:'],
      [{ workflow: { id: 'preset' } }, 'no agent preset "nobody"'],
      [{ a2a: { remote: 'nobody', message: '${{ slot }}' } }, 'no remote "nobody"'],
      [{ agent: { preset: 'nobody' } }, 'no agent preset "nobody"'],
      [{ agent: { preset: 'nobody', maxTokens: '${{ 5 }}' } }, 'no agent preset "nobody"'],
      [{ agent: { skill: 'juggling' } }, 'no skill "juggling"'],
      [{ agent: { output: { type: 'objct' } } }, 'not a valid JSON Schema'],
      [offering({ a2a: { remote: 'nobody' } }), 'no remote "nobody"'],
      [offering(counted({ n: 'abc' })), 'must be a number'],
    ])('%j is refused', async (action, cause) => {
      expect((await create('refused', { ...RARELY, cwd, ...action })).error.message).toContain(
        cause,
      )
    })

    test.each([
      counted({ n: '3' }),
      counted({ n: '${{ last.output }}' }),
      counted('${{ last.output }}'),
      { ...counted({ n: 1 }), data: { n: 'overridden' } },
      { ...counted({}), data: '${{ last.output }}' },
      { a2a: { remote: '${{ last.output }}' } },
      { agent: { preset: '${{ last.output }}', skill: 'juggling' } },
      offering(counted({})),
    ])('%j is not one', async (action) => {
      const { schedule } = await create('accepted', { ...RARELY, cwd, ...action })
      expect(schedule.problem).toBeNull()
      await schedules.call('delete', { id: 'accepted' })
    })
  })
})

describe('in chat', () => {
  const type = (line) =>
    host.evaluate(async (ctx, typed) => {
      const { signal } = new AbortController()
      return (await ctx.commands.execute(globalThis.person.agent, typed, [], signal)).result.text
    }, line)
  const tool = (name, args) =>
    host.evaluate(
      async (ctx, call) => {
        const { signal } = new AbortController()
        const { agent } = globalThis.person
        const result = await ctx.tools.execute({ ...call, callId: 'call-1', agent, signal })
        return result.content[0].text
      },
      { name, arguments: args },
    )

  test('/cron makes, edits, runs, pauses and deletes a schedule', async () => {
    const added = await type(`/cron add tidy --cron '0 9 29 2 ?' --zone UTC --shell 'echo "a b"'`)
    expect(added).toMatch(/At 09:00.*February.*-02-29 09:00/su)
    expect(await type('/cron edit tidy --set overlap=queue')).toMatch(/echo.*queue/su)
    expect(await type('/cron run tidy')).toContain('Started the task')
    const { task } = await schedules.ended('tidy', 1)
    expect([task.output.stdout, task.cwd]).toEqual(['a b\n', cwd])
    expect(await type('/cron history tidy')).toMatch(/manual.*completed/u)
    await type('/cron pause tidy')
    expect(await type('/cron list tidy')).toMatch(/tidy.*paused.*completed/u)
    await type('/cron delete tidy')
    expect(await type('/cron show tidy')).toContain('There is no schedule tidy')
    expect(await type('/cron preview 30 2 * * 1 --zone UTC')).toMatch(/Monday.*星期一/su)
  })

  // Earlier releases keep a session in one directory.
  test.runIf(dshAtLeast('0.2.1'))('a schedule works where the session has moved to', async () => {
    const moved = join(cwd, 'moved')
    mkdirSync(moved)
    const moveTo = (path) =>
      host.evaluate((ctx, to) => ctx.workingDirectory.set(globalThis.person.agent, to), path)
    await moveTo(moved)
    onTestFinished(() => moveTo(cwd))
    await type(`/cron add moved --cron '${RARELY.cron}' --shell pwd`)
    expect((await schedules.run('moved')).task.output.stdout).toBe(`${moved}\n`)

    const proposal = { id: 'there', description: 'Wait', ...RARELY, action: WAIT }
    const [, id] = /errand tasks answer (\S+)/u.exec(await tool('cron_propose', proposal))
    await schedules.operate('tasks.wait', { id })
    const [question] = await host.evaluate((ctx, root) => ctx.errandTasks.questions({ root }), id)
    expect(JSON.stringify(question.detail)).toContain(moved)
    await schedules.operate('tasks.answer', { id, choice: 'decline' })
  })

  test.each([
    ['create', true],
    ['decline', false],
  ])("a model's proposal waits for the operator, who says %s", async (choice, exists) => {
    const id = `proposed-${choice}`
    const action = { agent: { prompt: 'Look at the logs.' } }
    const told = await tool('cron_propose', { id, description: 'Logs', ...RARELY, action })
    const [, question] = /errand tasks answer (\S+)/u.exec(told)
    expect(await tool('cron_list', { search: id })).toBe('No schedules.')

    await schedules.operate('tasks.wait', { id: question })
    await schedules.operate('tasks.answer', { id: question, choice })
    await expect
      .poll(() => host.evaluate((ctx) => ctx.errandStore.records('schedule-proposals')))
      .toEqual([])
    expect((await tool('cron_list', { search: id })).includes(id)).toBe(exists)
  })
})
