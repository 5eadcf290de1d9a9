import { isObject, type JsonObject } from '@dsh-errand/plugin-kit'
import { type Document, readDocument } from '../../file/document.ts'
import { Problems } from '../../file/problems.ts'

/** A file that is well-formed, whatever else is wrong with it. `text` has LF and no BOM. */
export type ParsedFile = { text: string; root: unknown; data: JsonObject; document: Document }

type Read = ParsedFile | { fault: string }

function parse(source: string): Read {
  const problems = new Problems()
  const file = readDocument(source, problems, (document) => {
    const { text, root } = document.parsed
    const data = document.data ?? {}
    return isObject(data) && { text, root, data, document }
  })
  if (file && !problems.failed) return file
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
