/** A case stands in for the executors, so it may give only what they really can. */
import { compileSchema } from '@dsh-errand/executor-agent/json-schema'
import {
  ErrandError,
  isObject,
  messageOf,
  parse,
  type Json,
  type JsonObject,
} from '@dsh-errand/plugin-kit'
import type { Executor } from '@dsh-errand/tasks'
import { choose, type Result } from '@dsh-errand/workflow-graph'
import type { CaseResult } from './cases.ts'

/** Why a step with these settings never completes with this output, beyond its executor's schema. */
async function whyImpossible(kind: string, settings: JsonObject, output: Json) {
  const fields = isObject(output) ? output : {}
  if (kind === 'shell' && fields.exitCode !== 0 && settings.allowFailure !== true) {
    return 'without allowFailure, a command that does not exit 0 fails. Give an error'
  }
  if (kind === 'human' && Array.isArray(settings.choices)) {
    const { choices } = settings
    if (!choices.includes(fields.choice ?? null))
      return `the choices are ${JSON.stringify(choices)}`
  }
  if (kind !== 'agent') return undefined
  if (isObject(settings.output)) return (await compileSchema(settings.output, 'output'))(output)
  return typeof output === 'string' ? undefined : 'an agent with no output schema gives text'
}

/** The given output, with the sample's value for each field that it leaves out. */
async function completed(executor: Executor, settings: unknown, given: Json | undefined) {
  const { kind, sample: sampler } = executor
  const sample = typeof sampler === 'function' ? sampler(settings) : sampler
  if (given === undefined) return sample
  // An agent's sample is made up from the step's own schema, and would hide a misspelt field.
  const output =
    kind !== 'agent' && isObject(sample) && isObject(given) ? { ...sample, ...given } : given
  const subject = 'No real step gives this output'
  const parsed = await parse(executor.output, output, 'invalid-case', subject)
  const fields = Object.keys(Object(parsed))
  const stray = isObject(output)
    ? Object.keys(output).find((key) => !fields.includes(key))
    : undefined
  const why =
    stray === undefined
      ? await whyImpossible(kind, Object(settings), output)
      : `it has no field "${stray}". ${choose(stray, fields, 'fields').replace(/\.$/u, '')}`
  if (why === undefined) return output
  throw new ErrandError('invalid-case', `${subject}: ${why}${why.endsWith('?') ? '' : '.'}`)
}

/**
 * How a launch ends in a case. As in a real run, settings that the executor refuses fail the step.
 * Refuses with `invalid-case` what could not happen.
 */
export async function resultOf(
  executor: Executor,
  rendered: Json,
  given: CaseResult,
): Promise<Result> {
  let settings: unknown
  try {
    const subject = `The settings of "${executor.kind}" are not valid`
    settings = await parse(executor.settings, rendered, 'invalid-settings', subject)
  } catch (error) {
    return { state: 'failed', error: { code: 'invalid-settings', message: messageOf(error) } }
  }
  if (given.cancel) return { state: 'canceled' }
  if (given.error) return { state: 'failed', error: given.error, output: given.output }
  return { state: 'completed', output: await completed(executor, settings, given.output) }
}
