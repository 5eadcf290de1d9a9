/** Three hosts behind a round-robin proxy carry 500 tasks and runs, through every kind of fault. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isFinished } from '@dsh-errand/plugin-kit'
import { hasPostgres, scratchDir, startModel, startPostgres } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { stringify } from 'yaml'
import { campaignSize, isFullSize } from './size.ts'
import * as cluster from './support/cluster.ts'

const TASKS = campaignSize({ quick: 0, full: 500 })
const HEARTBEAT_MS = 10_000
const WORDS = 30

const WORKFLOWS = {
  fan: {
    first: { chore: { ms: 300 }, next: 'each' },
    each: { forEach: { in: '[1, 2, 3]', concurrency: 2 }, chore: { ms: 200 }, next: 'nap' },
    nap: { wait: { for: '1s' }, next: 'last' },
    last: { chore: {} },
  },
  build: {
    compile: { shell: { run: 'echo built' }, retry: { attempts: 1 }, next: 'report' },
    report: { agent: { prompt: 'Report.' }, next: 'last' },
    last: { chore: {} },
  },
  gated: {
    first: { chore: { ms: 100 }, next: 'ask' },
    ask: { human: { question: 'Go?', choices: ['go'], ask: 'caller' }, next: 'last' },
    last: { chore: {} },
  },
}
const STEPS = { fan: 6, build: 3, gated: 3 }
const MIX = ['fan', 'chat', 'fan', 'gated', 'chat', 'words', 'fan', 'build', 'quick', 'endless']

const PATIENCE = { timeout: 180_000, interval: 250 }
const until = (check) => vi.waitUntil(check, PATIENCE)
const insistOn = (member, ...call) => vi.waitFor(() => member.call(...call), PATIENCE)

function configOf() {
  const dir = scratchDir()
  const skills = {
    quick: { chore: { ms: 500 } },
    words: { chore: { words: WORDS } },
    endless: { chore: { ms: 3_600_000 } },
  }
  for (const [id, steps] of Object.entries(WORKFLOWS)) {
    writeFileSync(join(dir, `${id}.yaml`), stringify({ version: 1, steps, output: '${{ brief }}' }))
    skills[id] = { workflow: { id } }
  }
  for (const [id, skill] of Object.entries(skills)) skill.description = id
  return {
    'errand-workflow': { dirs: [dir] },
    'errand-scheduler': {
      history: 5000,
      schedules: { beat: { every: '2s', missed: 'all', overlap: 'allow', chore: {} } },
    },
    'errand-a2a-server': {
      limits: { requestsPerMinute: 0, running: 0 },
      push: { allow: ['127.0.0.1'], timeout: '3s' },
      endpoints: { main: { name: 'Main', anonymous: true, skills } },
    },
  }
}

describe.skipIf(!hasPostgres('the cluster campaign'))('a cluster under faults', () => {
  const chores = cluster.choreLog()
  const sent = []
  const streams = []
  const takeovers = []
  let refusals = 0
  let model, postgres, members, proxy, hook, trees, history, orphan

  /** As a caller would: the same request again, and so to the next host, until one answers. */
  async function insist(method, params) {
    for (;;) {
      try {
        return await cluster.rpc(proxy.url, method, params, { signal: AbortSignal.timeout(5000) })
      } catch (error) {
        if (/^(?!503)\d{3} /.test(error.message)) throw error
        refusals += 1
        await sleep(500)
      }
    }
  }

  async function reach(id, state) {
    while ((await insist('GetTask', { id })).status.state !== state) await sleep(1000)
  }

  /** Reads a few updates from each host in turn. A host that freezes is given up on. */
  async function hop(id) {
    const stream = { id, updates: [], hosts: new Set() }
    streams.push(stream)
    const isOver = () =>
      /COMPLETED|FAILED/.test(stream.updates.at(-1)?.result.statusUpdate?.status.state)
    for (let connections = 1; !isOver(); connections += 1) {
      const last = stream.updates.at(-1)?.id ?? '1'
      const options = { headers: { 'last-event-id': last }, signal: AbortSignal.timeout(3000) }
      try {
        const response = await cluster.post(proxy.url, 'SubscribeToTask', { id }, options)
        // The updates of one position are taken together, and only the last of them has its id.
        const pending = []
        let count = 0
        for await (const event of cluster.eventsOf(response)) {
          if (event.result.task) continue
          pending.push(event)
          if (event.id === undefined) continue
          stream.updates.push(...pending.splice(0))
          stream.hosts.add(response.headers.get('x-host'))
          if (++count === Math.min(connections, 8)) break
        }
      } catch {
        refusals += 1
        await sleep(500)
      }
      await sleep(100)
    }
  }

  const withWebhook = (message) => ({
    message,
    configuration: { returnImmediately: true, taskPushNotificationConfig: { url: hook.url } },
  })

  async function carry(n) {
    const kind = MIX[n % MIX.length]
    const text = `task ${n}`
    const configuration = { returnImmediately: true }
    const message = cluster.message(text, kind === 'chat' ? {} : { metadata: { skill: kind } })
    const { task } = await insist('SendMessage', withWebhook(message))
    sent.push({ id: task.id, kind, text })
    if (kind === 'words') await hop(task.id)
    if (kind === 'endless') await insist('CancelTask', { id: task.id })
    if (kind !== 'gated') return
    await reach(task.id, 'TASK_STATE_INPUT_REQUIRED')
    await insist('SendMessage', {
      message: cluster.message('go', { taskId: task.id }),
      configuration,
    })
  }

  /** Times how long a turn of the host's takes to begin on another, after `fault`. */
  async function strike({ name, call }, fault) {
    const start = { action: { chore: { ms: 3_600_000 } } }
    const startsOf = (id) => chores.read().filter(({ task }) => task === id)
    let id
    do {
      if (id) await call('tasks.cancel', { id })
      id = (await call('tasks.start', start)).task.id
      await until(() => startsOf(id).length > 0)
    } while (startsOf(id).at(-1).host !== name)
    const at = Date.now()
    await fault()
    const elsewhere = () => startsOf(id).find((one) => one.at >= at && one.host !== name)
    await until(elsewhere)
    takeovers.push(elsewhere().at - at)
    await insistOn(
      members.find((member) => member.name === elsewhere().host),
      'tasks.cancel',
      { id },
    )
  }

  const kill = async (member) => {
    await strike(member, () => member.host.kill())
    await member.host.restart()
  }
  /** It dies in the middle of a push, and never comes back. */
  const lose = async (member) => {
    const held = hook.holdNext('orphan')
    const message = cluster.message('orphan', { metadata: { skill: 'quick' } })
    const send = () => cluster.rpc(member.url, 'SendMessage', withWebhook(message))
    orphan = (await vi.waitFor(send, PATIENCE)).task.id
    await held
    await strike(member, () => member.host.kill())
  }
  const freeze = async (member) => {
    await strike(member, () => process.kill(member.host.pid, 'SIGSTOP'))
    process.kill(member.host.pid, 'SIGCONT')
  }
  const outage = async (how, ms) => {
    await postgres.stop(how)
    await sleep(ms)
    await postgres.start()
    for (const member of members) await insistOn(member, 'hosts.list')
  }

  /** Every root with its descendants, each with its log. */
  const readTrees = ({ host }) =>
    host.evaluate(async (ctx) => {
      const tasks = ctx.errandTasks
      const read = async (task) => ({
        ...task,
        log: (await tasks.events(task.id)).map(({ event }) => event),
        children: await Promise.all((await tasks.children(task.id)).map(read)),
      })
      const all = []
      for (const root of (await tasks.list({ limit: 5000 })).tasks) all.push(await read(root))
      return all
    })

  beforeAll(async () => {
    model = await startModel({
      handler: ({ messages }) => /task \d+/.exec(JSON.stringify(messages))?.[0],
    })
    postgres = await startPostgres({ fsync: 'on' })
    const url = await postgres.createDatabase()
    const options = {
      model,
      env: chores.env,
      config: configOf(),
      store: { heartbeat: HEARTBEAT_MS },
    }
    members = await Promise.all(
      ['a', 'b', 'c'].map((name) => cluster.joinCluster(name, url, options)),
    )
    proxy = await cluster.startRoundRobin(members)
    hook = await cluster.startWebhook()

    const [a, b, c] = members
    const faults = [
      () => kill(a),
      () => freeze(b),
      () => outage('crash', 2000),
      () => c.host.restart(),
      () => kill(b),
      () => outage('fast', HEARTBEAT_MS + 2000),
      () => freeze(a),
      () => lose(c),
    ]
    // Each fault strikes a second into a wave of tasks, which goes on arriving meanwhile.
    const callers = []
    for (const [index, fault] of faults.entries()) {
      const wave = async () => {
        while (callers.length < (TASKS * (index + 1)) / faults.length) {
          callers.push(carry(callers.length))
          await sleep(callers.length % 10 === 0 ? 800 : 20)
        }
      }
      await Promise.all([wave(), sleep(1000).then(fault)])
    }
    await Promise.all(callers)
    await insistOn(a, 'schedules.pause', { id: 'beat' })
    const states = ['queued', 'working', 'input-required']
    const unfinished = async () => (await a.call('tasks.list', { states, limit: 5 })).tasks
    await vi.waitFor(async () => expect(await unfinished()).toEqual([]), PATIENCE)
    trees = await readTrees(a)
    history = await a.host.evaluate((ctx) => ctx.errandStore.records('schedule-history'))
    const recovered = chores.read().filter(({ reason }) => reason === 'recovered').length
    console.log({ takeoverMs: takeovers, recovered, refusals })
  })
  afterAll(async () => {
    proxy?.close()
    hook?.close()
    await Promise.all((members ?? []).map(({ host }) => host.kill()))
    await model?.close()
  })

  const flat = (tasks) => tasks.flatMap((task) => [task, ...flat(task.children)])

  test('every acknowledged task exists once, and ends once, as it should', () => {
    const served = trees.filter(({ id, labels }) => labels.endpoint === 'main' && id !== orphan)
    const expected = sent.map(({ id, kind, text }) => {
      const words = Array.from({ length: WORDS }, (_, word) => `${word} `).join('')
      const output = { words, endless: null }[kind]
      const state = kind === 'endless' ? 'canceled' : 'completed'
      return [
        id,
        {
          state,
          output: output === undefined ? text : output,
          error: null,
          steps: STEPS[kind] ?? 0,
        },
      ]
    })
    const found = served.map(({ id, state, output, error, children }) => [
      id,
      { state, output, error, steps: children.length },
    ])
    expect(found).toHaveLength(TASKS)
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected))
    const endsOddly = ({ log }) =>
      log.findIndex((event) => event.type === 'state' && isFinished(event)) !== log.length - 1
    expect(flat(trees).filter(endsOddly)).toEqual([])
  })

  test('no finished step runs again, though interrupted ones do', () => {
    const endedAt = new Map(flat(trees).map(({ id, changedAt }) => [id, changedAt]))
    const starts = chores.read()
    expect(starts.filter(({ task, at }) => !(at <= endedAt.get(task)))).toEqual([])
    const fresh = starts.filter(({ reason }) => reason === 'started').map(({ task }) => task)
    expect(new Set(fresh).size).toBe(fresh.length)
    // Each takeover interrupts one. Only a full load is sure to have others under way then.
    const interrupted = takeovers.length + Number(isFullSize)
    expect(starts.length - fresh.length).toBeGreaterThanOrEqual(interrupted)
    expect(new Set(starts.map(({ host }) => host)).size).toBe(3)
  })

  test('each slot of the schedule fires once', () => {
    const slots = trees
      .filter(({ labels }) => labels.schedule === 'beat')
      .map(({ key }) => Date.parse(key))
      .toSorted((one, other) => one - other)
    expect(slots.length).toBeGreaterThan(20)
    // This schedule catches up on all that it has missed, so no fault is a cause to skip a slot.
    const entries = history.map(({ value }) => value)
    // Only the pause that ends the campaign drops a slot, if one comes due just then.
    const isAtPause = ({ reason, slot }) => reason === 'paused' && slot > slots.at(-1)
    expect(entries.filter((entry) => entry.outcome === 'skipped' && !isAtPause(entry))).toEqual([])
    expect(slots).toEqual(slots.map((_, index) => slots[0] + 2000 * index))
    expect(entries.flatMap(({ task, slot }) => (task ? slot : []))).toEqual(slots)
  })

  test("every task's ending is pushed, also those of a host that is dead", async () => {
    const stateOf = (body) => (body?.statusUpdate ?? body?.task)?.status.state
    const ending = (kind) => (kind === 'endless' ? 'TASK_STATE_CANCELED' : 'TASK_STATE_COMPLETED')
    const unpushed = () =>
      [...sent, { id: orphan }].filter(
        ({ id, kind }) => stateOf(hook.pushed(id).at(-1)) !== ending(kind),
      )
    await expect.poll(unpushed, PATIENCE).toEqual([])
  })

  test('a stream that goes from host to host is the same as one read in one piece', async () => {
    expect(streams).toHaveLength(TASKS / MIX.length)
    for (const { id, updates } of streams) {
      const options = { headers: { 'last-event-id': '1' } }
      const response = await cluster.post(members[0].url, 'SubscribeToTask', { id }, options)
      expect(updates).toEqual((await Array.fromAsync(cluster.eventsOf(response))).slice(1))
    }
    expect(streams.filter(({ hosts }) => hosts.size > 1).length).toBeGreaterThan(streams.length / 2)
  })

  test('takeover takes at most the heartbeat and 5 seconds', () => {
    expect(takeovers).toHaveLength(5)
    expect(Math.max(...takeovers)).toBeLessThanOrEqual(HEARTBEAT_MS + 5000)
  })

  test('no host reports anything but the outages', () => {
    const lines = members.flatMap(({ host }) => host.output.match(/^errand-.*/gm))
    const expected =
      /listening on|cannot be used just now|answers again|waiting for the service|Cannot describe/
    expect([...new Set(lines.filter((line) => !expected.test(line)))]).toEqual([])
  })
})
