import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, script, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { isLong } from '../size.ts'
import { limitFiles, noDiskFaults, ordinaryDsh, setWritable } from './disk.ts'
import { resultOf, startSite } from './site.ts'

const FILE = [{ raw: btoa('Some text.'), filename: 'note.txt', mediaType: 'text/plain' }]
const workflows = { count: { steps: { count: { shell: { run: 'echo counted' } } } } }
const tick = { every: '1s', missed: 'all', overlap: 'allow', wait: { for: '1ms' } }
const log = join(scratchDir(), 'stderr')
let model, site

/** Gives a way to read what the host tells its operator from now on. */
function listen() {
  const from = site.host.output.length
  return () => site.host.output.slice(from)
}

async function expectWorking() {
  expect(resultOf(await site.peer.send([{ text: 'Back?' }, ...FILE]))).toContain('Some text.')
  const brief = { text: 'long '.repeat(2000) }
  expect(await site.run({ workflow: { id: 'count' } }, { brief })).toMatchObject({
    output: { stdout: 'counted\n' },
  })
}

describe.skipIf(noDiskFaults)('a disk', () => {
  beforeAll(async () => {
    model = await startModel()
    site = await startSite({ model, workflows, profile: 'web', dsh: ordinaryDsh(log) })
  })
  afterAll(async () => {
    await site.host.stop()
    await model.close()
  })

  test('that fills refuses new work by name, and loses none of the work under way', async () => {
    const { host, peer, operate } = site
    await operate('schedules.create', { id: 'tick', definition: tick })
    const prompt = script({ hold: 'full', text: 'Done.' })
    const agent = await peer.send(prompt, {}, { returnImmediately: true })
    await model.held('full')
    const gate = join(site.cwd, 'gate')
    const run = 'echo ran >> runs; until [ -e gate ]; do sleep 0.1; done; echo passed'
    const command = await site.start({ shell: { run } })
    await expect.poll(() => existsSync(join(site.cwd, 'runs'))).toBe(true)

    const told = listen()
    limitFiles(host.pid, 0)
    onTestFinished(() => limitFiles(host.pid, 'unlimited'))
    model.release('full')
    writeFileSync(gate, '')
    await expect(peer.send('Refused')).rejects.toMatchObject({ status: 503 })
    await expect(peer.send(FILE)).rejects.toMatchObject({ status: 503 })
    for (const [name, input, code] of [
      ['tasks.start', { action: { wait: { for: '1ms' } } }, 'store-unavailable'],
      ['tasks.cancel', { id: command }, 'store-unavailable'],
      ['schedules.create', { id: 'other', definition: tick }, 'catalog-unavailable'],
      ['runs.upload', { name: 'note.txt', base64: FILE[0].raw }, 'disk-unavailable'],
    ]) {
      const message = expect.stringContaining('has room')
      await expect(operate(name, input), name).rejects.toMatchObject({ code, message })
    }
    expect(await peer.rpc('ListTasks', {})).toMatchObject({ tasks: [{ id: agent.id }] })
    await expect.poll(told).toContain(`task ${agent.id} waits to save its session`)

    limitFiles(host.pid, 'unlimited')
    const freed = Date.now()
    expect(await site.settled(agent.id)).toMatchObject({ output: 'Done.', attempt: 1 })
    expect(await site.settled(command)).toMatchObject({ output: { stdout: 'passed\n' } })
    expect(readFileSync(join(site.cwd, 'runs'), 'utf8')).toBe('ran\n')
    expect(model.requests).toHaveLength(1)
    const reports = () => told().match(/^errand-task-store: .*/gmu)
    // They come by another pipe than the answers.
    await expect.poll(() => reports().at(-1)).toContain('works again')
    await expectWorking()
    expect(reports()).toEqual([
      expect.stringMatching(/tasks\.db cannot be used just now: .* has room/u),
      expect.stringContaining('works again'),
    ])

    const history = async () => (await operate('schedules.history', { id: 'tick' })).entries
    await expect.poll(async () => (await history())[0]?.slot).toBeGreaterThan(freed)
    const slots = (await history()).map(({ slot }) => slot)
    expect(slots).toEqual(slots.map((_, age) => slots[0] - age * 1000))
    await operate('schedules.delete', { id: 'tick' })
  })

  test('with read-only folders fails the work that needs them, and names the folder', async () => {
    const { host, peer, cwd } = site
    const told = listen()
    const setAll = (isWritable) => [host.home, cwd].map((dir) => setWritable(dir, isWritable))
    setAll(false)
    onTestFinished(() => setAll(true))
    const denied = (dir) => ({ message: expect.stringMatching(`permission denied.*${dir}`) })

    await expect(peer.send(FILE)).rejects.toThrow('Its operator can see why')
    await expect.poll(told).toMatch(new RegExp(`permission denied.*${host.home}`, 'u'))
    const failed = await peer.send('Hello')
    expect(failed.status.state).toBe('TASK_STATE_FAILED')
    expect(JSON.stringify(failed)).not.toContain(host.home)
    expect((await site.settled(failed.id)).error).toMatchObject(denied(host.home))
    const brief = { text: 'long '.repeat(2000) }
    const run = await site.run({ workflow: { id: 'count' } }, { brief })
    expect(run.error).toMatchObject(denied(cwd))
    await expect(site.operate('peers.create', { id: 'new' })).rejects.toMatchObject({
      code: 'catalog-unavailable',
      ...denied(host.home),
    })

    setAll(true)
    await expectWorking()
    expect(await site.operate('peers.create', { id: 'new' })).toHaveProperty('token')
  })

  test.runIf(isLong)(
    'that is read-only after a crash lets DSH start, and the store follows once it can',
    async () => {
      const { host } = site
      const waiting = await site.start({ human: { question: 'Still there?' } })
      await host.kill()
      const told = listen()
      const dataRoot = join(host.home, 'errand')
      setWritable(dataRoot, false)
      onTestFinished(() => setWritable(dataRoot, true))
      await host.restart()
      await expect
        .poll(told)
        .toMatch(/errand-task-store: not started: .*tasks\.db.*permission denied/u)

      setWritable(dataRoot, true)
      await expect.poll(told).toContain('errand-listener: listening')
      await expect
        .poll(() => site.operate('tasks.answer', { id: waiting, text: 'Yes.' }))
        .toBeDefined()
      expect(await site.settled(waiting)).toMatchObject({ output: { comment: 'Yes.' } })
      await expectWorking()
    },
  )

  test("can leave DSH's lock on its credentials, and the operator is told to delete it", async () => {
    const { host, peer } = site
    const add = () => site.operate('remotes.add', { name: 'new', url: peer.url, token: site.token })
    limitFiles(host.pid, 0)
    await expect(add()).rejects.toMatchObject({ code: 'credentials-unavailable' })
    limitFiles(host.pid, 'unlimited')
    const lock = join(host.home, '.credentials.yaml.lock')
    await expect(add()).rejects.toThrow(new RegExp(`${lock}.*delete it`, 'u'))
    rmSync(lock)
    expect(await add()).toMatchObject({ name: 'new' })
  })

  test("that holds DSH's own log may fill too", async () => {
    const { host, peer } = site
    // The launcher sends stderr to this file, once it is there.
    writeFileSync(log, '')
    await host.restart()
    limitFiles(host.pid, 0)
    for (const text of ['One', 'Two', 'Three'])
      await expect(peer.send(text)).rejects.toMatchObject({ status: 503 })
    limitFiles(host.pid, 'unlimited')
    await expectWorking()
    expect(readFileSync(log, 'utf8')).toContain('works again')
  })
})
