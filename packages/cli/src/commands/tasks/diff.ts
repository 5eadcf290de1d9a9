import { EXIT, type Cli } from '../../cli.ts'

/** The most that `runs.diff` gives. */
const MAX_BYTES = 64 * 1024 * 1024

type Diff = { patch: string; truncated: boolean; withheld: string[] }

export async function printDiff(cli: Cli, id: string): Promise<void> {
  const diff = await cli.call<Diff>('runs.diff', { id, maxBytes: MAX_BYTES })
  if (cli.json) cli.print(diff, '')
  else cli.exact(diff.patch)
  const leftOut = [
    ...diff.withheld.map((file) => `${file} holds a credential, and is left out.`),
    ...(diff.truncated ? ['Files that would take the patch past 64 MiB are left out.'] : []),
  ]
  for (const line of leftOut) cli.note(line)
  if (leftOut.length > 0) cli.exitCode = EXIT.incomplete
  else if (diff.patch === '') cli.note('There are no changes.')
}
