import type { Conversion, Imported } from '@dsh-errand/knj-compat'
import { Command } from 'commander'
import { EXIT, type Cli } from '../../cli.ts'
import { noteLines } from './notes.ts'
import { noteUnused } from '../../flags.ts'

interface ImportFlags {
  out?: string
  overwrite?: boolean
  dryRun?: boolean
  schedules: boolean
  zone?: string
}

type SavedItem = Imported['workflows' | 'schedules'][number]
type Converted = Conversion['workflows' | 'schedules'][number]

const isSaved = (item: Converted): item is SavedItem => 'status' in item
const itemsOf = ({ workflows, schedules }: Imported): SavedItem[] => [...workflows, ...schedules]
const labelOf = (item: SavedItem) => ('file' in item ? item.file : `the schedule ${item.id}`)

function headline(item: SavedItem): string {
  const label = labelOf(item)
  return {
    created: `Created ${label}`,
    replaced: `Replaced ${label}`,
    unchanged: `Unchanged: ${label}`,
    exists: `Kept ${label}, which differs. Add --overwrite to replace it.`,
    refused: `Could not save ${label}: ${item.message}`,
  }[item.status]
}

/** A dry run shows what it would have saved. */
function preview(item: Converted): string {
  return `# ${item.id}\n${'source' in item ? item.source : JSON.stringify(item.definition)}`
}

async function describe({ workflows, schedules, skipped }: Conversion | Imported): Promise<string> {
  const { formatProblem } = await import('@dsh-errand/workflow-graph')
  const linesOf = (item: Converted | SavedItem) => {
    const file = isSaved(item) ? labelOf(item) : item.id
    return [
      isSaved(item) ? headline(item) : preview(item),
      ...noteLines('differs', item.notes),
      ...('problems' in item ? item.problems : []).map((problem) => formatProblem(file, problem)),
    ]
  }
  const lines = [
    ...[...workflows, ...schedules].flatMap(linesOf),
    ...skipped.map(({ from, message }) => `Skipped, in ${from}: ${message}`),
  ]
  return lines.join('\n') || 'There is nothing in it to import.'
}

/** Asks about each thing that exists, and imports again with those that may be replaced. */
async function askToReplace(
  cli: Cli,
  first: Imported,
  again: (ids: string[]) => Promise<Imported>,
) {
  const ids: string[] = []
  for (const item of itemsOf(first).filter(({ status }) => status === 'exists')) {
    const answer = await cli.ask(`Replace ${labelOf(item)}? [y/N] `)
    if (/^y(?:es)?$/iu.test(answer?.trim() ?? '')) ids.push(item.id)
  }
  if (ids.length === 0) return first
  const second = await again(ids)
  const latest = <One extends SavedItem>(before: One[], after: One[]) =>
    before.map((item, index) => (item.status === 'exists' ? (after[index] ?? item) : item))
  return {
    ...first,
    workflows: latest(first.workflows, second.workflows),
    schedules: latest(first.schedules, second.schedules),
  }
}

async function importFrom(cli: Cli, typed: string, flags: ImportFlags): Promise<void> {
  const host = await cli.connect()
  const source = { path: cli.resolve(typed), cwd: cli.cwd, zone: flags.zone }
  const out = flags.out === undefined ? undefined : cli.resolve(flags.out)
  const save = (overwrite?: boolean | string[]) =>
    host.call<Imported>('workflows.import', {
      ...source,
      out,
      overwrite,
      schedules: flags.schedules,
    })
  const convert = async () => {
    noteUnused(cli, { out, overwrite: flags.overwrite }, 'a dry run saves nothing')
    const all = await host.call<Conversion>('workflows.convert', source)
    return flags.schedules ? all : { ...all, schedules: [] }
  }
  if (!flags.schedules) noteUnused(cli, { zone: flags.zone }, 'no schedule is imported')
  const result = flags.dryRun
    ? await convert()
    : await askToReplace(cli, await save(flags.overwrite), save)

  const isLeftOut = (item: Converted) =>
    isSaved(item) && ['exists', 'refused'].includes(item.status)
  const ok =
    result.skipped.length === 0 &&
    !result.workflows.some(({ problems }) =>
      problems.some(({ severity }) => severity === 'error'),
    ) &&
    ![...result.workflows, ...result.schedules].some(isLeftOut)
  cli.print({ ok, ...result }, await describe(result))
  if (!ok) cli.exitCode = EXIT.failed
}

export function importCommand(cli: Cli): Command {
  return new Command('import')
    .description("turn another plugin's workflows and schedules into Errand's")
    .argument('<path>', 'a file, or a data folder')
    .option('--out <dir>', 'the folder for the workflow files (default: $DSH_HOME/workflows)')
    .option('--overwrite', 'replace workflows and schedules that exist, without asking')
    .option('--dry-run', 'print the result, and save nothing')
    .option('--no-schedules', 'import only the workflows')
    .option('--zone <zone>', "the schedules' time zone (default: the system's)")
    .action((path: string, flags: ImportFlags) => importFrom(cli, path, flags))
}
