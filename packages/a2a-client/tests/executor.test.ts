import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { scratchDir, startInProcess } from '@dsh-errand/testkit'
import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { drive, until } from './driver.ts'
import { STREAM } from './pair.ts'
import { startRemote } from './test-remote.ts'

let host, on, plain, careful, quiet

beforeAll(async () => {
  plain = await startRemote()
  careful = await startRemote({ deduplicates: true })
  quiet = await startRemote({ deduplicates: true })
  const remotes = {
    plain: { url: plain.url },
    careful: { url: careful.url },
    impatient: { url: plain.url, patience: '300ms' },
    quiet: { url: quiet.url, timeout: '1s' },
  }
  host = await startInProcess({
    packages: ['task-store', 'tasks', 'a2a-client'],
    config: { 'errand-a2a-client': { remotes } },
  })
  on = drive(host)
})

beforeEach(() => {
  for (const remote of [plain, careful]) remote.intercept = undefined
})

/** The remote's task for a local one, once the local one has saved its id. */
async function attached(remote, id) {
  const theirs = await until(async () => (await on.tasks('get', id)).refs.remoteTask)
  return remote.tasks.find((task) => task.id === theirs)
}

const received = (remote, text) => remote.messages.filter(({ parts }) => parts[0].text === text)
const log = async (id) => (await on.tasks('events', id)).map(({ event }) => event)

async function streamed(id) {
  const texts = (await log(id)).filter(({ type }) => type === 'text')
  return texts.reduce((shown, { text, restart }) => (restart ? text : shown + text), '')
}

