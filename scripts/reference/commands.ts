/** Every command of `errand`, from the definitions that its help is made of. */
import type { Command } from 'commander'
import type { Cli } from '../../packages/cli/src/cli.ts'
import { commands } from '../../packages/cli/src/commands/index.ts'
import { createProgram } from '../../packages/cli/src/main.ts'
import { table } from './fields.ts'

function sectionsOf(command: Command, above: string[]): string[] {
  const path = [...above, command.name()]
  const help = command.createHelp()
  const rows = [
    ...help.visibleArguments(command).map((it) => [it.name(), help.argumentDescription(it)]),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((it) => [it.flags, help.optionDescription(it)]),
  ].map(([term, meaning = '']) => [`\`${term}\``, meaning])
  return [
    `## ${path.join(' ')}`,
    `\`${path.join(' ')} ${command.usage()}\`: ${command.description()}`,
    ...(rows.length > 0 ? [table(['Argument or flag', 'Meaning'], rows)] : []),
    ...command.commands.flatMap((subcommand) => sectionsOf(subcommand, path)),
  ]
}

export function commandsReference(): string[] {
  const program = createProgram({})
  // A command uses its `Cli` only when it runs.
  for (const command of commands) program.addCommand(command({} as Cli))
  return [
    '# Command reference',
    '[The errand command](../cli.md) explains exit codes and where the work is done. The flags of the first table go with every command.',
    ...sectionsOf(program, []),
  ]
}
