import { appendFile } from 'node:fs/promises'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Recording, Report } from '@dsh-errand/workflow-test'
import { Command, Option } from 'commander'
import { EXIT, type Cli } from '../../cli.ts'
import { count } from './count.ts'
import { findWorkflows, shownPath } from './reference.ts'

interface TestFlags {
  cwd?: string
  record?: string
  name?: string
}

async function linesOf(cli: Cli, { casesFile, problems, cases, untaken }: Report) {
  const { formatProblem } = await import('@dsh-errand/workflow-graph')
  const file = shownPath(cli, casesFile ?? '')
  return [
    file,
    ...problems.map((problem) => `  ${formatProblem(shownPath(cli, problem.file), problem)}`),
    ...cases.flatMap(({ name, failures }) => [
      `  ${failures.length === 0 ? '✓' : '✗'} ${name}`,
      ...failures.map(({ line, column, message }) =>
        `\n${file}:${line}:${column}: ${message}`.replaceAll('\n', '\n      ').slice(1),
      ),
    ]),
    ...untaken.map(({ text }) => `  No case took ${text}.`),
  ]
}

async function test(cli: Cli, typed: string[], flags: TestFlags): Promise<void> {
  const host = await cli.connect()
  const cwd = cli.resolve(flags.cwd ?? '.')
  // A shell's `*.yaml` names both a workflow and its cases.
  const byWorkflow = new Map<string, Report>()
  for (const { file } of await findWorkflows(cli, host, typed, cwd)) {
    const report = await host.call<Report>('cases.run', { file, cwd })
    byWorkflow.set(report.file, report)
  }
  const all = [...byWorkflow.values()]
  const reports = all.filter(({ casesFile }) => casesFile !== null)
  const untested = all.flatMap(({ casesFile, file }) => (casesFile ? [] : shownPath(cli, file)))
  if (reports.length === 0) {
    throw new ErrandError(
      'cases-not-found',
      `There are no cases for ${untested.join(', ')}. Put them beside the workflow, as <id>.test.yaml, or use --record.`,
    )
  }
  const cases = reports.flatMap((report) => report.cases)
  const failed = cases.filter(({ failures }) => failures.length > 0).length
  const problems = reports.flatMap((report) => report.problems).length
  const untaken = reports.flatMap((report) => report.untaken).length
  const ok = failed === 0 && problems === 0
  const lines = await Promise.all(reports.map((report) => linesOf(cli, report)))
  cli.print({ ok, workflows: reports, untested }, lines.flat().join('\n'))
  if (untested.length > 0) cli.note(`There are no cases for ${untested.join(', ')}.`)
  const totals = [
    `${count(cases.length - failed, 'case')} passed`,
    `${failed} failed`,
    ...(problems > 0 ? [count(problems, 'problem')] : []),
    ...(untaken > 0 ? [`${count(untaken, 'route')} not taken`] : []),
  ]
  cli.note(`${totals.join(', ')}.`)
  if (!ok) cli.exitCode = EXIT.failed
}

async function record(cli: Cli, id: string, name: string | undefined): Promise<void> {
  const host = await cli.connect()
  const recording = await host.call<Recording>('cases.record', { id, name })
  await appendFile(recording.casesFile, recording.text)
  cli.print(
    { file: recording.casesFile, name: recording.name },
    `Added the case "${recording.name}" to ${shownPath(cli, recording.casesFile)}.`,
  )
  cli.note("It holds the run's brief and its steps' outputs, so read it before you commit it.")
}

export function testCommand(cli: Cli): Command {
  return new Command('test')
    .description("run workflows' test cases, with no model and no side effects")
    .argument('[workflows...]', 'files, folders or ids (default: all that can be seen from here)')
    .option('--cwd <dir>', 'where ids are looked up from (default: here)')
    .addOption(new Option('--record <id>', 'write a case from a finished run').conflicts('cwd'))
    .option('--name <name>', "the recorded case's name (default: the run's title)")
    .action((workflows: string[], flags: TestFlags) => {
      if (flags.record === undefined && flags.name === undefined) return test(cli, workflows, flags)
      if (flags.record !== undefined && workflows.length === 0) {
        return record(cli, flags.record, flags.name)
      }
      const message = '--record takes a run and no workflows, and --name goes only with it.'
      throw new ErrandError('invalid-usage', message)
    })
}