describe('an a2a task', () => {
  test('is retried no sooner than a Retry-After that outlasts its patience', async () => {
    plain.intercept = (call) => call.json({}, 429, { 'retry-after': '40' })
    const before = Date.now()
    const id = await on.start({ remote: 'impatient', message: 'go' }, { retry: { attempts: 3 } })
    const retry = await until(async () => (await log(id)).find(({ type }) => type === 'retry'))
    expect(retry.error.code).toBe('remote-rate-limited')
    expect(retry.at).toBeGreaterThanOrEqual(before + 40_000)
    await on.tasks('cancel', id)
  })

  test('sends its skill, data, files and hop count, and gives the answer with its files', async () => {
    const cwd = scratchDir()
    writeFileSync(join(cwd, 'in.json'), '{}')
    const settings = {
      remote: 'plain',
      message: 'hold it',
      skill: 'work',
      data: { n: 1 },
      files: ['in.json'],
    }
    const id = await on.start(settings, { cwd, labels: { hops: '2' } })
    const task = await attached(plain, id)
    task.set('WORKING', 'Reading.')
    task.finish('Do', 'ne.', { raw: btoa('report'), filename: '../../out.txt' })

    expect(await on.tasks('settled', id)).toMatchObject({ state: 'completed', output: 'Done.' })
    expect(received(plain, 'hold it')).toMatchObject([
      {
        metadata: { skill: 'work', 'errand.hops': 3 },
        parts: [
          {},
          { data: { n: 1 } },
          { raw: btoa('{}'), filename: 'in.json', mediaType: 'application/json' },
        ],
      },
    ])
    const path = join(cwd, 'a2a-files', 'out.txt')
    expect(readFileSync(path, 'utf8')).toBe('report')
    expect(await log(id)).toEqual(
      expect.arrayContaining([
        { type: 'status', text: 'Reading.' },
        expect.objectContaining({ type: 'artifact', parts: [{ file: { name: 'out.txt', path } }] }),
      ]),
    )
  })

  test('sends its brief by default, and gives data where the remote gave only that', async () => {
    const id = await on.start({ remote: 'plain' }, { brief: { text: 'hold brief', data: [1] } })
    ;(await attached(plain, id)).finish({ data: { verdict: 'fine' } })

    expect((await on.tasks('settled', id)).output).toEqual({ verdict: 'fine' })
    expect(received(plain, 'hold brief')[0].parts[1]).toEqual({ data: [1] })
  })

  test('keeps one remote conversation for each context', async () => {
    const contextOf = async (context) => {
      const id = await on.start({ remote: 'plain', message: 'hi', full: true }, { context })
      return (await on.tasks('settled', id)).output.contextId
    }
    const first = await contextOf('a')
    expect(await contextOf('b')).not.toBe(first)
    expect(await contextOf('a')).toBe(first)
  })

  test.each([
    [{}, 'caller'],
    [{ ask: 'operator' }, 'operator'],
  ])('with %j passes a question to the %s, and the answer back', async (settings, audience) => {
    const id = await on.start({ remote: 'plain', message: 'ask', ...settings }, { caller: true })
    const question = await on.question(id)
    expect(question).toMatchObject({ text: 'Which colour?', audience })
    await on.tasks('answer', question.id, { text: 'ask again' })
    await expect.poll(async () => (await on.question(id)).id).not.toBe(question.id)
    await on.tasks('answer', (await on.question(id)).id, { text: 'blue' })

    expect((await on.tasks('settled', id)).output).toBe('Got: blue')
    expect((await attached(plain, id)).wire.history).toHaveLength(3)
  })

  test.each([
    ['FAILED', 'remote-failed', true],
    ['REJECTED', 'remote-rejected', false],
    ['CANCELED', 'remote-canceled', false],
  ])("fails with the remote's reason when that ends as %s", async (message, code, retryable) => {
    const { error } = await on.tasks('settled', await on.start({ remote: 'plain', message }))
    expect(error).toEqual({ code, retryable, message: expect.stringContaining('Out of paint.') })
  })

  test('starts new work with each attempt, also at a remote that de-duplicates', async () => {
    const id = await on.start(
      { remote: 'careful', message: 'FAILED twice' },
      { retry: { attempts: 2, delay: 1 } },
    )
    await on.tasks('settled', id)
    expect(received(careful, 'FAILED twice')).toHaveLength(2)
  })

  test.each(['hold', 'ask'])(
    'cancels its remote task when it is cancelled (%s)',
    async (message) => {
      const id = await on.start({ remote: 'plain', message })
      const task = await attached(plain, id)
      if (message === 'ask') await on.question(id)
      await on.tasks('cancel', id)

      expect((await on.tasks('settled', id)).state).toBe('canceled')
      expect(task.state).toBe('CANCELED')
    },
  )

  test('times out while the remote works, and leaves nothing running there', async () => {
    const id = await on.start({ remote: 'plain', message: 'hold on' }, { timeout: '1s' })
    expect((await on.tasks('settled', id)).error.code).toBe('timeout')
    const theirs = plain.tasks.filter(({ wire }) => wire.history[0].parts[0].text === 'hold on')
    expect(theirs.filter(({ state }) => state !== 'CANCELED')).toEqual([])
  })

  test('holds no slot, however many wait', async () => {
    const ids = await Promise.all(
      [1, 2, 3].map(() =>
        on.start({ remote: 'plain', message: 'hold' }, { limits: { narrow: 1 } }),
      ),
    )
    for (const task of await Promise.all(ids.map((id) => attached(plain, id)))) task.finish('ok')
    for (const id of ids) expect((await on.tasks('settled', id)).output).toBe('ok')
  })

  test('lets go of its connection while the remote is quiet, and still gets the answer', async () => {
    const id = await on.start({ remote: 'quiet', message: 'hold' })
    const task = await attached(quiet, id)
    await expect.poll(() => quiet.count('GetTask') > 1 && task.listeners.size).toBe(0)
    task.finish('at last')
    expect((await on.tasks('settled', id)).output).toBe('at last')
  })

  test('is refused for an unknown remote, and fails for an unknown skill or an outside file', async () => {
    await expect(on.start({ remote: 'nobody' })).rejects.toThrow(/no remote "nobody".*careful/)
    const errorOf = async (settings) =>
      (
        await on.tasks(
          'settled',
          await on.start({ remote: 'plain', message: 'no', ...settings }, { cwd: scratchDir() }),
        )
      ).error
    expect(await errorOf({ skill: 'dance' })).toMatchObject({
      code: 'skill-not-found',
      message: expect.stringContaining('work'),
    })
    expect((await errorOf({ files: ['../other'] })).code).toBe('file-outside-directory')
    expect(received(plain, 'no')).toEqual([])
  })
})

