import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { fields } from '@dsh-errand/plugin-kit/text'
import type { Workflow } from '@dsh-errand/workflow-graph'
import { Command, Option } from 'commander'
import type { Cli } from '../../cli.ts'
import { shownPath } from './reference.ts'

interface InitFlags {
  out?: string
  list?: boolean
  overwrite?: boolean
}

type CopyStatus = 'created' | 'replaced' | 'unchanged' | 'kept'

/** `files` has the workflow's text first, and then that of its cases. */
type Shipped = { workflow: Workflow; files: [name: string, text: string][] }

async function readShipped(): Promise<Map<string, Shipped>> {
  const { default: texts } = await import('./shipped.inline.ts')
  const { parseWorkflow } = await import('@dsh-errand/workflow-graph')
  const shipped = new Map<string, Shipped>()
  for (const [name, text] of Object.entries(texts)) {
    const { workflow } = parseWorkflow(text)
    const id = name.replace('.yaml', '')
    const files = [name, `${id}.test.yaml`].map((file): [string, string] => [
      file,
      texts[file] ?? '',
    ])
    if (workflow) shipped.set(id, { workflow, files })
  }
  return shipped
}

/** The workflows that are named, and those that they call. */
async function withCalled(ids: string[], shipped: Map<string, Shipped>) {
  const { choose } = await import('@dsh-errand/workflow-graph')
  const wanted = new Map<string, Shipped>()
  function add(id: string): void {
    const found = shipped.get(id)
    if (!found) {
      const advice = choose(id, [...shipped.keys()], 'workflows')
      throw new ErrandError('workflow-not-found', `Errand ships no workflow "${id}". ${advice}`)
    }
    wanted.set(id, found)
    for (const { action } of found.workflow.steps) {
      if (action?.kind === 'workflow') add(Object(action.settings).id)
    }
  }
  for (const id of ids) add(id)
  return wanted
}

const sameText = (a: string, b: string) => a.replaceAll('\r\n', '\n') === b

/** A workflow of the user's own keeps its id, and gets no cases that were written for another. */
async function copy(id: string, { files }: Shipped, dir: string, overwrite: boolean) {
  const present = await readdir(dir)
  const twin = [`${id}.yml`, `${id}.json`].find((name) => present.includes(name))
  if (twin) return [{ file: join(dir, twin), status: 'kept' as CopyStatus }]
  const copied: { file: string; status: CopyStatus }[] = []
  for (const [name, text] of files) {
    const file = join(dir, name)
    let status: CopyStatus = 'created'
    if (present.includes(name)) {
      const differs = overwrite ? 'replaced' : 'kept'
      status = sameText(await readFile(file, 'utf8'), text) ? 'unchanged' : differs
    }
    if (status === 'created' || status === 'replaced') await writeFile(file, text)
    copied.push({ file, status })
    if (status === 'kept') break
  }
  return copied
}

async function init(cli: Cli, ids: string[], flags: InitFlags): Promise<void> {
  const shipped = await readShipped()
  const wanted = ids.length > 0 ? await withCalled(ids, shipped) : shipped
  if (flags.list) {
    const workflows = [...wanted].map(([id, { workflow }]) => ({
      id,
      description: workflow.description ?? '',
    }))
    const rows = workflows.map(({ id, description }) => [id, description])
    return cli.print({ workflows }, fields(Object.fromEntries(rows)))
  }
  const dir = cli.resolve(flags.out ?? join('.dsh', 'workflows'))
  await mkdir(dir, { recursive: true })
  const files = []
  for (const [id, one] of wanted)
    files.push(...(await copy(id, one, dir, flags.overwrite === true)))
  const lines = files.map(({ file, status }) => {
    const path = shownPath(cli, file)
    return {
      created: `Created ${path}`,
      replaced: `Replaced ${path}`,
      unchanged: `Unchanged: ${path}`,
      kept: `Kept your ${path}, which differs from the shipped one.`,
    }[status]
  })
  cli.print({ files }, lines.join('\n'))
}

export function initCommand(cli: Cli): Command {
  return new Command('init')
    .description('copy the shipped workflows, with their test cases, into this project')
    .argument('[workflows...]', 'their ids (default: all)')
    .option('--out <dir>', 'the folder to write to (default: .dsh/workflows)')
    .option('--overwrite', 'replace files that differ from the shipped ones')
    .addOption(new Option('--list', 'list them, and copy nothing').conflicts(['out', 'overwrite']))
    .action((ids: string[], flags: InitFlags) => init(cli, ids, flags))
}
