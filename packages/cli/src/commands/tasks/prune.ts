import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { Pruned } from '@dsh-errand/tasks'
import type { Cli } from '../../cli.ts'

/** Those that are not named here go to the operation as they are. */
export interface PruneFlags {
  state?: string[]
  dry?: boolean
}

function section<Item>(
  heading: string,
  { total, tasks }: { total: number; tasks: Item[] },
  lineOf: (item: Item) => string,
): string[] {
  const more = total > tasks.length ? [`  and ${total - tasks.length} more`] : []
  return [`${heading}: ${total}`, ...tasks.map((task) => `  ${lineOf(task)}`), ...more]
}

const nameOf = ({ id, title }: { id: string; title: string }) => `${id}  ${oneLine(title)}`

export async function prune(cli: Cli, words: string[], flags: PruneFlags): Promise<void> {
  const { state, ...filters } = flags
  const query = {
    ...filters,
    states: state,
    search: words.length > 0 ? words.join(' ') : undefined,
  }
  const pruned = await cli.call<Pruned>('tasks.prune', query)
  const { deleted, kept } = pruned
  const lines = [
    ...(flags.dry ? section('Would delete', deleted, nameOf) : [`Deleted: ${deleted.total}`]),
    ...section(
      flags.dry ? 'Would keep' : 'Kept',
      kept,
      (task) => `${nameOf(task)}\n    ${oneLine(task.reason, 1000)}`,
    ),
  ]
  cli.print(pruned, lines.join('\n'))
}
