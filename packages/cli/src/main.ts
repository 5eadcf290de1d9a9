import { codeOf, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { Command, CommanderError } from 'commander'
import { Cli, EXIT } from './cli.ts'
import { commands } from './commands/index.ts'
import { noteRepeats, repeated } from './flags.ts'
import type { MainOptions } from './options.ts'
import { printVersion } from './version.ts'

const EXIT_CODES = `
Exit codes: 0 success, 1 the run, call or check failed, 2 bad usage or set-up,
3 incomplete (waiting for input, or not fully checked).`

/** The program with its global flags, and no commands yet. */
export function createProgram(options: MainOptions): Command {
  return new Command('errand')
    .description('Runs workflows, calls A2A agents and manages tasks on DeepSeek Harness.')
    .option('--home <dir>', "DSH's home (default: $DSH_HOME)")
    .option(
      '--profile <name>',
      `the profile that has Errand (default: ${options.profile ?? 'web'})`,
    )
    .option(
      '--patch <file>',
      'a patch to lay over the profile when this command boots it; repeatable',
      repeated,
    )
    .option('--dsh <path>', 'the DSH to boot (default: the one that last ran on the home)')
    .option('--json', 'print the result as JSON')
    .option('-V, --version', "print Errand's version, and DSH's")
    .addHelpText('after', EXIT_CODES)
}

/** Commander's own `--version` would print at once, before it has read `--home`. */
function asksVersion(argv: string[]): boolean {
  const program = createProgram({})
    .exitOverride()
    .configureOutput({ writeErr() {} })
  try {
    program.parseOptions(argv)
    return program.getOptionValue('version') === true
  } catch {
    return false
  }
}

/** Commander would exit by itself, with codes of its own. */
function configure(command: Command, cli: Cli): void {
  command
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeErr: (text) => cli.note(text.trimEnd()) })
    .showHelpAfterError('Add --help to see the usage.')
  noteRepeats(cli, command)
  for (const subcommand of command.commands) configure(subcommand, cli)
}

function explain(cli: Cli, error: unknown): number {
  const usage = error instanceof CommanderError
  if (usage && error.exitCode === 0) return EXIT.ok
  const message = messageOf(error)
  const code = isErrandError(error) ? error.code : usage ? 'invalid-usage' : 'internal-error'
  if (!usage) cli.note(`errand: ${message}`)
  cli.print({ error: { code, message } }, '')
  return codeOf(error) === 'interrupted' ? EXIT.incomplete : EXIT.unusable
}

/**
 * Runs the `errand` command on the arguments after its name, and gives the exit code. All output
 * has been flushed by then. Exit with it: a plugin in the profile may have left a timer running.
 */
export async function main(argv: string[], options: MainOptions = {}): Promise<number> {
  const program = createProgram(options)
  // A reader that has gone, as `head` does, is no reason to leave a task half done.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

  const cli = new Cli(options, () => program.opts())
  for (const command of commands) program.addCommand(command(cli))
  configure(program, cli)
  try {
    if (asksVersion(argv)) {
      // A command that printed only the version would seem to have succeeded.
      if (program.parseOptions(argv).operands.length > 0) {
        program.error(
          'error: --version (-V) goes with no command. Write a value that begins with -V as --flag=value.',
        )
      }
      await printVersion(cli, program.opts().dsh !== undefined)
    } else {
      await program.parseAsync(argv, { from: 'user' })
      cli.noteUnusedFlags()
    }
    if (cli.writeFailure === undefined) return cli.exitCode
    cli.note(
      `errand: the command has run, but its result could not be written: ${cli.writeFailure}`,
    )
    return cli.exitCode || EXIT.unusable
  } catch (error) {
    return explain(cli, error)
  } finally {
    await cli.close()
  }
}