describe('when the remote is down', () => {
  const waiting = (id) =>
    expect.poll(() => log(id)).toContainEqual(expect.objectContaining({ name: 'a2a/outage' }))

  test('a first message, a running task and an answer all wait for it', async () => {
    const running = await on.start({ remote: 'plain', message: 'hold' })
    const asking = await on.start({ remote: 'plain', message: 'ask' })
    const task = await attached(plain, running)
    const question = await on.question(asking)
    await plain.down()
    await on.tasks('answer', question.id, { text: 'green' })
    const fresh = await on.start({ remote: 'plain', message: 'fresh' })
    for (const id of [running, asking, fresh]) await waiting(id)
    task.finish('meanwhile')
    await plain.up()

    const outputs = await Promise.all(
      [running, asking, fresh].map(async (id) => (await on.tasks('settled', id)).output),
    )
    expect(outputs).toEqual(['meanwhile', 'Got: green', 'Got: fresh'])
    expect([...received(plain, 'green'), ...received(plain, 'fresh')]).toHaveLength(2)
  })

  test("an answer whose reply was lost is sent again only on the operator's word", async () => {
    const id = await on.start({ remote: 'plain', message: 'ask' })
    const question = await on.question(id)
    const task = await attached(plain, id)
    plain.once(STREAM, (call) => {
      call.accept()
      // A remote need not keep a history.
      task.wire.history = []
      plain.once('GetTask', (next) => next.json({}, 502))
      call.cut()
    })
    await on.tasks('answer', question.id, { text: 'ask once' })

    expect(await on.question(id)).toMatchObject({ topic: 'resend' })
    expect(received(plain, 'ask once')).toHaveLength(1)
    await on.tasks('cancel', id)
  })

  test('a task fails with the cause once its patience has run out', async () => {
    await plain.down()
    const { error } = await on.tasks(
      'settled',
      await on.start({ remote: 'impatient', message: 'hi' }),
    )
    await plain.up()
    expect(error).toMatchObject({ code: 'remote-unreachable', retryable: true })
  })
})

describe('when the store is down as the remote replies', () => {
  const failNextNote = () =>
    host.evaluate(({ errandStore: store }) => {
      const { write } = store
      store.write = async (batch) => {
        if (!JSON.stringify(batch).includes('a2a-client/conversations'))
          return write.call(store, batch)
        store.write = write
        throw new ErrandError('store-unavailable', 'The store is down.', { retryable: true })
      }
    })

  test('a first message is still followed', async () => {
    await failNextNote()
    const id = await on.start({ remote: 'plain', message: 'noted' }, { context: 'first' })
    expect(await on.tasks('settled', id)).toMatchObject({ output: 'Got: noted' })
  })

  test('the task that has taken an answer is not cancelled', async () => {
    const id = await on.start({ remote: 'plain', message: 'ask' }, { context: 'answered' })
    const question = await on.question(id)
    const task = await attached(plain, id)
    await failNextNote()
    await on.tasks('answer', question.id, { text: 'hold the answer' })
    await until(() => received(plain, 'hold the answer')[0])
    task.set('WORKING', 'Painting.')
    await expect.poll(() => log(id)).toContainEqual({ type: 'status', text: 'Painting.' })
    task.finish('Painted.')
    expect(await on.tasks('settled', id)).toMatchObject({ output: 'Painted.' })
  })
})

