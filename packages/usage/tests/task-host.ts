/** The set-up that the tests of usage, metrics, telemetry and answer links share. */
import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { startInProcess } from '@dsh-errand/testkit'
import { expect, onTestFinished } from 'vitest'
import { z } from 'zod'

export const done = (output = null) => ({ status: 'completed', output })

export const failure = (retryable = true) => ({
  status: 'failed',
  error: { code: 'boom', message: 'It broke.', retryable },
})

function executorOf(kind, run) {
  const schemas = { settings: z.looseObject({}), output: z.unknown(), sample: null }
  return { ...schemas, kind, description: kind, repeatable: true, run }
}

/** For `plugins`: makes the host a command's, as `errand run` does. */
export const ONE_SHOT = { 'one-shot': (ctx) => void ctx.provide('errandOneShot', {}) }

/**
 * The store, the core and `packages` in this process, for one test. With the URL of a `database` it is
 * a host of a cluster. The test fails if the core or the store reports a problem.
 */
export async function startTaskHost({ packages = [], database, env, ...options } = {}) {
  const host = await startInProcess({
    ...options,
    packages: [database ? 'task-store-postgres' : 'task-store', 'tasks', ...packages],
    env: { ...env, [DATABASE_URL_ENV]: database },
  })
  onTestFinished(async () => {
    await host.stop()
    // That it waits for the store says only that the database was slow to start.
    expect(host.output).not.toMatch(/^errand-task[\w-]*: (?!waiting for the service)/mu)
  })
  const { errandStore: store, errandTasks: tasks } = host.ctx
  const start = async (kind, request = {}) =>
    (await tasks.start({ action: { [kind]: {} }, ...request })).task.id

  return Object.assign(host, {
    store,
    tasks,
    start,
    run: async (kind, request) => tasks.settled(await start(kind, request)),
    define: (kind, run) => tasks.registerExecutor(executorOf(kind, run)),
    async question(root) {
      await expect.poll(() => tasks.questions({ root })).toHaveLength(1)
      return (await tasks.questions({ root }))[0]
    },
  })
}
