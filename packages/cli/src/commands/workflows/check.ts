import { readFile } from 'node:fs/promises'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { WorkflowSummary } from '@dsh-errand/workflow'
import { holdsCases } from '@dsh-errand/workflow-graph/case-file'
import { Command, Option } from 'commander'
import { EXIT, type Cli } from '../../cli.ts'
import { count } from './count.ts'
import { findWorkflows } from './reference.ts'

interface CheckFlags {
  cwd?: string
  schema?: boolean
}

async function check(cli: Cli, typed: string[], flags: CheckFlags): Promise<void> {
  if (flags.schema && typed.length > 0) {
    throw new ErrandError('invalid-usage', '--schema prints the schema, and takes no files.')
  }
  const host = await cli.connect()
  if (flags.schema) {
    const schema = await host.call('workflows.schema', {})
    return cli.print(schema, JSON.stringify(schema, null, 2))
  }
  const cwd = cli.resolve(flags.cwd ?? '.')
  const checked: Pick<WorkflowSummary, 'file' | 'problems'>[] = []
  for (const { file, shown, problems } of await findWorkflows(cli, host, typed, cwd)) {
    if (await holdsCases(file, readFile)) {
      cli.note(`${shown} holds test cases, which errand test checks.`)
      continue
    }
    const found = problems
      ? { problems }
      : await host.call<WorkflowSummary>('workflows.check', { file, cwd })
    checked.push({ file: shown, problems: found.problems })
  }

  const { formatProblem } = await import('@dsh-errand/workflow-graph')
  const files = checked.map(({ file }) => file)
  const problems = checked.flatMap(({ file, problems: found }) =>
    found.map((problem) => ({ file, ...problem })),
  )
  const lines = problems.map((problem) => formatProblem(problem.file, problem))
  const ok = problems.length === 0
  cli.print({ ok, files, problems }, lines.join('\n'))
  cli.note(
    `${ok ? 'No problems' : count(problems.length, 'problem')} in ${count(files.length, 'file')}.`,
  )
  if (!ok) cli.exitCode = EXIT.failed
}

export function checkCommand(cli: Cli): Command {
  return new Command('check')
    .description('report every problem in workflow files, as file:line:column')
    .argument(
      '[workflows...]',
      'files, folders or ids (default: every workflow that can be seen from here)',
    )
    .option('--cwd <dir>', 'where ids are looked up from (default: here)')
    .addOption(
      new Option('--schema', 'print the JSON Schema of workflow files, for an editor').conflicts(
        'cwd',
      ),
    )
    .action((workflows: string[], flags: CheckFlags) => check(cli, workflows, flags))
}
