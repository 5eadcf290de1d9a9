/** Writes a translation as YAML, laid out as a person would. */
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { Problem } from '@dsh-errand/workflow-graph'
import { Document, isMap, isScalar, LineCounter, parseDocument, visit, type Scalar } from 'yaml'
import type { Note } from '../mapping.ts'
import type { Translation } from './translate.ts'

const SHORT_LINE = 60

function keysOf(map: unknown): Scalar[] {
  return isMap(map) ? map.items.flatMap(({ key }) => (isScalar(key) ? key : [])) : []
}

/** Short lists and maps of plain values go on one line, but not steps, their actions or routes. */
function compact(document: Document): void {
  const isSimple = (item: unknown) => isScalar(item) && !/[\n$]/u.test(String(item.value))
  const steps = document.get('steps')
  visit(document, {
    Collection(_, node, path) {
      const values = isMap(node) ? node.items.map(({ value }) => value) : node.items
      const inStep = path[3] === steps
      const isOutline =
        isMap(node) && (inStep ? path.length <= 7 || node.has('to') : path.length <= 3)
      node.flow = !isOutline && JSON.stringify(node).length <= SHORT_LINE && values.every(isSimple)
    },
  })
}

/** Each fault is a comment too, where whoever mends the draft will look. */
export function toYaml({ file, faults }: Translation): string {
  const document = new Document(file, { aliasDuplicateObjects: false })
  const comment = (step: unknown) =>
    faults
      .filter((fault) => fault.step === step)
      .map(({ message }) => ` FIXME: ${oneLine(message, 300)}`)
      .join('\n') || undefined
  compact(document)
  document.commentBefore = comment(undefined) ?? null
  for (const [index, key] of keysOf(document.get('steps')).entries()) {
    key.spaceBefore = index > 0
    key.commentBefore = comment(key.value)
  }
  for (const key of keysOf(document.contents))
    key.spaceBefore = /^(?:steps$|x-)/u.test(String(key.value))
  return document.toString({ lineWidth: 0, blockQuote: 'literal' })
}

/** A draft's faults as problems of the file, each at its step. */
export function toProblems(source: string, faults: Note[]): Problem[] {
  if (faults.length === 0) return []
  const lineCounter = new LineCounter()
  const keys = keysOf(parseDocument(source, { lineCounter }).get('steps'))
  return faults.map(({ step, message }) => {
    const { line, col } = lineCounter.linePos(
      keys.find(({ value }) => value === step)?.range?.[0] ?? 0,
    )
    return {
      severity: 'warning',
      code: 'broken-draft',
      message,
      suggestion: 'It was so in KNJ. Check that the file does what you meant.',
      line,
      column: col,
      path: step === undefined ? [] : ['steps', step],
    }
  })
}
