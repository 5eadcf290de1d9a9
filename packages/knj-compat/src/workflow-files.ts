/** Errand's workflow files, as KNJ's callers see them. */
import { join } from 'node:path'
import { codeOf, ErrandError, type JsonObject } from '@dsh-errand/plugin-kit'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import type { WorkflowReference } from '@dsh-errand/workflow'
import { parseWorkflow, type Workflow } from '@dsh-errand/workflow-graph'
import { parse } from 'yaml'
import { z } from 'zod'
import { WorkflowExport } from './export/export.ts'
import type { Services } from './services.ts'
import {
  fileIdOf,
  origin,
  own,
  renamed,
  storyInputOf,
  type Note,
  type KnjOrigin,
} from './mapping.ts'

/** `workflow` is absent if the file's keys cannot be made out. It need not have passed the check. */
export type ParsedWorkflowFile = { id: string; workflow: Workflow | undefined; origin: KnjOrigin }

export type WorkflowFile = ParsedWorkflowFile & { file: string }

export type KnjWorkflow = JsonObject & { misfits?: Note[] }

/** KNJ's workflows belong to no project, so they go where every project sees them. */
export const sharedFolder = () => join(dshHome(), 'workflows')

export function parseFile(id: string, source: string): ParsedWorkflowFile {
  const { workflow } = parseWorkflow(source)
  const data = workflow && source.includes('x-knj') ? parse(source, { merge: true }) : undefined
  return { id, workflow, origin: origin.parse(data?.['x-knj']) }
}

const opened = z.object({ id: z.string(), file: z.string(), source: z.string() })

export async function open({ control }: Services, which: WorkflowReference, cwd?: string) {
  const { id, file, source } = opened.parse(await control.call('workflows.open', { ...which, cwd }))
  return { ...parseFile(id, source), file, source }
}

export async function save(
  { control }: Services,
  id: string,
  source: string,
  dir: string,
  replace: boolean,
): Promise<string> {
  const saved = await control.call('workflows.save', { id, source, dir, replace })
  return opened.pick({ file: true }).parse(saved).file
}

/** Gives undefined for the error of a workflow that is not there. */
export function unlessMissing(error: unknown): undefined {
  if (codeOf(error) === 'workflow-not-found' || codeOf(error) === 'file-not-found') return undefined
  throw error
}

/** The workflow that has this id in `dir`, or else among those that are looked up from `cwd`. */
export async function findIn(
  services: Services,
  dir: string | undefined,
  id: string,
  cwd?: string,
) {
  for (const file of dir ? ['yaml', 'yml', 'json'].map((type) => join(dir, `${id}.${type}`)) : []) {
    const entry = await open(services, { file }).catch(unlessMissing)
    if (entry) return entry
  }
  return open(services, { id }, cwd)
}

/** A file that cannot be opened is listed too, with no workflow. */
export async function listFiles(services: Services, cwd?: string): Promise<WorkflowFile[]> {
  const entries = (await services.workflows.list({ cwd })).map(({ id, file }) =>
    open(services, { file }, cwd).catch(() => ({ id, file, workflow: undefined, origin: {} })),
  )
  return Promise.all(entries)
}

/** The workflow with this KNJ id, or with none the first that can run. */
export async function choose(
  services: Services,
  id: string | undefined,
  cwd?: string,
): Promise<WorkflowFile> {
  if (id) return open(services, { id: fileIdOf(id) }, cwd)
  const first = (await services.workflows.list({ cwd })).find(({ inputSchema }) => inputSchema)
  if (first) return open(services, { file: first.file }, cwd)
  throw new ErrandError(
    'workflow-not-found',
    'There is no workflow. Bring some in with errand import.',
  )
}

export const knjIdOf = ({ id, origin: known }: ParsedWorkflowFile) => known.id ?? id

/** In KNJ's format, with its revision. One that does not fit says so in `misfits`. */
export function toKnjWorkflow(entry: ParsedWorkflowFile): KnjWorkflow {
  const { id, workflow, origin: known } = entry
  const revision = known.revision ?? 1
  if (!workflow) {
    const misfits = [{ message: 'Its file cannot be read. Run errand check on it.' }]
    return {
      id,
      name: id,
      description: '',
      schemaVersion: 2,
      inputs: [],
      nodes: [],
      edges: [],
      revision,
      misfits,
    }
  }
  const { file, misfits } = new WorkflowExport(id, workflow, known)
  return { ...file, revision, ...(misfits.length > 0 && { misfits }) }
}

/** A run's inputs, from values by KNJ's names. KNJ takes any name, and only those declared are read. */
export function toInputs(
  { workflow, origin: known }: ParsedWorkflowFile,
  values: JsonObject,
  storyCode?: string,
) {
  const given = Object.entries(values).map(
    ([name, value]) => [renamed(known.inputs, name), value] as const,
  )
  if (storyCode) given.push([storyInputOf(known), storyCode])
  return Object.fromEntries(
    given.filter(([id, value]) => value !== '' && own(workflow?.inputs, id)),
  )
}
