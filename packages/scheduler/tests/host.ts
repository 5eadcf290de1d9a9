import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'

/** A schedule that fires only by hand, as long as these tests are run. */
export const RARELY = { cron: '0 0 29 2 *', zone: 'UTC' }

export const WAIT = { wait: { for: '1ms' } }

export function saveWorkflowIn(cwd, id, text) {
  mkdirSync(join(cwd, '.dsh/workflows'), { recursive: true })
  writeFileSync(join(cwd, `.dsh/workflows/${id}.yaml`), text)
}

/** The scheduler's operations on a host. A refusal comes back as `{ error }`. */
export function schedulesOf(host) {
  const operate = (name, input) =>
    host.evaluate(
      (ctx, call) =>
        ctx.errandControl
          .call(call.name, call.input)
          .catch(({ code, message }) => ({ error: { code, message } })),
      { name, input },
    )
  const call = (verb, input) => operate(`schedules.${verb}`, input)
  const history = async (id) => (await call('history', { id, limit: 1000 })).entries
  const entry = async (id, n) => (await history(id)).find((one) => one.n === n)
  /** Gives an entry once it has ended, with its task. */
  async function ended(id, n) {
    await expect
      .poll(async () => (await entry(id, n))?.outcome)
      .toMatch(/completed|failed|skipped/u)
    const found = await entry(id, n)
    return { ...found, ...(found.task && (await operate('tasks.get', { id: found.task }))) }
  }
  const run = async (id) => ended(id, (await call('run', { id })).entry.n)
  return { operate, call, history, ended, run }
}
