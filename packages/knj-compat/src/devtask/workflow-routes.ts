import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Host } from '../host.ts'
import { fileIdOf } from '../idioms.ts'
import { toWorkflow } from '../import/convert.ts'
import { readDraft } from '../knj/document.ts'
import {
  inFull,
  knjIdOf,
  listEntries,
  open,
  readable,
  save,
  sharedFolder,
  unlessMissing,
} from '../library.ts'
import type { Call, Routes } from './route.ts'

async function upsert(host: Host, call: Call) {
  const draft = await readDraft(await call.body())
  const id = fileIdOf(draft.graph.id)
  const before = await open(host, { id }).catch(unlessMissing)
  if (before && knjIdOf(before) !== draft.graph.id) {
    throw new ErrandError(
      'workflow-exists',
      `Its id is too like "${knjIdOf(before)}". Choose another.`,
    )
  }
  // What a script read of such a file lacks those parts, so saving it back would drop them.
  if (before && inFull(before).misfits) {
    const message = `${before.file} has parts that KNJ's format cannot hold. Edit the file, or delete the workflow first.`
    throw new ErrandError('workflow-conflict', message)
  }
  const revision = before ? (before.origin.revision ?? 1) + 1 : 1
  const { source, problems, notes } = await toWorkflow(
    host,
    { ...draft, graph: { ...draft.graph, revision } },
    id,
  )
  const faults = problems.filter(
    ({ severity, code }) => severity === 'error' || code === 'broken-draft',
  )
  if (faults.length > 0) {
    throw new ErrandError('invalid-workflow', faults.map(({ message }) => message).join('\n'))
  }
  await save(host, id, source, sharedFolder(), before !== undefined)
  return { workflow: inFull(readable(id, source)), notes }
}

export function workflowRoutes(host: Host): Routes {
  return {
    'GET /workflows': async () => ({ workflows: (await listEntries(host)).map(inFull) }),
    'POST /workflows': (call) => upsert(host, call),
    'PUT /workflows': (call) => upsert(host, call),
    async 'DELETE /workflows/:id'({ params: [id = ''] }) {
      const entry = await open(host, { id: fileIdOf(id) }).catch(unlessMissing)
      if (entry && knjIdOf(entry) === id)
        await host.control.call('workflows.delete', { file: entry.file })
      return { ok: true }
    },
  }
}
