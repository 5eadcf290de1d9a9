import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { SqliteStore } from '../src/sqlite/store.ts'

export const put = (key, value = key) => ({ changes: [{ do: 'put', namespace: 'n', key, value }] })

export const keysIn = async (store) => (await store.records('n')).map(({ key }) => key)

export const leadersOf = (dataRoot) =>
  readdirSync(join(dataRoot, 'sockets')).filter((name) => name.endsWith('.owner'))

/** The store in the test's own process. */
export async function open(dataRoot, reports = []) {
  const store = await SqliteStore.open(dataRoot, (message) => reports.push(message))
  onTestFinished(() => store.close())
  return store
}

/** The store in another process. `run` sends it a function of `{ store, fs, reports, claims, work }`. */
export function launch(dataRoot) {
  // In a process group of its own, as a shell would start it. Otherwise Ctrl-Z may be ignored.
  const asJob = { execPath: 'perl', execArgv: ['-e', 'setpgrp; exec @ARGV', process.execPath] }
  const child = fork(new URL('fixtures/process.ts', import.meta.url), [dataRoot], asJob)
  const exited = once(child, 'exit')
  const calls = []
  child.on('message', ({ id, output, error }) =>
    error ? calls[id].reject(Object.assign(new Error(), error)) : calls[id].resolve(output),
  )
  const run = (work, input = null) => {
    const call = Promise.withResolvers()
    child.send({ id: calls.push(call) - 1, source: String(work), input })
    return call.promise
  }
  const kill = async () => {
    child.kill('SIGKILL')
    await exited
  }
  onTestFinished(kill)
  /** Commits each key by itself. */
  const write = (...keys) =>
    run(
      async ({ store }, batches) => {
        for (const batch of batches) await store.write(batch)
      },
      keys.map((key) => put(key)),
    )
  return { pid: child.pid, run, write, kill, exited, signal: (name) => child.kill(name) }
}
