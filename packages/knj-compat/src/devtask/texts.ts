/** The answers of `/dev-task`. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import { fields, table } from '@dsh-errand/plugin-kit/text'
import { fold } from '../export/fold.ts'
import type { Host } from '../host.ts'
import { knjIdOf, listEntries } from '../library.ts'
import { allChains, requireChain } from './chain.ts'
import { createTask } from './create.ts'
import { isStage, originReader, TaskRecord } from './record.ts'

const MARKS: Record<string, string> = {
  done: '✓',
  running: '▶',
  failed: '✗',
  skipped: '-',
  pending: '·',
}

export async function newTask(host: Host, title: string, cwd: string | undefined): Promise<string> {
  if (title.trim() === '') throw new ErrandError('invalid-usage', 'Give the task a title.')
  const { id, refs } = await createTask(host, { description: title, cwd })
  return `Started ${id} on the workflow ${refs.workflow}. Follow it with /dev-task status ${id}`
}

export async function taskList(host: Host): Promise<string> {
  const originOf = originReader(host)
  const rows = []
  for (const chain of await allChains(host)) {
    const { id, status, title, currentStage } = (
      await TaskRecord.read(host, chain, originOf)
    ).summary()
    rows.push([id, status, title, currentStage])
  }
  return rows.length > 0 ? table(['Id', 'Status', 'Title', 'Stage'], rows) : 'No tasks.'
}

export async function taskStatus(host: Host, id: string): Promise<string> {
  const task = (await TaskRecord.read(host, await requireChain(host, id))).summary()
  const head = fields({
    Task: task.title,
    Status: task.status,
    Workflow: task.workflowId,
    Error: task.error,
    Answer: task.humanState && `/flow answer ${task.runId} <choice>`,
  })
  const stages = task.stageStates.map(({ status, title }) => `${MARKS[status]} ${title}`)
  return `${head}\n\n${stages.join('\n')}`
}

export async function workflowList(host: Host, cwd: string | undefined): Promise<string> {
  const rows = (await listEntries(host, cwd)).map((entry) => {
    const { workflow, origin } = entry
    return [
      knjIdOf(entry),
      workflow?.name,
      workflow ? fold(workflow, origin).filter(isStage).length : 'broken',
    ]
  })
  return rows.length > 0 ? table(['Id', 'Name', 'Stages'], rows) : 'There are no workflows.'
}
