/** Runs a browser half as far as it goes without a browser, to see what it registers and requires. */
import { readFile } from 'node:fs/promises'
import { runInNewContext } from 'node:vm'
import { sortedSet } from '../../names.ts'
import type { ProbeJobs, SendProgress } from '../protocol.ts'

interface BrowserModule {
  id: string
  factory(require: (name: string) => unknown): unknown
}

const get = (_target: object, key: PropertyKey) =>
  key === Symbol.toPrimitive ? () => '' : anything

/** Can be called, extended and read from to any depth, also through a bundler's copy of it. */
const anything: object = new Proxy(function () {}, {
  get,
  getPrototypeOf: () => new Proxy({}, { get }),
  apply: () => anything,
  construct: () => ({}),
  set: () => true,
})

export async function readBrowserHalf(
  { file }: ProbeJobs['browser']['input'],
  send: SendProgress<'browser'>,
): Promise<void> {
  const registered: BrowserModule[] = []
  const window: Record<string, unknown> = {
    __ModuleLoader__: { load: (registration: BrowserModule) => registered.push(registration) },
    document: anything,
    navigator: anything,
  }
  Object.assign(window, { window, self: window })
  runInNewContext(await readFile(file, 'utf8'), window)

  const required: string[] = []
  let finished = true
  try {
    for (const registration of registered) {
      registration.factory((name) => {
        required.push(name)
        return anything
      })
    }
  } catch {
    finished = false
  }
  send({ result: { ids: registered.map(({ id }) => id), required: sortedSet(required), finished } })
}
