import { type ASTNode, Environment, ParseError } from '@marcbachmann/cel-js'
import { LIMITS } from '../limits.ts'

export type Expression = { source: string; ast: ASTNode }

/** A fault in an expression or a template, `offset` characters into its text. */
export class SyntaxFault extends Error {
  readonly offset: number

  constructor(message: string, offset: number) {
    super(message)
    this.offset = offset
  }
}

/** A quoted text, in any of CEL's spellings. */
export const QUOTED = /"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/u

const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/u.source
const TOKEN = new RegExp(
  [
    QUOTED.source,
    String.raw`\d[\w.]*`,
    String.raw`(?<root>steps|inputs)\.(?<id>${NAME}(?:-[\p{L}\p{M}\p{N}_]*)*)(?<call>\s*\()?`,
    String.raw`\.(?<field>${NAME})(?<call2>\s*\()?`,
    `(?<name>${NAME})`,
  ].join('|'),
  'gu',
)

/**
 * CEL's names are ASCII and exclude words such as `in`; ours may be Chinese, and ids may have
 * hyphens. So the parser gets stand-ins of the same length, and names are read from the source.
 */
function masked(source: string): string {
  const blank = (name: string) => '_'.repeat(name.length)
  let result = ''
  for (const { 0: token, index, groups = {} } of source.matchAll(TOKEN)) {
    const { root, id, call, field, call2, name } = groups
    result += source.slice(result.length, index)
    if (id && !call) result += `${root}.${blank(id)}`
    else if (field && !call2) result += `.${blank(field)}`
    else result += name ? name.replaceAll(/\W/gu, blank) : token
  }
  return result + source.slice(result.length)
}

let parser: Environment | undefined

export function parseExpression(source: string): Expression {
  if (source.trim() === '') throw new SyntaxFault('it is empty', 0)
  if (source.length > LIMITS.expressionLength) {
    throw new SyntaxFault(`it is longer than ${LIMITS.expressionLength} characters`, 0)
  }
  parser ??= new Environment({
    limits: { maxDepth: LIMITS.nesting, maxAstNodes: LIMITS.expressionNodes },
  })
  try {
    return { source, ast: parser.parse(masked(source)).ast }
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    throw new SyntaxFault(error.summary.toWellFormed(), error.range?.start ?? 0)
  }
}

/** The name of a variable, or of the field after a dot, as the author wrote it. */
export function nameOf({ source }: Expression, node: ASTNode & { op: 'id' | '.' }): string {
  const { length } = node.op === 'id' ? node.args : node.args[1]
  return source.slice(node.pos, node.pos + length)
}

/** What `read` finds, or nothing in an expression that is left unfinished. */
export function unlessFaulty<Item>(read: () => Item[]): Item[] {
  try {
    return read()
  } catch (error) {
    if (error instanceof SyntaxFault) return []
    throw error
  }
}
