import { codeOf, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { fields, oneLine, printable } from '@dsh-errand/plugin-kit/text'

/** Where a slash command was typed. */
export interface Invocation {
  /** The id of its row in the chat. */
  commandId?: string
  signal: AbortSignal
  sessionId: string
  /** The session's working directory. */
  cwd: string | undefined
}

/** Plugins of different releases run each other's subcommands, so this shape may only grow. */
export interface Subcommand {
  name: string
  description: string
  /** The name with its arguments. */
  usage: string
  /** More help, such as the flags. */
  details: string
  run(line: string, invocation: Invocation): Promise<string>
}

/** What one plugin adds to a command. */
export interface Contribution {
  plugin: string
  subcommands: Subcommand[]
}

export interface CommandResult {
  kind: 'success' | 'error'
  text: string
}

const LINE_LIMIT = 1_000_000
const HELP = /^\s*(?:help|--help|-h|[?？])(?=\s|$)/iu

/** The line after the words of `name`, if it starts with them. */
function after(name: string, line: string): string | undefined {
  let rest = line
  for (const word of name.split(' ')) {
    const [head = '', typed] = /^\s*(\S+)/u.exec(rest) ?? []
    if (typed?.toLowerCase() !== word) return undefined
    rest = rest.slice(head.length)
  }
  return rest
}

function overview(command: string, subcommands: Subcommand[]): string {
  const lines: Record<string, string> = {}
  for (const { usage, description } of subcommands) {
    const label = `/${command} ${usage}`
    lines[label] = `${lines[label] ?? ''}${description}\n`
  }
  return fields(lines)
}

function usageOf(command: string, { usage, details }: Subcommand): string {
  return `Usage: /${command} ${usage}\n${details}`.trimEnd()
}

/** The subcommands whose names start with the first word typed, as `peers add` with `peers`. */
function groupOf(subcommands: Subcommand[], line: string): Subcommand[] {
  return subcommands.filter(({ name }) => after(name.split(' ')[0] ?? '', line) !== undefined)
}

/** The subcommands with the longest name that the line starts with. */
function select(subcommands: Subcommand[], line: string): Subcommand[] {
  const matches = subcommands.filter(({ name }) => after(name, line) !== undefined)
  const longest = Math.max(...matches.map(({ name }) => name.length))
  return matches.filter(({ name }) => name.length === longest)
}

function help(command: string, subcommands: Subcommand[], topic: string): string {
  const chosen = select(subcommands, topic)
  const others = groupOf(subcommands, topic).filter((other) => !chosen.includes(other))
  const sections = chosen.map((one) => `${one.description}\n${usageOf(command, one)}`)
  return [...sections, overview(command, others)].join('\n\n').trim()
}

async function run(
  command: string,
  subcommand: Subcommand,
  line: string,
  invocation: Invocation,
): Promise<CommandResult> {
  try {
    return { kind: 'success', text: (await subcommand.run(line, invocation)) || 'Done.' }
  } catch (error) {
    const message = messageOf(error)
    if (codeOf(error) === 'invalid-usage') {
      return { kind: 'error', text: `${message}\n${usageOf(command, subcommand)}` }
    }
    const text = isErrandError(error)
      ? `${message} (${error.code})`
      : `/${command} ${subcommand.name} failed: ${message}`
    return { kind: 'error', text }
  }
}

/** Answers one typed line from the subcommands of every part. It never rejects. */
export async function dispatch(
  command: string,
  parts: Contribution[],
  line: string,
  invocation: Invocation,
): Promise<CommandResult> {
  if (line.length > LINE_LIMIT) {
    return { kind: 'error', text: `/${command} takes at most ${LINE_LIMIT} characters.` }
  }
  const subcommands = parts
    .toSorted((a, b) => a.plugin.localeCompare(b.plugin))
    .flatMap((part) => part.subcommands)
  const topic = line.replace(HELP, '')
  const group = groupOf(subcommands, topic)
  if (group.length === 0) {
    const [typed = ''] = topic.trim().split(/\s/u, 1)
    const listing = `${overview(command, subcommands)}\n\nFor its flags: /${command} help <subcommand>`
    return typed === ''
      ? { kind: 'success', text: `Subcommands of /${command}:\n${listing}` }
      : {
          kind: 'error',
          text: `/${command} has no subcommand "${oneLine(typed, 40)}".\n${listing}`,
        }
  }
  if (topic !== line || /^\s*(?:\S+\s+){1,3}--help\s*$/u.test(line)) {
    return { kind: 'success', text: help(command, subcommands, topic) }
  }

  const chosen = select(subcommands, line)
  if (chosen.length === 0) {
    return { kind: 'error', text: `Choose one of these:\n${overview(command, group)}` }
  }
  const results: CommandResult[] = []
  for (const one of chosen) {
    results.push(await run(command, one, after(one.name, line) ?? '', invocation))
  }
  return {
    kind: results.some(({ kind }) => kind === 'error') ? 'error' : 'success',
    text: printable(results.map(({ text }) => text).join('\n\n')),
  }
}
