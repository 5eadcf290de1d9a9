import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { expect } from 'vitest'

/** A real host with the shell executor, and short ways to use it. */
export async function startShell(options = {}) {
  const host = await startHost({ packages: ['task-store', 'tasks', 'executor-shell'], ...options })
  const call = (method, ...args) =>
    host.evaluate((ctx, [name, rest]) => ctx.errandTasks[name](...rest), [method, args])
  const start = async (shell, request = {}) => {
    const cwd = scratchDir({ outsideTemp: true })
    return (await call('start', { action: { shell }, cwd, ...request })).task
  }
  const log = async (id, stream = 'stdout') =>
    (await call('events', id, { limit: 10_000 }))
      .filter(({ event }) => event.type === 'log' && event.stream === stream)
      .map(({ event }) => event.text)
      .join('')
  return {
    host,
    call,
    start,
    log,
    run: async (shell, request) => call('settled', (await start(shell, request)).id),
    printed: (id, text) => expect.poll(() => log(id)).toContain(text),
  }
}

/** A line of bash that waits until the test makes this file. */
export const until = (file) => `until [ -e ${file} ]; do sleep 0.05; done`

export const linesOf = (task, file) => readFileSync(join(task.cwd, file), 'utf8').trim().split('\n')

/** Those of the task's processes `pids` that run. The ids are as they saw them, in any namespace. */
export function running({ cwd }, pids) {
  return readdirSync('/proc').flatMap((entry) => {
    try {
      if (readlinkSync(`/proc/${entry}/cwd`) !== cwd) return []
      const [, own] = /^NSpid:.*\b(\d+)$/mu.exec(readFileSync(`/proc/${entry}/status`, 'utf8'))
      return pids.includes(own) ? [own] : []
    } catch {
      return []
    }
  })
}
