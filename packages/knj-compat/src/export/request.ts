import { ErrandError } from '@dsh-errand/plugin-kit'
import { formatErrors } from '@dsh-errand/workflow-graph'
import type { Services } from '../services.ts'
import { fileIdOf } from '../mapping.ts'
import { knjIdOf, open, parseFile } from '../workflow-files.ts'
import type { Exported, ExportRequest } from '../schemas.ts'
import { WorkflowExport } from './export.ts'

/** A text that is given no id takes the one that it was imported with, or else its name. */
function named(source: string, id: string | undefined) {
  const read = parseFile('workflow', source)
  return { ...read, id: id ?? fileIdOf(read.origin.id ?? read.workflow?.name ?? read.id) }
}

export async function exportOne(services: Services, request: ExportRequest): Promise<Exported> {
  const { source, name, cwd, ...which } = request
  const entry =
    source === undefined
      ? await open(services, which, cwd)
      : { ...named(source, name), file: name ?? 'workflow', source }
  const { problems } = await services.workflows.check({ source: entry.source, cwd })
  const errors = formatErrors(entry.file, problems)
  if (!entry.workflow || errors !== '') throw new ErrandError('invalid-workflow', errors)
  // A copy carries the id that its original was imported with, and must not replace that one.
  const id = fileIdOf(knjIdOf(entry)) === entry.id ? knjIdOf(entry) : entry.id
  const { file, misfits, notes } = new WorkflowExport(entry.id, entry.workflow, {
    ...entry.origin,
    id,
  })
  const text = misfits.length === 0 ? `${JSON.stringify(file, null, 2)}\n` : null
  return { fileName: `${fileIdOf(id)}.workflow.json`, text, misfits, notes }
}
