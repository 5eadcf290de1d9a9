/** Reads the values of flags, and sees to it that no flag is ignored in silence. */
import { InvalidArgumentError, type Command } from 'commander'
import type { Terminal } from './terminal.ts'

export function json(typed: string): unknown {
  try {
    return JSON.parse(typed)
  } catch {
    throw new InvalidArgumentError('It is not JSON.')
  }
}

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value]

/** Says which of `flags` were given, by their names as typed, to something that has no use for them. */
export function noteUnused(terminal: Terminal, flags: Record<string, unknown>, why: string): void {
  const given = Object.keys(flags).filter((name) => flags[name] !== undefined)
  if (given.length === 0) return
  terminal.note(`errand: ${given.map((name) => `--${name}`).join(', ')} had no effect: ${why}.`)
}

/** Commander keeps only the last value of a flag, unless the flag gathers them in a list. */
export function noteRepeats(terminal: Terminal, command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let count = 0
    command.on(`option:${option.name()}`, () => {
      count += 1
      const value: unknown = command.getOptionValue(option.attributeName())
      if (count !== 2 || (Array.isArray(value) && option.parseArg !== json)) return
      terminal.note(`errand: ${option.long} was given more than once, and only the last counts.`)
    })
  }
}