describe('after this host has crashed', () => {
  const ids = {}
  let running

  beforeAll(async () => {
    const stuck = []
    const swallow = (call) => call.method === STREAM && stuck.push(call.accept())
    ids.running = await on.start({ remote: 'plain', message: 'hold through' })
    running = await attached(plain, ids.running)
    running.add('before ')
    await until(() => streamed(ids.running))
    ids.asking = await on.start({ remote: 'plain', message: 'ask' })
    ids.answering = await on.start({ remote: 'plain', message: 'ask' })
    const question = await on.question(ids.answering)
    await on.question(ids.asking)
    plain.intercept = careful.intercept = swallow
    await on.tasks('answer', question.id, { text: 'red' })
    ids.careful = await on.start({ remote: 'careful', message: 'once' })
    ids.unwanted = await on.start({ remote: 'careful', message: 'hold unwanted' })
    ids.again = await on.start({ remote: 'plain', message: 'again' })
    ids.givenUp = await on.start({ remote: 'plain', message: 'given up' })
    await until(() => stuck.length === 5)
    await on.tasks('cancel', ids.unwanted)
    await host.crash()
    plain.intercept = careful.intercept = undefined
    running.add('during ')
    await host.restart()
  })

  test('a task reattaches, with no gap or repeat in its text', async () => {
    await expect.poll(() => running.listeners.size).toBe(1)
    running.finish('after')
    expect((await on.tasks('settled', ids.running)).output).toBe('before during after')
    expect(await streamed(ids.running)).toBe('before during after')
    expect(received(plain, 'hold through')).toHaveLength(1)
  })

  test('an open question can still be answered', async () => {
    await on.tasks('answer', (await on.question(ids.asking)).id, { text: 'teal' })
    expect((await on.tasks('settled', ids.asking)).output).toBe('Got: teal')
  })

  test('an answer that had arrived is not sent again', async () => {
    expect((await on.tasks('settled', ids.answering)).output).toBe('Got: red')
    expect(received(plain, 'red')).toHaveLength(1)
  })

  test('a message in flight makes one task at a remote that de-duplicates', async () => {
    expect((await on.tasks('settled', ids.careful)).output).toBe('Got: once')
    expect(received(careful, 'once')).toHaveLength(1)
  })

  test('a cancelled task finds the remote task whose id it never learnt, and cancels it', async () => {
    expect((await on.tasks('settled', ids.unwanted)).state).toBe('canceled')
    const theirs = careful.tasks.filter(
      ({ wire }) => wire.history[0].parts[0].text === 'hold unwanted',
    )
    expect(theirs.map(({ state }) => state)).toEqual(['CANCELED'])
  })

  test("a message in flight to any other remote is sent again only on the operator's word", async () => {
    const [again, givenUp] = [await on.question(ids.again), await on.question(ids.givenUp)]
    expect(again).toMatchObject({ audience: 'operator', topic: 'resend' })
    expect(received(plain, 'again')).toHaveLength(1)
    await on.tasks('answer', again.id, { choice: 'send again' })
    await on.tasks('answer', givenUp.id, { choice: 'fail' })

    expect((await on.tasks('settled', ids.again)).output).toBe('Got: again')
    expect((await on.tasks('settled', ids.givenUp)).error).toMatchObject({
      code: 'delivery-unknown',
      retryable: false,
    })
    expect(received(plain, 'given up')).toHaveLength(1)
  })
})

test('unloading leaves the remote task running and no connection open, and loading reattaches', async () => {
  const id = await on.start({ remote: 'plain', message: 'hold' })
  const task = await attached(plain, id)
  await host.update({ disabled: ['errand-a2a-client'] })

  await expect.poll(() => task.listeners.size).toBe(0)
  expect(task.state).toBe('WORKING')
  task.finish('kept')
  await host.update({ disabled: [] })
  expect((await on.tasks('settled', id)).output).toBe('kept')
})
