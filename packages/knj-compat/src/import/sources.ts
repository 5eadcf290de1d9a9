/** Reads what is to be imported: a text, a file, or the files of a data folder. It writes nothing. */
import { isUtf8 } from 'node:buffer'
import { glob, readFile, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { invalid, readDocument, type KnjDocument } from '../knj/document.ts'
import type { Conversion, ConvertRequest } from '../schemas.ts'

const MAX_BYTES = 16 * 1024 * 1024

/** What a folder is searched for, in the order that wins. The folder may be DSH's home. */
const PATTERNS = [
  '{,dev-orchestrator/}workflows.json',
  '*.workflow.json',
  '{,dev-orchestrator/}tasks/*/task.json',
  '{,dsh-scheduler/,profiles/*/dsh-scheduler/}tasks.json',
]

/** `isSnapshot` marks a task found in a folder, which counts only if its workflow is gone. */
export type ImportSource = KnjDocument & { from: string; folder?: string; isSnapshot?: boolean }

type Skipped = Conversion['skipped']

function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw invalid(`It has ${bytes} bytes, and the most is 16 MiB.`)
}

async function readOne(file: string): Promise<ImportSource> {
  const stats = await stat(file)
  if (!stats.isFile()) throw invalid('It is not a file.')
  checkSize(stats.size)
  const bytes = await readFile(file)
  if (!isUtf8(bytes)) throw invalid('It is not UTF-8 text. Save it as UTF-8.')
  return { ...readDocument(bytes.toString()), from: file, folder: dirname(file) }
}

async function readFolder(folder: string, skipped: Skipped): Promise<ImportSource[]> {
  const sources: ImportSource[] = []
  for (const pattern of PATTERNS) {
    const isSnapshot = pattern.endsWith('/task.json')
    const found = (await Array.fromAsync(glob(pattern, { cwd: folder }))).sort()
    // A task's id begins with its time, so this takes the latest snapshot first.
    for (const from of (isSnapshot ? found.reverse() : found).map((name) => join(folder, name))) {
      try {
        sources.push({ ...(await readOne(from)), isSnapshot })
      } catch (error) {
        if (codeOf(error) !== 'no-snapshot') skipped.push({ from, message: messageOf(error) })
      }
    }
  }
  if (sources.length + skipped.length > 0) return sources
  throw invalid('It has no workflows.json, *.workflow.json, tasks/*/task.json or tasks.json.')
}

/** A damaged file in a folder goes to `skipped`. One that was named is refused. */
export async function readSources(
  request: ConvertRequest,
  skipped: Skipped,
): Promise<ImportSource[]> {
  const { path, source = '', name = 'The text' } = request
  const stats = path === undefined ? undefined : await stat(path).catch(() => undefined)
  if (path !== undefined && !stats)
    throw new ErrandError('file-not-found', `${path} does not exist.`)
  try {
    if (path !== undefined)
      return stats?.isDirectory() ? await readFolder(path, skipped) : [await readOne(path)]
    checkSize(Buffer.byteLength(source))
    return [{ ...readDocument(source), from: name }]
  } catch (error) {
    throw invalid(`${path ?? name} cannot be imported. ${messageOf(error)}`)
  }
}
