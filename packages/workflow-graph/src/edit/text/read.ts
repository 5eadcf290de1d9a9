import type { JsonObject } from '@dsh-errand/plugin-kit'
import { Document } from '../../file/document.ts'
import { Problems, unlessTooMany } from '../../file/problems.ts'
import { parseSyntax } from '../../file/syntax.ts'
import { isObject } from '../data.ts'

/** A file that is well-formed, whatever else is wrong with it. `text` has LF and no BOM. */
export type File = { text: string; root: unknown; data: JsonObject; document: Document }

type Read = File | { fault: string }

function parse(source: string): Read {
  const problems = new Problems()
  try {
    const parsed = parseSyntax(source, problems)
    const document = parsed && new Document(parsed, problems)
    const data = document?.data ?? {}
    if (document && !problems.failed && isObject(data)) return { ...parsed, data, document }
  } catch (error) {
    unlessTooMany(error)
  }
  const [first] = problems.sorted
  return { fault: first ? `Line ${first.line}: ${first.message}` : 'The file is not a map.' }
}

/** An edit's result is read back, then drawn, then edited again: the same text three times. */
let last: { source: string; read: Read } | undefined

/** The file, or why it cannot be edited as data. An empty one counts as an empty map. */
export function readFile(source: string): Read {
  if (last?.source !== source) last = { source, read: parse(source) }
  return last.read
}
