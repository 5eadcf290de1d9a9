/** What an executor must declare to be usable wherever an action is. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Executor } from '../executor.ts'
import { KIND } from '../start/draft.ts'

/** An action is a key among those of a step, a skill or a schedule, so it cannot be one of theirs. */
const RESERVED = new Set(
  `access approvals at brief conversation cron cwd data description end every examples files group jitter
  missed name next overlap private retry routes start tags timeout title webhook window zone`.split(
    /\s+/u,
  ),
)

/** Refuses now what would otherwise fail later, and for every executor: listing them, say. */
export function checkExecutor(executor: Executor): void {
  const { kind } = executor
  if (typeof kind !== 'string' || !KIND.test(kind) || kind.startsWith('x-')) {
    throw new ErrandError(
      'invalid-executor',
      `"${kind}" cannot be an executor's kind. Use lower-case letters, digits and hyphens, and do not start with "x-".`,
    )
  }
  if (RESERVED.has(kind)) {
    throw new ErrandError(
      'executor-taken',
      `The kind "${kind}" is a key of steps, skills or schedules. Choose another kind.`,
    )
  }
  const lacking = Object.entries({
    'a description': typeof executor.description === 'string',
    'a schema of its settings': executor.settings?.['~standard'],
    'a schema of its output': executor.output?.['~standard'],
    '`repeatable`': typeof executor.repeatable === 'boolean',
    'a function `run`': typeof executor.run === 'function',
  }).flatMap(([what, isThere]) => (isThere ? [] : what))
  if (lacking.length > 0) {
    throw new ErrandError('invalid-executor', `The executor "${kind}" lacks ${lacking.join(', ')}.`)
  }
}
