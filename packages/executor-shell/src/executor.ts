import { mkdir, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Executor, Outcome, Task, Tasks, Turn } from '@dsh-errand/tasks'
import { StreamCapture, type OutputLimits } from './capture.ts'
import { environmentFor } from './environment.ts'
import type { ShellServices } from './host.ts'
import { waitForLeftovers } from './process/leftovers.ts'
import { runCommand } from './process/run.ts'
import { Sandbox } from './process/sandbox.ts'
import { asText, output, settings, type ShellOutput, type ShellSettings } from './settings.ts'

async function existing(directory: string): Promise<string> {
  const found = await stat(directory).catch(() => undefined)
  if (found?.isDirectory()) return realpath(directory)
  throw new ErrandError(
    'directory-not-found',
    `The task's directory ${directory} ${found ? 'is a file' : 'does not exist'}. Create it, or set another cwd.`,
  )
}

/** A task with no directory gets an empty one, which its tree shares and which is deleted with it. */
async function directoryOf(task: Task, tasks: Tasks): Promise<string> {
  if (task.cwd !== null) return existing(task.cwd)
  const directory = join(tasks.folder(task.root), 'shell')
  await mkdir(directory, { recursive: true })
  return realpath(directory)
}

function outcomeOf(turn: Turn<ShellSettings>, result: ShellOutput, sandbox: Sandbox): Outcome {
  if (result.exitCode === 0) return { status: 'completed', output: result }
  sandbox.checkStarted(result)
  const denial = sandbox.denial(result)
  if (denial) turn.emit({ type: 'log', stream: 'stderr', text: `[${denial}]\n` })
  if (turn.settings.allowFailure) return { status: 'completed', output: result }
  // A caller may be shown this message, so it quotes nothing that the command printed.
  const exit = `The command exited with code ${result.exitCode}.`
  const error = denial
    ? { code: 'sandbox-denied', message: `${exit} ${denial}`, retryable: false }
    : { code: 'command-failed', message: exit, retryable: true }
  return { status: 'failed', error, output: result }
}

export function shellExecutor(
  host: ShellServices,
  tasks: Tasks,
  limits: OutputLimits,
): Executor<ShellSettings> {
  async function run(turn: Turn<ShellSettings>): Promise<Outcome> {
    const pipes = join(tasks.dataRoot, 'commands')
    await waitForLeftovers(pipes, turn.task.id, turn.signal)
    // The aborted turn, or the death of its DSH, has ended the command's processes.
    if (turn.reason === 'stopping') return { status: 'completed', output: null }
    const directory = await directoryOf(turn.task, tasks)
    const { secrets, ...environment } = await environmentFor(tasks, turn)
    const sandbox = new Sandbox(host, turn.settings.sandbox ?? 'workspace-write', directory)
    const capture = (stream: string) =>
      new StreamCapture(limits, secrets, (text) => turn.emit({ type: 'log', stream, text }))
    const [stdout, stderr] = [capture('stdout'), capture('stderr')]
    const command = {
      run: turn.settings.run,
      directory,
      ...environment,
      stdin: asText(turn.settings.stdin ?? null),
      pipe: join(pipes, turn.task.id),
      confine: (argv: string[]) => sandbox.confine(argv),
    }
    const start = () => runCommand(host, command, { stdout, stderr }, turn.signal)
    const isUnsandboxed = turn.settings.sandbox === 'danger-full-access'
    const exitCode = await (isUnsandboxed ? host.unsandboxed(turn.task, start) : start())
    const result: ShellOutput = { exitCode, stdout: stdout.text, stderr: stderr.text }
    if (stdout.truncated || stderr.truncated) result.truncated = true
    return outcomeOf(turn, result, sandbox)
  }

  return {
    kind: 'shell',
    description: "Runs a command in the task's directory.",
    settings,
    output,
    sample: { exitCode: 0, stdout: '', stderr: '' },
    repeatable: false,
    keeps: 'directory',
    literalSettings: ['run', 'sandbox'],
    credentialSettings: ['credentials'],
    async prepare({ cwd, settings: given }) {
      if (cwd !== null) await existing(cwd)
      return { keywords: [given.run] }
    },
    run,
  }
}
