import { readFileSync, statSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROW, moves, puppetEndpoint, startDshWorld, stateOf } from './world.ts'

let world

beforeAll(async () => {
  const endpoints = { main: puppetEndpoint({ peers: ['*'] }) }
  world = await startDshWorld({ endpoints }, { packages: ['control', 'catalog'] })
})

const statusOf = async (token) => (await world.as(token).post('ListTasks')).status

function type(line) {
  return world.host.evaluate(
    async (ctx, [typed, cwd]) => {
      globalThis.person ??= await ctx.agents.create({ sessionId: 'session-person', meta: { cwd } })
      const { signal } = new AbortController()
      return (await ctx.commands.execute(globalThis.person.agent, typed, [], signal)).result.text
    },
    [line, world.host.cwd],
  )
}

describe('/a2a', () => {
  test('makes, changes and removes an endpoint, with quoted arguments', async () => {
    const made = await type(
      '/a2a endpoints add docs "Answers about our docs" --name "Docs helper" --peer erin',
    )
    expect(made).toMatch(/Endpoint +docs\nName +Docs helper\nDescription +Answers about our docs/u)
    expect(made).toMatch(/Warnings +There is no peer "erin"\.\n +Cannot describe its agent/u)
    expect(await type('/a2a endpoints set docs --access read')).toMatch(
      /Callers +erin\nAccess +read/u,
    )
    expect(await type('/a2a endpoints set docs --access root')).toContain('invalid-endpoint')
    await type('/a2a endpoints disable docs')
    expect(await type('/a2a endpoints')).toMatch(/docs +no +read +erin +catalog/u)
    expect(await type('/a2a endpoints remove docs')).toBe('Removed the endpoint docs.')
    expect(await type('/a2a endpoints test main how are you')).toMatch(/Reply +how are you/u)
    expect(await type('/a2a status')).toContain(world.origin)
    expect(await type('/a2a presets')).toBe('This profile has no presets.')
  })

  test("hands a new token over in a private file, and keeps it out of the session's log", async () => {
    const tokenIn = (text) => /in (.*\.txt)$/mu.exec(text)[1]
    const file = tokenIn(await type('/a2a peers add erin'))
    const token = readFileSync(file, 'utf8')
    expect([await statusOf(token), statSync(file).mode & 0o077]).toEqual([200, 0])
    expect(await type('/a2a peers')).toMatch(/erin +yes +1 +main/u)
    const log = await world.host.evaluate(() => {
      const { session } = globalThis.person.agent
      return JSON.stringify(session.snapshotEvents?.() ?? session.events)
    })
    expect(log).toContain('erin')
    expect(log).not.toContain(token)
    const rotated = readFileSync(tokenIn(await type('/a2a peers rotate erin')), 'utf8')
    expect([await statusOf(token), await statusOf(rotated)]).toEqual([401, 200])
    expect(await type('/a2a peers disable erin')).toBe('The peer erin is disabled.')
    expect(await statusOf(rotated)).toBe(403)
    await type('/a2a peers enable erin')
    expect(await statusOf(rotated)).toBe(200)
    await type('/a2a peers revoke erin')
    expect(await statusOf(rotated)).toBe(401)
    expect(await type('/a2a audit --kind peer')).toMatch(/peer\.revoked +- +erin/u)
  })

  test("shows and cancels peers' tasks and contexts", async () => {
    const alice = world.as('alice')
    const slow = [{ text: 'Slow work' }, ...moves({ wait: 'never' })]
    const first = await alice.start(slow, { contextId: 'my context' })
    const second = await alice.start(slow, { contextId: 'my context' })
    expect(await type('/a2a tasks --context "my context"')).toMatch(`${first.id}  working`)
    expect(await type(`/a2a tasks show ${first.id}`)).toMatch(/Peer +alice[^]*Brief +Slow work/u)
    expect(await type('/a2a contexts --peer alice')).toMatch(/my context +main +alice +2 +2/u)
    expect(await type(`/a2a tasks cancel ${second.id}`)).toBe('The task is canceled.')
    expect(await type('/a2a contexts cancel "my context"')).toBe('Tasks canceled: 1')
    await expect.poll(async () => stateOf(await alice.get(first.id))).toBe('TASK_STATE_CANCELED')
  })

  test('is gone once the server is unloaded', async () => {
    const names = () =>
      world.host.evaluate((ctx) =>
        ctx.commands.list(globalThis.person.agent).map(({ name }) => name),
      )
    expect(await names()).toContain('a2a')
    await world.host.update({ disabled: [ROW] })
    expect(await names()).not.toContain('a2a')
  })
})
