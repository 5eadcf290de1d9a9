/** The answers of `/dev-task`. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import { fields, table } from '@dsh-errand/plugin-kit/text'
import { fold } from '../export/fold.ts'
import type { Services } from '../services.ts'
import { knjIdOf, listFiles } from '../workflow-files.ts'
import { allChains, requireChain } from '../tasks/chain.ts'
import { createTask } from '../tasks/create.ts'
import { isStage, originReader, TaskRecord } from '../tasks/record.ts'

const MARKS: Record<string, string> = {
  done: '✓',
  running: '▶',
  failed: '✗',
  skipped: '-',
  pending: '·',
}

export async function newTask(
  services: Services,
  title: string,
  cwd: string | undefined,
): Promise<string> {
  if (title.trim() === '') throw new ErrandError('invalid-usage', 'Give the task a title.')
  const { id, refs } = await createTask(services, { description: title, cwd })
  return `Started ${id} on the workflow ${refs.workflow}. Follow it with /dev-task status ${id}`
}

export async function taskList(services: Services): Promise<string> {
  const originOf = originReader(services)
  const rows = []
  for (const chain of await allChains(services)) {
    const { id, status, title, currentStage } = (
      await TaskRecord.read(services, chain, originOf)
    ).summary()
    rows.push([id, status, title, currentStage])
  }
  return rows.length > 0 ? table(['Id', 'Status', 'Title', 'Stage'], rows) : 'No tasks.'
}

export async function taskStatus(services: Services, id: string): Promise<string> {
  const task = (await TaskRecord.read(services, await requireChain(services, id))).summary()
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

export async function workflowList(services: Services, cwd: string | undefined): Promise<string> {
  const rows = (await listFiles(services, cwd)).map((entry) => {
    const { workflow, origin } = entry
    return [
      knjIdOf(entry),
      workflow?.name,
      workflow ? fold(workflow, origin).filter(isStage).length : 'broken',
    ]
  })
  return rows.length > 0 ? table(['Id', 'Name', 'Stages'], rows) : 'There are no workflows.'
}
