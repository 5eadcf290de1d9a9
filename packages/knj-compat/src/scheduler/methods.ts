/** The methods of `knjWorkflowScheduler`. */
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { ErrandError, parse } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { Services } from '../services.ts'
import { graph, list, text } from '../knj/graph.ts'
import { toKnjWorkflow, listFiles } from '../workflow-files.ts'
import { createTask } from '../tasks/create.ts'
import { checkUploadSize, upload } from '../tasks/uploads.ts'

const filled = z.string().trim().min(1)
const staging = z.object({ files: list(z.object({ path: filled, name: text }), 20) })
const scheduled = z.looseObject({
  workflowId: filled,
  cwd: filled,
  pathInputs: z.unknown().optional(),
})
const summary = graph.pick({ id: true, name: true, revision: true, inputs: true })

export async function listWorkflows(services: Services) {
  return (await listFiles(services)).map((entry) => summary.parse(toKnjWorkflow(entry)))
}

export async function stageAttachments(services: Services, request: unknown) {
  const { files } = await parse(staging, request, 'invalid-input', 'stageAttachments')
  const staged = []
  for (const { path, name } of files) {
    const stats = await stat(path).catch(() => undefined)
    if (!stats?.isFile()) throw new ErrandError('file-not-found', `There is no file ${path}.`)
    checkUploadSize(path, stats.size)
    staged.push(await upload(services, name || basename(path), await readFile(path)))
  }
  return staged
}

export async function startScheduled(services: Services, request: unknown) {
  const { pathInputs, ...rest } = await parse(
    scheduled,
    request,
    'invalid-input',
    'The scheduled task',
  )
  const { id } = await createTask(services, { ...rest, inputs: pathInputs, autoStart: true })
  return { taskId: id, runId: id }
}
