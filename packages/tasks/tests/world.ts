import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { z } from 'zod'
import { SqliteStore } from '../../task-store/src/sqlite/store.ts'
import { startCore } from '../src/core.ts'
import { human } from '../src/executors/human.ts'
import { wait } from '../src/executors/wait.ts'

export const done = (output = null) => ({ status: 'completed', output })

export const failure = (retryable = true) => ({
  status: 'failed',
  error: { code: 'boom', message: 'It broke.', retryable },
})

export const aborted = (signal) =>
  new Promise((_resolve, reject) => {
    if (signal.aborted) reject(signal.reason)
    signal.addEventListener('abort', () => reject(signal.reason))
  })

/** The real core on a real SQLite file, which lasts for one test. Pass `dir` to share the file, or
 * `open` for another store. */
export async function world({
  slots = 8,
  oneShot = false,
  dir = '',
  prices = () => undefined,
  open = (root, report) => SqliteStore.open(root, report),
  ...options
} = {}) {
  const dataRoot = dir || mkdtempSync(join(tmpdir(), 'errand-core-'))
  const problems = []
  const heard = { settled: [], questions: [], reports: [] }
  const store = await open(dataRoot, (message) => problems.push(message))
  const { tasks, stop } = await startCore({
    store,
    secrets: { ready: Promise.resolve(), valuesOf: async () => [], unnamed: async () => [] },
    slots,
    oneShot,
    prices,
    background: (what, work) => {
      work.catch((error) => problems.push(`${what}: ${error.stack}`))
    },
    report: (message) => heard.reports.push(message),
    onSettled: (task) => heard.settled.push(task),
    onQuestion: (question) => heard.questions.push(question),
    onExecutorsChanged: () => {},
    ...options,
  })
  tasks.registerExecutor(human)
  tasks.registerExecutor(wait)
  const close = async () => {
    await stop()
    await store.close()
  }
  onTestFinished(async () => {
    await close()
    if (!dir) rmSync(dataRoot, { recursive: true })
    expect(problems).toEqual([])
  })

  const define = (kind, run, more = {}) =>
    tasks.registerExecutor({
      kind,
      description: kind,
      settings: z.looseObject({}),
      output: z.unknown(),
      sample: null,
      repeatable: true,
      run,
      ...more,
    })
  const start = async (kind, request = {}) =>
    (await tasks.start({ action: { [kind]: {} }, ...request })).task.id
  const question = async (root, count = 1) => {
    await expect.poll(async () => (await tasks.questions({ root })).length).toBe(count)
    return (await tasks.questions({ root }))[0]
  }
  /** An executor whose turns each wait until the test ends them. */
  const gate = (kind, more = {}) => {
    const turns = []
    const unregister = define(
      kind,
      (turn) => {
        if (turn.reason === 'stopping') return done()
        const { promise, resolve } = Promise.withResolvers()
        turns.push({ ...turn, end: resolve })
        return Promise.race([promise, aborted(turn.signal)])
      },
      more,
    )
    const turn = async (index) => {
      await expect.poll(() => turns.length).toBeGreaterThan(index)
      return turns[index]
    }
    return { turns, turn, unregister }
  }
  return {
    dataRoot,
    store,
    tasks,
    heard,
    problems,
    close,
    define,
    gate,
    start,
    question,
    run: async (kind, request = {}) => tasks.settled(await start(kind, request)),
    log: async (id) => (await tasks.events(id)).map(({ event }) => event),
    /** Everything that could be handed out has been, once this commit is over. */
    quiesce: () => store.write({ changes: [] }),
  }
}
