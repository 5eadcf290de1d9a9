/** What a run keeps in its task's memo. */
import { relative, resolve } from 'node:path'
import { ErrandError, type Json } from '@dsh-errand/plugin-kit'
import type { Tasks } from '@dsh-errand/tasks'
import type { Definitions } from '../library/loader.ts'
import type { RunSnapshot } from '../start/snapshot.ts'
import { OutputLinks } from './output-links.ts'

export const SNAPSHOT = 'snapshot'
export const DEFINITIONS = 'definitions'

/** A retry keeps the memo, so each attempt has keys of its own. */
export const keys = {
  /** Whether the attempt got as far as its steps. */
  started: (attempt: number) => `${attempt}/started`,
  interpreter: (attempt: number, key: string) => `${attempt}/graph/${key}`,
  /** The id of the sub-workflow that was launched under `key`. */
  subRun: (attempt: number, key: string) => `${attempt}/run/${key}`,
  /** What the step's last visit cost. */
  cost: (step: string) => `cost/${step}`,
}

function withHome(snapshot: RunSnapshot, place: (home: string) => string): RunSnapshot {
  const { checkout } = snapshot
  return { ...snapshot, checkout: checkout && { ...checkout, home: place(checkout.home) } }
}

/** The checkout's place is stored as counted from the data folder, which may move. */
export function toStored(tasks: Tasks, snapshot: RunSnapshot): RunSnapshot {
  return withHome(snapshot, (home) => relative(tasks.dataRoot, home))
}

export async function findSnapshot(tasks: Tasks, run: string): Promise<RunSnapshot | undefined> {
  const snapshot = (await tasks.memo(run, SNAPSHOT)) as RunSnapshot | undefined
  if (!snapshot) return undefined
  if (snapshot.version === 1) return withHome(snapshot, (home) => resolve(tasks.dataRoot, home))
  throw new ErrandError('newer-run', `Run ${run} was started by a newer Errand. Upgrade this one.`)
}

export async function readDefinitions(tasks: Tasks, run: string): Promise<Definitions> {
  return ((await tasks.memo(run, DEFINITIONS)) ?? {}) as Definitions
}

/** Reads what the interpreter wrote in one attempt of a run. Give the `links` of a run that adopts it. */
export function interpreterMemo(tasks: Tasks, run: string, attempt: number, links?: OutputLinks) {
  const reader = links ?? new OutputLinks(tasks)
  return async (key: string): Promise<Json | undefined> =>
    reader.fromStored(key, await tasks.memo(run, keys.interpreter(attempt, key)), Boolean(links))
}
