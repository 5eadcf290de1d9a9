import { ErrandError } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import { splitWords, type Word } from './words.ts'

/** In order. `rest` comes last and takes the remaining text as it was typed, which may be empty. */
export type ArgumentKinds = Record<string, 'required' | 'optional' | 'rest'>

/** A `switch` takes no value, a `value` one, and a `list` one each time it is given. */
export type FlagKinds = Record<string, { type: 'switch' | 'value' | 'list'; description: string }>

export interface Syntax {
  args?: ArgumentKinds
  flags?: FlagKinds
}

export interface ParsedArguments {
  args: Record<string, string | undefined>
  flags: Record<string, boolean | string | string[] | undefined>
}

/** Autocorrection turns two hyphens into a dash, and Chinese input methods widen them. */
const FLAG = /^(?:--|[—–]{1,2}|－－)([a-z][\w-]*)(?:=(.*))?$/isu

function refuse(message: string): never {
  throw new ErrandError('invalid-usage', message)
}

function valueOf(word: Word): string {
  if (word.unclosed) refuse(`The quote in ${oneLine(word.text, 40)} is never closed.`)
  return word.text
}

/** One quoted text gives what is inside. Anything else stays as typed, with its line breaks. */
function restOf(line: string, words: Word[], rest: number[]): string {
  return rest
    .map((index, position) => {
      const word = words[index]
      if (rest.length === 1 && word?.quoted) return word.text
      return line.slice(position === 0 ? word?.start : words[index - 1]?.end, word?.end)
    })
    .join('')
}

/**
 * Reads what follows a subcommand's name. Refuses with `invalid-usage`. A shell's parser does not fit:
 * here quotes make a flag plain text, and the rest of the line may hold anything, as it was typed.
 */
export function parseArguments(line: string, { args = {}, flags = {} }: Syntax): ParsedArguments {
  const words = splitWords(line)
  const open = Object.keys(args).filter((name) => args[name] !== 'rest')
  const restName = Object.keys(args).find((name) => args[name] === 'rest')
  const parsed: ParsedArguments = { args: {}, flags: {} }
  for (const [name, { type }] of Object.entries(flags)) {
    if (type !== 'value') parsed.flags[name] = type === 'list' ? [] : false
  }

  const rest: number[] = []
  const queue = words.entries()
  let flagsEnded = false
  for (const [index, word] of queue) {
    const plain = flagsEnded || word.quoted
    const [, name, attached] = (plain ? null : FLAG.exec(word.text)) ?? []
    if (!plain && word.text === '--' && rest.length === 0) {
      flagsEnded = true
    } else if (name !== undefined && Object.hasOwn(flags, name)) {
      const earlier = parsed.flags[name]
      if (typeof earlier === 'boolean') {
        if (attached !== undefined) refuse(`--${name} takes no value.`)
        parsed.flags[name] = true
        continue
      }
      const given = attached === undefined ? queue.next().value?.[1] : { ...word, text: attached }
      if (!given || (attached === undefined && !given.quoted && FLAG.test(given.text))) {
        refuse(`--${name} needs a value.`)
      }
      if (typeof earlier === 'string') refuse(`--${name} is given twice.`)
      if (earlier) earlier.push(valueOf(given))
      else parsed.flags[name] = valueOf(given)
    } else if (name !== undefined && rest.length === 0) {
      refuse(`There is no flag --${oneLine(name, 40)}. If it is text, put it in quotes.`)
    } else {
      const argument = open.shift()
      if (argument !== undefined) parsed.args[argument] = valueOf(word)
      else if (restName !== undefined) rest.push(index)
      else refuse('There are too many arguments. Put text with spaces in quotes.')
    }
  }

  const missing = open.find((name) => args[name] === 'required')
  if (missing !== undefined) refuse(`<${missing}> is missing.`)
  if (restName !== undefined) parsed.args[restName] = restOf(line, words, rest)
  return parsed
}

/** How the arguments are written, as in `<id> [note] [text…]`. */
export function describeArguments(args: ArgumentKinds = {}): string[] {
  return Object.entries(args).map(([name, kind]) =>
    kind === 'required' ? `<${name}>` : `[${name}${kind === 'rest' ? '…' : ''}]`,
  )
}
