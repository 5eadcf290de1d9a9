import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { Confined, ShellServices } from '../host.ts'
import type { SandboxMode, ShellOutput } from '../settings.ts'

/** bash's exit code for a file that is not executable, which also prints "Permission denied". */
const NOT_EXECUTABLE = 126

/** npm prints only an error's code, and blames the owner of its cache. */
const CODES: Record<string, string> = {
  'permission denied': 'code EACCES',
  'operation not permitted': 'code EPERM',
}

const includesAny = (text: string, signatures: readonly string[]) =>
  signatures.some((signature) => text.toLowerCase().includes(signature.toLowerCase()))

function unavailable(cause: string): ErrandError {
  return new ErrandError('sandbox-unavailable', `The command was not run: ${cause}`)
}

/** DSH's sandbox around one command. It says nothing of denials, so they are read from the output. */
export class Sandbox {
  readonly #host: ShellServices
  readonly #mode: SandboxMode
  readonly #directory: string
  #confined: Confined | undefined

  constructor(host: ShellServices, mode: SandboxMode, directory: string) {
    this.#host = host
    this.#mode = mode
    this.#directory = directory
  }

  async confine(argv: string[]): Promise<string[]> {
    if (this.#mode === 'danger-full-access') return argv
    try {
      const policy = { mode: this.#mode, workspaceRoot: this.#directory }
      this.#confined = await this.#host.sandbox.confine(argv, policy)
      return this.#confined.argv
    } catch (error) {
      throw codeOf(error) === 'SANDBOX_UNAVAILABLE' ? unavailable(messageOf(error)) : error
    }
  }

  /** What the sandbox printed as it started, such as a warning about an old kernel, is left out. */
  #ownLines(stderr: string): string[] {
    const rules = this.#confined?.runnerFailureRules ?? []
    const notices = rules.flatMap((rule) => rule.informationalLines ?? [])
    return stderr.split('\n').filter((line) => !notices.includes(line))
  }

  /** Throws if a failure was the sandbox's own, before it could start the command. */
  checkStarted({ exitCode, stdout, stderr }: ShellOutput): void {
    const [first = ''] = this.#ownLines(stderr)
    const failed = this.#confined?.runnerFailureRules.some(
      ({ allowedExitCodes, fatalSignatures }) =>
        (allowedExitCodes?.includes(exitCode) ?? true) && includesAny(first, fatalSignatures),
    )
    if (failed && stdout === '') throw unavailable(`DSH's sandbox failed to start. ${first}`)
  }

  /** What to tell the user, if a failed command seems to have been denied a write. */
  denial({ exitCode, stdout, stderr }: ShellOutput): string | undefined {
    const signatures = (this.#confined?.denialSignatures ?? []).flatMap((text) => [
      text,
      CODES[text] ?? text,
    ])
    const errors = this.#ownLines(stderr).join('\n') || stdout
    if (exitCode === NOT_EXECUTABLE || !includesAny(errors, signatures)) return undefined
    const allowed =
      this.#mode === 'read-only'
        ? 'It may write nowhere. To let it write in its directory, set "sandbox: workspace-write".'
        : 'It may write only in its directory and the temp folder. To lift that, set "sandbox: danger-full-access".'
    return `The sandbox seems to have denied the command a write. ${allowed}`
  }
}
