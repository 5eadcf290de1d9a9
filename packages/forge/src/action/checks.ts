/** `do: checks` and `do: status`. */
import { hash } from 'node:crypto'
import { ErrandError, isErrandError, messageOf, tail, toMilliseconds } from '@dsh-errand/plugin-kit'
import { oneLine, printable } from '@dsh-errand/plugin-kit/text'
import { masked } from '@dsh-errand/secrets'
import type { Check } from '../provider.ts'
import { acts } from '../records.ts'
import { inert } from '../text/inert.ts'
import { paragraphs } from '../text/markers.ts'
import { branchMoved, isCatchingUp, knownCommit, numberOf } from './context.ts'
import type { ActionContext, Handler } from './context.ts'

/** The logs go into a prompt. The failing checks share this many characters. */
const LOG_LENGTH = 24_000
const MAX_LOGS = 12
/** GitHub takes no more. */
const DESCRIPTION_LENGTH = 140

/** The commit in question, and its pull request unless only a commit is named. */
async function targetOf(context: ActionContext) {
  const { settings, repository, own } = context
  const isBare = settings.number === undefined && settings.commit !== own?.commit
  if (settings.commit && isBare && !own?.pushed.includes(settings.commit))
    return { commit: settings.commit, change: undefined }
  const change = await repository.change(numberOf(context))
  return { commit: knownCommit(context, change.number) ?? change.commit, change }
}

async function logsOf(failed: Check[], secrets: string[]): Promise<string> {
  const shown = failed.slice(0, MAX_LOGS)
  const parts: string[] = []
  for (const check of shown) {
    const log = await check.log?.().catch((error: unknown) => {
      if (!isErrandError(error) || error.retryable) throw error
      return `Its log could not be read. ${messageOf(error)}`
    })
    const text = printable(masked(paragraphs(check.summary, log), secrets))
    const end = tail(text, Math.floor(LOG_LENGTH / shown.length)).trimEnd()
    parts.push(`## ${check.name}`, check.url, end)
  }
  return paragraphs(...parts, ...failed.slice(MAX_LOGS).map(({ name }) => `## ${name}`))
}

/** A status that Errand has set is its own word on the commit, and a pending one may wait for this. */
async function counted(context: ActionContext, all: Check[], commit: string): Promise<Check[]> {
  const { settings, records, location } = context
  const checks: Check[] = []
  for (const check of all.filter(({ name }) => !settings.ignore?.includes(name))) {
    const isOwn = await records.hasActed(location, acts.status(commit, check.name), Infinity)
    if (!isOwn || check.state === 'failure' || settings.require?.includes(check.name))
      checks.push(check)
  }
  return checks
}

export const awaitChecks: Handler = async (context) => {
  const { repository, settings, since, secrets } = context
  const { appear = '10m', deadline = '6h', require = [] } = settings
  const { commit, change } = await targetOf(context)
  if (change && change.commit !== commit) {
    if (isCatchingUp(context, change, commit)) return { wait: 'Waiting for the push to show' }
    throw branchMoved(change, commit)
  }
  const found = await counted(context, await repository.checks(change, commit), commit)
  const having = (state: Check['state']) => found.filter((check) => check.state === state)
  const [pending, failed] = [having('pending'), having('failure')]
  const missing = require.filter((name) => !found.some((check) => check.name === name))
  const isAbsent = missing.length > 0 || having('success').length === 0
  const checks = found.map(({ name, state, url }) => ({ name, state, url }))
  const ended = (state: 'passed' | 'failed' | 'none', logs = '') => ({
    state,
    passed: state === 'passed',
    commit,
    checks,
    logs,
  })
  const waited = Date.now() - since
  const isLate = waited >= toMilliseconds(deadline)
  if (failed.length > 0 && (pending.length === 0 || isLate))
    return ended('failed', await logsOf(failed, secrets))
  if (pending.length > 0) {
    const names = pending.map(({ name }) => name).join(', ')
    if (!isLate) return { wait: `Waiting for ${names}` }
    throw new ErrandError('checks-timeout', `After ${deadline}, these have not ended: ${names}.`)
  }
  if (isAbsent) {
    const names = missing.join(', ')
    if (waited < toMilliseconds(appear) && !isLate)
      return { wait: `Waiting for ${names || 'a check'} to appear` }
    return ended('none', names ? `These checks did not appear: ${names}.` : 'No check ran.')
  }
  // A quick check can pass before a slow one has appeared, so two looks must agree.
  const note = hash('sha256', JSON.stringify([commit, checks.map(({ name }) => name).toSorted()]))
  return context.note === note ? ended('passed') : { wait: 'Waiting for any further checks', note }
}

export const setStatus: Handler = async (context) => {
  const { repository, settings, records, location, turn } = context
  const { name = 'errand', state = 'pending', url } = settings
  const { commit, change } = await targetOf(context)
  const description = oneLine(inert(settings.description ?? ''), DESCRIPTION_LENGTH)
  await records.noteActs(turn.task, location, [acts.status(commit, name)])
  const present = (await repository.checks(change, commit)).find((check) => check.name === name)
  const isSet = present?.state === state && present.summary === description
  if (!isSet || (url && url !== present.url))
    await repository.setStatus(commit, { name, state, description, url })
  return { commit }
}
