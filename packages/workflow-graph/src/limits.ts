/** What a workflow may not exceed. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  /** Words, marks and runs of space in a file. */
  fileTokens: 500_000,
  steps: 5000,
  /** Levels of lists and maps in a file. */
  nesting: 64,
  /** Characters that a file's aliases may stand for, in all. */
  aliasedSize: 1_000_000,
  maxVisits: 10_000,
  /** Items of one `forEach`. */
  items: 10_000,
  /** Characters of JSON in the outputs of one `forEach`, if they are read as a list. */
  gatheredSize: 32_000_000,
  expressionLength: 4000,
  /** Names, values and operators in one expression. */
  expressionNodes: 500,
  patternLength: 500,
  /** Instructions of a pattern, once counted repeats such as `x{100}` are written out. */
  patternSize: 2000,
  /** Operations for all the expressions of one action or one step's routes. */
  operations: 500_000,
  /** How much text one operation stands for. */
  charactersPerOperation: 64,
  /** Problems reported for one file. */
  problems: 200,
} as const
