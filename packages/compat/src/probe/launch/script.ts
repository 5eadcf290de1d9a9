import { mkdtempSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-errand/plugin-kit'
import type { Script } from '../../script.ts'
import type { ScriptResult } from '../protocol.ts'
import { REPLY } from './turn.ts'

export async function runScript(root: Context, file: string): Promise<ScriptResult> {
  const untested: string[] = []
  try {
    const { default: script }: { default?: Script } = await import(pathToFileURL(file).href)
    if (typeof script !== 'function') throw new Error('Its default export must be a function.')
    const cwd = mkdtempSync(resolve('script-'))
    await script(root, { cwd, reply: REPLY, untested: (reason) => untested.push(reason) })
    return { file, untested }
  } catch (error) {
    return { file, untested, error: messageOf(error) }
  }
}
