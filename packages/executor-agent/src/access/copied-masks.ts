/** An agent sees `***` where a credential is. Writing that back would destroy the credential. */
import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { holdsAny } from '@dsh-errand/secrets'

/** By tool: the arguments with the text that it writes, and with the text that this replaces. */
const WRITERS = new Map<string, { written: string[]; replaced?: string }>([
  ['write', { written: ['content'] }],
  ['edit', { written: ['new_string'], replaced: 'old_string' }],
  ['str_replace_editor', { written: ['file_text', 'new_str'], replaced: 'old_str' }],
  ['bash', { written: ['command'] }],
  ['pwsh', { written: ['command'] }],
])

const REFUSAL =
  'Nothing was changed: *** stands for a credential that is hidden from you, and writing it would lose the real value. Change only the text around it, with small edits, and leave it where it is.'

const masksIn = (text: string) => text.match(/(?<!\*)\*{3}(?!\*)/gu)?.length ?? 0

/** The tool itself reports a file that cannot be read. */
async function textOf(file: string): Promise<string> {
  const found = await stat(file).catch(() => undefined)
  return found?.isFile() ? readFile(file, 'utf8').catch(() => '') : ''
}

interface Writer {
  /** Where its relative paths start. */
  directory: string
  secrets: string[]
  /** Whether a tool has shown it a mask. */
  hasSeenMask: boolean
}

/** Throws if the call would put a mask over a credential, or copy one that the agent was shown. */
export async function refuseCopiedMask(tool: string, args: unknown, writer: Writer): Promise<void> {
  const { written = [], replaced = '' } = WRITERS.get(tool) ?? {}
  const argument = (name: string) => String(Reflect.get(Object(args), name) ?? '')
  const masks = masksIn(written.map(argument).join('\n'))
  if (masks === 0) return
  const before =
    tool === 'write'
      ? await textOf(resolve(writer.directory, argument('file_path')))
      : argument(replaced)
  if (holdsAny(before, writer.secrets) || (writer.hasSeenMask && masks > masksIn(before)))
    throw new Error(REFUSAL)
}
