import { basename } from 'node:path'
import { parseAssignments } from '@dsh-errand/commands'
import { entriesText, valueText } from '@dsh-errand/plugin-kit/text'
import type { Json, JsonObject } from '@dsh-errand/tasks'
import type { WorkflowFile } from '@dsh-errand/workflow'
import { Command, Option } from 'commander'
import { EXIT, type Cli } from '../../cli.ts'
import type { HostClient } from '../../host/host.ts'
import { noteUnused, repeated } from '../../flags.ts'
import { followToEnd } from '../../follow/follow.ts'
import { refuseInsideTask } from '../../inside-task.ts'
import { readText } from '../../read-text.ts'
import { referenceTo } from './reference.ts'

interface RunFlags {
  cwd?: string
  input?: string[]
  brief?: string
  briefFile?: string
  attach?: string[]
  title?: string
  model?: string
  timeout?: string
  paused?: boolean
  dry?: boolean
}

/** What `workflows.dry-run` gives. */
interface DryRun {
  state: string
  output: Json
  error: { message: string } | null
  visits: { step: string; visit: number; item?: number; action: JsonObject }[]
  notes: string[]
}

/** A file input is a path as typed here, which need not be the run's directory. */
function inputsOf(cli: Cli, { workflow }: WorkflowFile, flags: RunFlags): JsonObject {
  const attached = (flags.attach ?? []).map((path) => basename(path))
  const locate = (typed: string) =>
    typed === '' || typed.startsWith('[') || attached.includes(typed) ? typed : cli.resolve(typed)
  const inputs = parseAssignments(flags.input ?? [])
  for (const [name, value] of Object.entries(inputs)) {
    if (!workflow?.inputs[name]?.type.startsWith('file')) continue
    inputs[name] = typeof value === 'string' ? locate(value) : value.map(locate)
  }
  return inputs
}

async function dryRun(cli: Cli, host: HostClient, request: object): Promise<void> {
  const result = await host.call<DryRun>('workflows.dry-run', request)
  const visits = result.visits.map(({ step, visit, item, action }, index) => {
    const which = `${visit > 1 ? `, visit ${visit}` : ''}${item === undefined ? '' : `, item ${item + 1}`}`
    const [kind, settings] = Object.entries(action)[0] ?? []
    const lines = [`${index + 1}. ${step}${which} (${kind})`, ...entriesText(settings).split('\n')]
    return lines.map((line, at) => (at === 0 ? line : `   ${line}`.trimEnd())).join('\n')
  })
  const end = result.error
    ? `It would fail: ${result.error.message}`
    : `It would give: ${valueText(result.output) || 'nothing'}`
  cli.print(result, [...visits, ...result.notes, end].join('\n'))
  if (result.state !== 'completed') cli.exitCode = EXIT.failed
}

async function run(cli: Cli, typed: string, flags: RunFlags): Promise<void> {
  if (!flags.dry) refuseInsideTask('errand run')
  const cwd = cli.resolve(flags.cwd ?? '.')
  const which = { cwd, ...referenceTo(cli, typed) }
  const brief =
    flags.briefFile === undefined ? flags.brief : await readText(cli, flags.briefFile, 'The brief')
  const host = await cli.boot()
  const found = await host.call<WorkflowFile>('workflows.get', which)
  for (const { severity, line, column, message } of found.problems) {
    if (severity === 'warning') cli.note(`${found.file}:${line}:${column}: warning: ${message}`)
  }
  const request = { ...which, brief, inputs: inputsOf(cli, found, flags) }
  const { title, model, timeout, paused, attach } = flags
  if (flags.dry) {
    noteUnused(cli, { title, model, timeout, paused, attach }, 'a dry run starts nothing')
    return dryRun(cli, host, request)
  }

  const attachments = (attach ?? []).map((path) => ({ path: cli.resolve(path) }))
  const start = { ...request, title, model, timeout, paused, attachments }
  const started = await host.call<{ run: { id: string } }>('runs.start', start)
  cli.note(`Run ${started.run.id}`)
  await followToEnd(cli, host, started.run.id)
}

export function runCommand(cli: Cli): Command {
  return new Command('run')
    .description('run a workflow, and print its output')
    .argument('<workflow>', "a workflow's file, or its id")
    .option('--cwd <dir>', 'where its steps work (default: here)')
    .option('--input <name=value>', 'an input; repeat the flag for more', repeated)
    .option('--brief <text>', 'what the run is to do')
    .addOption(
      new Option('--brief-file <file>', 'read the brief from a file, or - for stdin').conflicts(
        'brief',
      ),
    )
    .option('--attach <file>', 'a file for its steps; repeat the flag for more', repeated)
    .option('--title <title>', "(default: the brief's first line)")
    .option('--model <model>', 'for the agent steps that name none')
    .option('--timeout <duration>', 'the longest that the run may work, as in 2h')
    .option('--paused', 'create the run, for errand resume to start')
    .option('--dry', 'walk the steps with sample outputs, and start nothing')
    .action((workflow: string, flags: RunFlags) => run(cli, workflow, flags))
}
