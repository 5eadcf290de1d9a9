import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { Cli } from './cli.ts'

/** The text of a file as it was typed, or of stdin for `-`. `what` names it in an error. */
export async function readText(cli: Cli, file: string, what: string): Promise<string> {
  const refuse = (cause: string) =>
    new ErrandError(
      'invalid-usage',
      `${what} cannot be read from ${file === '-' ? 'stdin' : file}: ${cause}`,
    )
  const notText = 'it is not UTF-8 text. Save it as UTF-8.'
  let text: string
  try {
    const bytes = await (file === '-' ? buffer(process.stdin) : readFile(cli.resolve(file)))
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (error) {
    throw refuse(codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? notText : messageOf(error))
  }
  if (text.includes('\0')) throw refuse(notText)
  return text
}
