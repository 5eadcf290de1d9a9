/** From what was typed to the workflows that it names. */
import { readdir, readFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { contains } from '@dsh-errand/plugin-kit/files'
import type { WorkflowSummary } from '@dsh-errand/workflow'
import { holdsCases } from '@dsh-errand/workflow-graph/case-file'
import type { Cli } from '../../cli.ts'
import type { HostClient } from '../../host/host.ts'

const WORKFLOW_FILE = /\.(?:ya?ml|json)$/iu

/** A file is `shown` as it was typed. One that was looked up comes with its `problems`. */
export type FoundWorkflow = { file: string; shown: string; problems?: WorkflowSummary['problems'] }

/** The workflow that an argument names: a file if it looks like a path, and otherwise an id. */
export function referenceTo(cli: Cli, typed: string): { file: string } | { id: string } {
  const isPath = /[\\/]/u.test(typed) || WORKFLOW_FILE.test(typed)
  return isPath ? { file: cli.resolve(typed) } : { id: typed }
}

/** A file's path from here, unless it lies elsewhere. */
export function shownPath(cli: Cli, file: string): string {
  return contains(cli.cwd, file) ? relative(cli.cwd, file) : file
}

/** The workflows that files, folders and ids name. With none, all that can be seen from `cwd`. */
export async function findWorkflows(cli: Cli, host: HostClient, names: string[], cwd: string) {
  const lookedUp = ({ file, problems }: WorkflowSummary): FoundWorkflow => ({
    file,
    shown: shownPath(cli, file),
    problems,
  })
  const visible = async () =>
    (await host.call<{ workflows: WorkflowSummary[] }>('workflows.list', { cwd })).workflows

  /** A bare name can be a folder, a workflow's id, or both. */
  async function named(typed: string): Promise<FoundWorkflow[]> {
    const reference = referenceTo(cli, typed)
    const entries = await readdir(cli.resolve(typed)).catch(() => undefined)
    if (!entries) {
      if ('file' in reference) return [{ file: reference.file, shown: typed }]
      return [lookedUp(await host.call('workflows.get', { ...reference, cwd }))]
    }
    const byId = 'id' in reference ? (await visible()).filter(({ id }) => id === typed) : []
    const found = byId.map(lookedUp)
    for (const name of entries.sort()) {
      const shown = join(typed, name)
      const file = cli.resolve(shown)
      const isWorkflow = WORKFLOW_FILE.test(name) && !name.startsWith('.')
      if (isWorkflow && !(await holdsCases(file, readFile))) found.push({ file, shown })
    }
    if (found.length > 0) return found
    const message = `The folder ${typed} has no .yaml, .yml or .json file of a workflow.`
    throw new ErrandError('workflow-not-found', message)
  }

  const found = names.length === 0 ? (await visible()).map(lookedUp) : []
  for (const typed of names) found.push(...(await named(typed)))
  if (found.length > 0) return found
  const message = `No workflows can be seen from ${cwd}. Name a file, or put one in .dsh/workflows.`
  throw new ErrandError('workflow-not-found', message)
}
