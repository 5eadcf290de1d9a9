import type { Context } from '@deepseek-ai/cordis'
import { using } from '@dsh-errand/plugin-kit/plugin'
import { fields } from '@dsh-errand/plugin-kit/text'
import {
  describeArguments,
  parseArguments,
  type ArgumentKinds,
  type FlagKinds,
} from './arguments.ts'
import {
  dispatch,
  type CommandResult,
  type Invocation,
  type Contribution,
  type Subcommand,
} from './dispatch.ts'
import { currentDirectory, type HostSession } from './session.ts'

interface FlagValues {
  switch: boolean
  value: string | undefined
  list: string[]
}

/** What a subcommand's `run` gets. */
export interface SubcommandCall<
  Args extends ArgumentKinds,
  Flags extends FlagKinds,
> extends Invocation {
  args: { [Name in keyof Args]: Args[Name] extends 'optional' ? string | undefined : string }
  flags: { [Name in keyof Flags]: FlagValues[Flags[Name]['type']] }
}

/** Defines a subcommand, inferring the types of what `run` gets from `args` and `flags`. */
export function subcommand<
  const Args extends ArgumentKinds = Record<never, never>,
  const Flags extends FlagKinds = Record<never, never>,
>(definition: {
  /** One word or several, in lower case, as in `peers add`. */
  name: string
  description: string
  args?: Args
  flags?: Flags
  /** Gives plain text, which DSH keeps in the session's log. Throws to refuse. */
  run(call: SubcommandCall<Args, Flags>): string | Promise<string>
}): Subcommand {
  const flags = Object.entries(definition.flags ?? {}).map(([name, { type, description }]) => [
    `--${name}${{ switch: '', value: ' <value>', list: ' <value>…' }[type]}`,
    description,
  ])
  return {
    name: definition.name,
    description: definition.description,
    usage: [definition.name, ...describeArguments(definition.args)].join(' '),
    details: fields(Object.fromEntries(flags)),
    run: async (line, invocation) =>
      definition.run({ ...invocation, ...parseArguments(line, definition) } as SubcommandCall<
        Args,
        Flags
      >),
  }
}

interface HostInvocation {
  commandId?: string
  rawInput: string
  signal: AbortSignal
  agent: { session: HostSession }
}

/** The part of DSH's `ctx.commands` that is used here. */
interface HostCommands {
  register(definition: {
    name: string
    description: string
    input: { hint: string }
    recordInput: boolean
    handler(invocation: HostInvocation): Promise<CommandResult>
  }): () => unknown
}

interface SharedCommand {
  parts: Set<Contribution>
  unregister(): unknown
}

/** Each plugin inlines its own copy of this file, so the copies meet under a global symbol. */
const SHARED = Symbol.for('errand.commands.v1')

function commandsOf(root: Context): Map<string, SharedCommand> {
  const scope = globalThis as { [SHARED]?: WeakMap<Context, Map<string, SharedCommand>> }
  const hosts = (scope[SHARED] ??= new WeakMap())
  const commands = hosts.get(root) ?? new Map<string, SharedCommand>()
  hosts.set(root, commands)
  return commands
}

function register(root: Context, name: string, description: string): SharedCommand {
  const parts = new Set<Contribution>()
  // A registration ends with the context that made it, and this one must outlast its first plugin.
  const unregister = (root.get('commands') as HostCommands).register({
    name,
    description,
    input: { hint: '<subcommand> [arguments], or help' },
    recordInput: false,
    handler: ({ commandId, rawInput, signal, agent: { session } }) =>
      dispatch(name, [...parts], rawInput, {
        signal,
        commandId,
        sessionId: session.id,
        cwd: currentDirectory(root, session),
      }),
  })
  return { parts, unregister }
}

/**
 * Adds subcommands to the slash command `/name` for as long as `ctx` lasts. Several plugins may add
 * to one command, and a subcommand that more than one has, such as `status`, runs in each.
 *
 * @example
 * addCommand(ctx, name, {
 *   name: 'greet',
 *   description: 'Greets people',
 *   subcommands: [
 *     subcommand({
 *       name: 'hello',
 *       description: 'Says hello.',
 *       args: { who: 'required' },
 *       run: ({ args }) => `Hello, ${args.who}`,
 *     }),
 *   ],
 * })
 */
export function addCommand(
  ctx: Context,
  plugin: string,
  definition: { name: string; description: string; subcommands: Subcommand[] },
): void {
  const { name, description, subcommands } = definition
  using(ctx, plugin, ['commands'], (inner) => {
    inner.effect(() => {
      const commands = commandsOf(ctx.root)
      const command = commands.get(name) ?? register(ctx.root, name, description)
      const part = { plugin, subcommands }
      commands.set(name, command)
      command.parts.add(part)
      return async () => {
        command.parts.delete(part)
        if (command.parts.size > 0) return
        commands.delete(name)
        await command.unregister()
      }
    })
  })
}
