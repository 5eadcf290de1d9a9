import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Services } from '../services.ts'
import { fileIdOf } from '../mapping.ts'
import { toWorkflow } from '../import/convert.ts'
import { readDraft } from '../knj/document.ts'
import {
  toKnjWorkflow,
  knjIdOf,
  listFiles,
  open,
  parseFile,
  save,
  sharedFolder,
  unlessMissing,
} from '../workflow-files.ts'
import type { DevTaskRequest, RouteHandlers } from './route.ts'

async function upsert(services: Services, request: DevTaskRequest) {
  const draft = await readDraft(await request.body())
  const id = fileIdOf(draft.graph.id)
  const before = await open(services, { id }).catch(unlessMissing)
  if (before && knjIdOf(before) !== draft.graph.id) {
    throw new ErrandError(
      'workflow-exists',
      `Its id is too like "${knjIdOf(before)}". Choose another.`,
    )
  }
  // What a script read of such a file lacks those parts, so saving it back would drop them.
  if (before && toKnjWorkflow(before).misfits) {
    const message = `${before.file} has parts that KNJ's format cannot hold. Edit the file, or delete the workflow first.`
    throw new ErrandError('workflow-conflict', message)
  }
  const revision = before ? (before.origin.revision ?? 1) + 1 : 1
  const { source, problems, notes } = await toWorkflow(
    services,
    { ...draft, graph: { ...draft.graph, revision } },
    id,
  )
  const faults = problems.filter(
    ({ severity, code }) => severity === 'error' || code === 'broken-draft',
  )
  if (faults.length > 0) {
    throw new ErrandError('invalid-workflow', faults.map(({ message }) => message).join('\n'))
  }
  await save(services, id, source, sharedFolder(), before !== undefined)
  return { workflow: toKnjWorkflow(parseFile(id, source)), notes }
}

export function workflowRoutes(services: Services): RouteHandlers {
  return {
    'GET /workflows': async () => ({ workflows: (await listFiles(services)).map(toKnjWorkflow) }),
    'POST /workflows': (request) => upsert(services, request),
    'PUT /workflows': (request) => upsert(services, request),
    async 'DELETE /workflows/:id'({ params: [id = ''] }) {
      const entry = await open(services, { id: fileIdOf(id) }).catch(unlessMissing)
      if (entry && knjIdOf(entry) === id)
        await services.control.call('workflows.delete', { file: entry.file })
      return { ok: true }
    },
  }
}
