/** A KNJ task outlasts its resumes and reruns, so it is a chain of runs under the first one's id. */
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import type { Services } from '../services.ts'

const PAGE = 500

/** `runs` are oldest first, and `latest` is the last of them. */
export type Chain = { id: string; runs: Task[]; latest: Task }

function toChain(runs: Task[]): Chain | undefined {
  const latest = runs.at(-1)
  return latest && { id: latest.refs.firstRun ?? latest.id, runs, latest }
}

export async function findChain({ workflows }: Services, id: string): Promise<Chain | undefined> {
  const runs = await workflows.history(id).catch((error: unknown) => {
    if (codeOf(error) === 'run-not-found') return []
    throw error
  })
  return toChain(runs.filter(({ parent }) => parent === null))
}

export async function requireChain(services: Services, id: string): Promise<Chain> {
  const chain = await findChain(services, id)
  if (chain) return chain
  throw new ErrandError('task-not-found', `There is no task "${id}".`)
}

/** Newest first. */
export async function allChains({ workflows }: Services): Promise<Chain[]> {
  const runs = new Map<string, Task>()
  let page: Task[] = []
  do {
    page = (await workflows.search({ after: page.at(-1), limit: PAGE })).tasks
    for (const run of page) runs.set(run.id, run)
  } while (page.length === PAGE)
  const oldestFirst = [...runs.values()].reverse().sort((a, b) => a.createdAt - b.createdAt)
  const chains = Map.groupBy(oldestFirst, ({ id, refs }) => refs.firstRun ?? id)
  return [...chains.values()].flatMap((chain) => toChain(chain) ?? []).reverse()
}
