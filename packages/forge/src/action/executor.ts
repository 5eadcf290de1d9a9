import { ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { masked } from '@dsh-errand/secrets'
import type { Executor, Outcome, Turn } from '@dsh-errand/tasks'
import { ZodError } from 'zod'
import type { ForgeDeps } from '../deps.ts'
import { awaitChecks, setStatus } from './checks.ts'
import { comment } from './comment.ts'
import { openContext, type Handler } from './context.ts'
import { label } from './labels.ts'
import { merge } from './merge.ts'
import { pullRequest } from './pull-request.ts'
import { readChange, readIssue } from './read.ts'
import { review } from './review.ts'
import { output, SAMPLES, settings, type ActionSettings, type Verb } from './settings.ts'

/** Each looks at what is already there before it writes, so any of them can simply be run again. */
const HANDLERS: Record<Verb, Handler> = {
  'pull-request': pullRequest,
  issue: readIssue,
  change: readChange,
  comment,
  review,
  label,
  status: setStatus,
  checks: awaitChecks,
  merge,
}

/** How many times in a row a forge may be unavailable. With the default `poll`, about an hour. */
const MAX_FAILURES = 10
const MAX_BACKOFF_MS = 10 * 60_000

type ForgeCheckpoint = { since: number; failures: number; status?: string; note?: string }

async function takeTurn(deps: ForgeDeps, turn: Turn<ActionSettings>): Promise<Outcome> {
  const last = (turn.checkpoint as ForgeCheckpoint | undefined) ?? {
    since: Date.now(),
    failures: 0,
  }
  const waiting = (ms: number, status: string, more: Partial<ForgeCheckpoint>): Outcome => {
    if (status !== last.status) turn.emit({ type: 'status', text: status })
    return { status: 'waiting', until: Date.now() + ms, checkpoint: { ...last, status, ...more } }
  }
  const context = { ...(await openContext(deps, turn)), since: last.since, note: last.note }
  const { pollMs } = context.location.forge
  const verb = turn.settings.do
  const isRepeat =
    turn.reason === 'recovered' || (turn.reason === 'started' && turn.task.attempt > 1)
  // A forge takes the same comment twice, and may still be at work on the request that was cut off.
  if (isRepeat && (verb === 'comment' || verb === 'review'))
    return waiting(pollMs, 'Waiting to see whether it was posted', {})
  try {
    const result = masked(await HANDLERS[verb](context), context.secrets)
    if ('wait' in result) return waiting(pollMs, result.wait, { failures: 0, note: result.note })
    const refs = verb === 'pull-request' && result.url ? { pullRequest: result.url } : undefined
    return { status: 'completed', output: result, refs }
  } catch (error) {
    if (error instanceof ZodError) {
      const message = `The forge's reply is not as expected: ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`
      throw new ErrandError('invalid-reply', message)
    }
    if (!isErrandError(error) || turn.signal.aborted) throw error
    const { code, retryable, retryAfterMs = 0 } = error
    const message = masked(messageOf(error), context.secrets)
    const isPassing = code === 'rate-limited' || code === 'forge-unavailable'
    if (!isPassing || last.failures >= MAX_FAILURES)
      return { status: 'failed', error: { code, message, retryable } }
    const backoff = Math.min(pollMs * 2 ** last.failures, MAX_BACKOFF_MS)
    const failures = last.failures + 1
    return waiting(Math.max(backoff, retryAfterMs), `Will try again. ${message}`, { failures })
  }
}

export function forgeExecutor(deps: ForgeDeps): Executor<ActionSettings> {
  return {
    kind: 'forge',
    description: 'Works with pull requests and issues on a git host.',
    settings,
    output,
    sample: (given) => SAMPLES[given.do],
    repeatable: true,
    usesCredentials: true,
    literalSettings: ['do', 'forge'],
    async check({ settings: { forge } }) {
      if (forge !== undefined) await deps.registry.find(forge)
      return []
    },
    run: (turn) =>
      turn.reason === 'stopping' ? { status: 'completed', output: {} } : takeTurn(deps, turn),
  }
}
