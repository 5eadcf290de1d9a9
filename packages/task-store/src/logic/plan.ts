/** What a provider wants to know before and after a commit's logic has run. */
import type { Batch } from '../batch.ts'
import type { Status } from './status.ts'
import type { TaskRow } from './row.ts'
import type { Writes } from './snapshot.ts'

/** The tasks that the result of a batch carries. */
export function returnedBy({ changes }: Batch): string[] {
  const ids = new Set<string>()
  for (const change of changes) {
    if (change.do === 'create') ids.add(change.task.id)
    else if (change.do === 'end-turn') ids.add(change.task)
  }
  return [...ids]
}

/** A change to the number of root tasks that are alike in what lists filter by. */
export interface CountStep {
  owner: string
  kind: string
  status: Status
  listed: boolean
  archived: boolean
  step: number
}

/** For a provider that keeps counters, so that no list has to count its rows. */
export function countSteps({ rows, removed }: Writes): CountStep[] {
  const steps = new Map<string, CountStep>()
  const add = ({ parent, owner, kind, status, listed, archived }: TaskRow, step: number) => {
    if (parent !== null) return
    const name = `${status} ${listed} ${archived} ${kind.length} ${kind} ${owner}`
    const known = steps.get(name)
    if (known) known.step += step
    else steps.set(name, { owner, kind, status, listed, archived, step })
  }
  for (const { row, was } of rows) {
    if (was) add(was, -1)
    add(row, 1)
  }
  for (const { root } of removed) add(root, -1)
  return [...steps.values()].filter(({ step }) => step !== 0)
}
