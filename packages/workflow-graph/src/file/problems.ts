import { LIMITS } from '../limits.ts'
import type { Path } from '../values.ts'
import type { Problem } from '../workflow.ts'

/** A value in the file: its key, the value itself, or `offset` characters into its `text`. */
export type ValueLocation = { path: Path; key?: boolean; text?: string; offset?: number }

export type Position = Pick<Problem, 'line' | 'column'>

/** Cuts a check short once the file has more problems than anyone would read. */
class TooManyProblems extends Error {}

/** For the `catch` around a check. */
export function unlessTooMany(error: unknown): void {
  if (!(error instanceof TooManyProblems)) throw error
}

/** Collects a file's problems. */
export class Problems {
  /** Set once the file has been parsed. */
  locate: (place: ValueLocation) => Position = () => ({ line: 1, column: 1 })
  readonly #found: Problem[] = []

  error(at: ValueLocation | Position, code: string, message: string, suggestion: string): void {
    this.#add(at, { severity: 'error', code, message, suggestion })
  }

  warning(at: ValueLocation | Position, code: string, message: string, suggestion: string): void {
    this.#add(at, { severity: 'warning', code, message, suggestion })
  }

  get count(): number {
    return this.#found.length
  }

  get failed(): boolean {
    return this.#found.some(({ severity }) => severity === 'error')
  }

  get sorted(): Problem[] {
    return this.#found.toSorted((a, b) => a.line - b.line || a.column - b.column)
  }

  #add(at: ValueLocation | Position, problem: Omit<Problem, keyof Position | 'path'>): void {
    const where = 'path' in at ? { ...this.locate(at), path: at.path } : { ...at, path: [] }
    if (this.#found.length < LIMITS.problems) {
      this.#found.push({ ...problem, ...where })
      return
    }
    this.#found.push({
      severity: 'error',
      code: 'too-many-problems',
      message: `Checking stopped after ${LIMITS.problems} problems.`,
      suggestion: 'Mend those and check again.',
      ...where,
    })
    throw new TooManyProblems()
  }
}

/** One line that terminals and editors can follow: `file:line:column: severity: ...`. */
export function formatProblem(file: string, problem: Problem): string {
  const { line, column, severity, message, suggestion, code } = problem
  const text = `${message} ${suggestion}`.trimEnd().replaceAll(/[\r\n]+/gu, ' ')
  return `${file}:${line}:${column}: ${severity}: ${text} (${code})`
}

/** The errors among the problems, one to a line. Empty if there are none. */
export function formatErrors(file: string, problems: Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error')
  return errors.map((problem) => formatProblem(file, problem)).join('\n')
}
