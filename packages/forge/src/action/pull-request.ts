/** `do: pull-request`: commits the checkout's work, pushes it, and opens or updates the pull request. */
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'
import type { CheckoutCommit, CheckoutInfo } from '@dsh-errand/workflow'
import { withPusher, type Pusher } from '../git/git.ts'
import type { Change, ChangeText } from '../provider.ts'
import type { RunChange } from '../records.ts'
import { inert, inertBody } from '../text/inert.ts'
import { closingOf, mentionsOf, paragraphs, readClosing } from '../text/markers.ts'
import type { ActionContext, Handler } from './context.ts'
import { changeLabels } from './labels.ts'

/** Forges take 255 characters, with the word that marks a draft. */
const TITLE_LENGTH = 200

const titleOf = ({ settings }: ActionContext) => inert(oneLine(settings.title ?? '', TITLE_LENGTH))

/** The description to have, if the settings change it. What must have its effect comes first. */
async function bodyOf({ settings }: ActionContext, before = ''): Promise<string> {
  const { body, closes = [], mention } = settings
  const { issues, rest } = readClosing(before)
  const closing = closingOf(closes.length > 0 ? closes : issues)
  if (typeof body !== 'string' && closes.length === 0 && before) return before
  const mentions = mentionsOf(mention)
  if (typeof body !== 'string') return paragraphs(closing, rest || mentions)
  return paragraphs(closing, mentions, await inertBody(body))
}

async function existingChange({ repository }: ActionContext, { number, branch }: RunChange) {
  if (number === undefined) {
    return (await repository.openChanges(branch)).find((it) => it.branch === branch && !it.fork)
  }
  const change = await repository.change(number)
  if (change.fork) {
    const message = `The pull request ${change.url} comes from a fork, and Errand does not push there.`
    throw new ErrandError('fork-read-only', message)
  }
  if (change.state === 'open') return change
  throw new ErrandError('pull-request-closed', `The pull request ${change.url} is ${change.state}.`)
}

/** The branch may be rewritten only where all that it would lose is this run's own. */
async function checkLosesNothing(pusher: Pusher, own: RunChange, tip: string, commit: string) {
  const kept = own.pushed.includes(tip) ? own.theirs : tip
  if (kept === undefined || (await pusher.contains(commit, kept))) return
  const message = `The branch ${own.branch} has commits that this run did not make, up to ${kept.slice(0, 12)}, and pushing would drop them. Nothing was pushed. Merge them into the run's branch, or start a new run from the pull request.`
  throw new ErrandError('branch-moved', message)
}

async function push(
  context: ActionContext,
  checkout: CheckoutInfo,
  own: RunChange,
  work: CheckoutCommit,
  change: Change | undefined,
) {
  const { location, settings, records, turn } = context
  const { commit, dir } = work
  const url = `${location.forge.url}/${location.name}.git`
  const login = await location.forge.gitLogin(turn.signal)
  return withPusher({ dir, url, login, signal: turn.signal }, async (pusher) => {
    const { branch } = own
    const wanted = settings.base ?? change?.base
    const started = checkout.baseRef?.replace(/^(?:refs\/(?:heads|remotes\/[^/]+)|origin)\//u, '')
    const { tips, main } = await pusher.branches([branch, wanted ?? started ?? branch])
    const base = wanted ?? (started && started !== branch && tips.has(started) ? started : main)
    if (base === undefined || (base !== main && !tips.has(base)))
      throw new ErrandError('ref-not-found', `${location.name} has no branch ${base ?? 'yet'}.`)
    if (branch === base || branch === main) {
      const message = `The run's branch is ${branch}, and Errand pushes there only by merging. Give the checkout another branch.`
      throw new ErrandError('invalid-branch', message)
    }
    const tip = tips.get(branch)
    if (tip) await checkLosesNothing(pusher, own, tip, commit)
    const theirs = tip && !own.pushed.includes(tip) ? tip : own.theirs
    const isOwn = tip !== commit || own.pushed.includes(commit)
    const pushed = isOwn ? [...new Set([...own.pushed, commit])] : own.pushed
    const next = { ...own, theirs, pushed }
    if (tip !== commit) {
      await records.saveChange(checkout.run, next)
      await pusher.push(commit, branch, tip).catch(async (error: unknown) => {
        const now = (await pusher.branches([branch])).tips.get(branch)
        // The git that a killed DSH started may have got there first.
        if (now === commit) return
        if (now) await checkLosesNothing(pusher, own, now, commit)
        throw error
      })
    }
    return { base, next }
  })
}

/** A forge refuses a second one for the branch, if a request that was cut off has made the first. */
function create(context: ActionContext, own: RunChange, text: ChangeText): Promise<Change> {
  return context.repository.createChange(own.branch, text).catch(async (error: unknown) => {
    const made = codeOf(error) === 'forge-refused' && (await existingChange(context, own))
    if (made) return made
    throw error
  })
}

async function update(context: ActionContext, change: Change, base: string): Promise<void> {
  const text: ChangeText = {
    title: titleOf(context) || change.title,
    body: await bodyOf(context, change.body),
    base,
    draft: context.settings.draft ?? change.draft,
  }
  const keys = Object.keys(text) as (keyof ChangeText)[]
  if (keys.some((key) => text[key] !== change[key]))
    await context.repository.updateChange(change, text)
}

export const pullRequest: Handler = async (context) => {
  const { checkout, location, records, settings, turn } = context
  const checkouts = context.checkouts()
  if (!checkout || !checkouts) {
    const message = 'A pull request is made from a checkout. Add "checkout: true" to the workflow.'
    throw new ErrandError('no-checkout', message)
  }
  const place = { forge: location.forge.name, repository: location.name }
  const own = context.own ?? { ...place, branch: checkout.branch, pushed: [] }
  const existing = await existingChange(context, own)
  const title = titleOf(context)
  if (!existing && !title)
    throw new ErrandError('invalid-settings', 'A new pull request needs a "title".')

  const message = settings.message?.trim() || title || oneLine(checkout.run.title, 72)
  const work = await checkouts.commit(checkout.run, { message, reword: inert }, turn.signal)
  for (const text of work.notes) turn.emit({ type: 'status', text })
  if (!existing && !work.hasChanges)
    throw new ErrandError('no-changes', 'The checkout has no changes to open a pull request for.')
  const { base, next } = await push(context, checkout, own, work, existing)

  const { branch } = own
  const text = { title, body: await bodyOf(context), base, draft: settings.draft ?? false }
  const change = existing ?? (await create(context, own, text))
  const { number, url } = change
  const { commit } = work
  // What the run had before this step, so that a turn after a crash gives the same answer.
  const before = (await turn.memo('before')) ?? { number: own.number, commit: own.commit }
  await turn.save({ memo: { before } })
  // Its branch finds it only while it is open, and what follows can fail.
  if (own.number === undefined) await records.saveChange(checkout.run, { ...next, number })
  if (existing) await update(context, existing, base)
  await changeLabels(context, { type: 'change', number }, change.labels)
  // With nothing new to propose, the run does not accept a base that someone else has chosen.
  const meant = settings.base ?? (commit === own.commit ? own.base : undefined) ?? base
  await records.saveChange(checkout.run, { ...next, number, base: meant, commit })
  const { number: had, commit: was } = Object(before)
  const created = !existing || (had === undefined && next.theirs === undefined)
  return { number, url, branch, commit, created, pushed: commit !== was }
}
