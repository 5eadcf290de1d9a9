import { head } from '@dsh-errand/plugin-kit'
import { Composer, type CST, type ErrorCode, Lexer, LineCounter, Parser } from 'yaml'
import { LIMITS } from '../limits.ts'
import type { Position, Problems } from './problems.ts'

/** A file's text and its tree of YAML nodes. */
export type ParsedYaml = {
  text: string
  root: unknown
  position: (offset?: number) => Position
}

const TOP = { line: 1, column: 1 }
const ADVICE: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  MISSING_CHAR: 'Close each quote and bracket, and put a colon and a space after each key.',
  BAD_DQ_ESCAPE: 'Use single quotes, in which a backslash is plain.',
  TAG_RESOLVE_FAILED: 'Put quotes round a value that begins with "!".',
}
const USUAL_ADVICE =
  'Check the indentation. Put quotes round a value that holds ": ", and round an expression inside { } or [ ].'

/** Keys and indentation as an input method or a web page leaves them. */
export const NOT_ASCII = /^\s*[\u00a0\u3000]|^[^:]*(?:：|:[\u00a0\u3000])/u
export const USE_ASCII = 'Use ASCII spaces, and put an ASCII colon after each key.'

/** For what comes along with a text that was copied from a chat or a web page. */
function pasteAdvice(row: string): string | undefined {
  if (row.startsWith('```')) return 'Remove the ``` lines round the workflow.'
  if (/^\s*\/[/*]/u.test(row)) return 'A comment begins with "#".'
  return NOT_ASCII.test(row) ? USE_ASCII : undefined
}

export function tooDeep(at: Position, problems: Problems): undefined {
  const message = `The file nests more than ${LIMITS.nesting} levels deep.`
  problems.error(at, 'too-deep', message, 'Flatten this value.')
  return undefined
}

function tooLarge(limit: string, problems: Problems): undefined {
  const message = `The file is larger than ${limit}.`
  problems.error(TOP, 'file-too-large', message, 'Split it into sub-workflows.')
  return undefined
}

function decode(source: string | Uint8Array, problems: Problems): string | undefined {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source
  if (bytes.length > LIMITS.fileBytes)
    return tooLarge(`${LIMITS.fileBytes / 2 ** 20} MiB`, problems)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll(/\r\n?/gu, '\n')
  } catch {
    problems.error(TOP, 'invalid-encoding', 'The file is not UTF-8 text.', 'Save it as UTF-8.')
    return undefined
  }
}

function positionIn(lines: LineCounter, offset = 0): Position {
  const { line, col } = lines.linePos(offset)
  return { line, column: col }
}

/** Feeds the parser by hand, so as to stop as soon as the file passes a limit or makes no sense. */
function tokenize(text: string, lines: LineCounter, problems: Problems): CST.Token[] | undefined {
  const parser = new Parser(lines.addNewLine)
  const tokens: CST.Token[] = []
  let count = 0
  lines.addNewLine(0)
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme))
    if (++count > LIMITS.fileTokens) return tooLarge(`${LIMITS.fileTokens} tokens`, problems)
    // Beside the lists and maps, the stack holds the document and a scalar.
    if (parser.stack.length > LIMITS.nesting + 2) {
      return tooDeep(positionIn(lines, parser.offset), problems)
    }
    if (tokens.at(-1)?.type === 'error') break
  }
  return [...tokens, ...parser.end()]
}

/** Parses YAML, of which JSON is a part. Gives nothing if the file cannot be read. */
export function parseSyntax(
  source: string | Uint8Array,
  problems: Problems,
): ParsedYaml | undefined {
  const text = decode(source, problems)
  if (text === undefined) return undefined
  const lines = new LineCounter()
  const position = (offset?: number) => positionIn(lines, offset)
  const tokens = tokenize(text, lines, problems)
  if (!tokens) return undefined
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({
    uniqueKeys: false,
    schema: 'core',
    resolveKnownTags: false,
    keepSourceTokens: true,
  })
  const [document, second] = composer.compose(tokens, true, text.length)
  const faults = [...(document?.errors ?? []), ...(document?.warnings ?? [])].filter(
    ({ name, code }) => name !== 'YAMLWarning' || code in ADVICE,
  )
  const rows = text.split('\n')
  for (const [line, [fault]] of Map.groupBy(faults, ({ pos }) => position(pos[0]).line)) {
    if (!fault) continue
    const advice = pasteAdvice(rows[line - 1] ?? '') ?? ADVICE[fault.code]
    const message = `This is not valid YAML or JSON: ${head(fault.message, 200).toWellFormed()}.`
    problems.error(position(fault.pos[0]), 'invalid-syntax', message, advice ?? USUAL_ADVICE)
  }
  if (second) {
    const [message, advice] = ['A second document begins here.', 'Keep one workflow in each file.']
    problems.error(position(second.range[0]), 'invalid-syntax', message, advice)
  }
  return problems.failed ? undefined : { text, root: document?.contents, position }
}
