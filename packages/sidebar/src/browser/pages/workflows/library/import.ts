import { outline } from '@dsh-errand/workflow-graph/edit'
import { call } from '../../../api/call.ts'
import type { ConversionNote } from '../api.ts'
import type { WorkflowDraft } from '../draft/draft.ts'
import { draftOf } from '../draft/drafts.ts'
import { t } from '../texts.ts'

/** A file of another format may hold many workflows. */
const MAX_MIB = 8

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_MIB * 2 ** 20)
    throw new Error(t('import.large', { file: file.name, mib: MAX_MIB }))
  const bytes = await file.arrayBuffer()
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll(/\r\n?/gu, '\n')
  } catch {
    throw new Error(t('import.encoding', { file: file.name }))
  }
}

/** The drafts in a file, and what was left out. With `converts`, the host reads other formats. */
export async function importFile(
  file: File,
  cwd: string | undefined,
  converts: boolean,
): Promise<{ drafts: WorkflowDraft[]; skipped: ConversionNote[] }> {
  const source = await textOf(file)
  if (/\.test\.ya?ml$/iu.test(file.name) && !outline(source)?.data.steps) {
    throw new Error(t('import.cases', { file: file.name }))
  }
  const isOurs = !/\.json$/iu.test(file.name) || outline(source)?.workflow.steps[0] !== undefined
  if (isOurs || !converts) {
    return { drafts: [draftOf(source, { id: file.name.replace(/\.\w+$/u, ''), cwd })], skipped: [] }
  }
  const found = await call('workflows.convert', { source, name: file.name, cwd })
  const skipped = found.skipped.map(({ from, message }) => ({ message: `${from}: ${message}` }))
  if (found.schedules.length > 0) skipped.push({ message: t('import.schedules') })
  return {
    drafts: found.workflows.map(({ id, notes, source: text }) => draftOf(text, { id, notes, cwd })),
    skipped,
  }
}
