/** What one turn of a `forge` task works with. */
import { hash } from 'node:crypto'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { masked } from '@dsh-errand/secrets'
import type { Turn } from '@dsh-errand/tasks'
import type { CheckoutInfo } from '@dsh-errand/workflow'
import type { ForgeDeps } from '../deps.ts'
import { locate, type RepositoryLocation } from '../git/remotes.ts'
import type { Change, Repository, IssueOrChange } from '../provider.ts'
import { firstRunOf, withAncestors, type RunChange } from '../records.ts'
import { sameName } from '../text/markers.ts'
import { changeNumber, type ActionOutput, type ActionSettings } from './settings.ts'

const CATCH_UP_MS = 120_000

export interface ActionContext extends ForgeDeps {
  turn: Turn<ActionSettings>
  /** With no known credential in any text. */
  settings: ActionSettings
  secrets: string[]
  location: RepositoryLocation
  repository: Repository
  checkout: CheckoutInfo | undefined
  /** The run's own, if it is in this repository. */
  own: RunChange | undefined
  /** When this attempt began. */
  since: number
  /** What the last turn left with its `wait`. */
  note: string | undefined
}

/** Ends the turn, and has another look after the forge's `poll`. */
export type ActionWait = { wait: string; note?: string }

export type Handler = (context: ActionContext) => Promise<ActionOutput | ActionWait>

export async function openContext(
  deps: ForgeDeps,
  turn: Turn<ActionSettings>,
): Promise<Omit<ActionContext, 'since' | 'note'>> {
  const { task, signal } = turn
  await deps.ready
  const { values: secrets } = await deps.tasks.credentials.known(task)
  const settings = masked(turn.settings, secrets)
  const checkout = await deps.checkouts()?.of(task)
  const recorded = await deps.records.changeOf(task, checkout?.run)
  const asked = {
    forge: settings.forge ?? recorded?.forge,
    repository: settings.repository ?? recorded?.repository,
  }
  // A step can change the remotes of a checkout, so those of the user's repository count.
  const location = await locate(deps.registry, checkout?.repository ?? task.cwd, asked, signal)
  const isHere =
    recorded?.forge === location.forge.name && sameName(recorded.repository, location.name)
  const repository = await location.forge.repository(location.name, signal)
  const own = isHere ? recorded : undefined
  return { ...deps, turn, settings, secrets, location, repository, checkout, own }
}

export function numberOf({ settings, own }: ActionContext): number {
  const number = changeNumber.safeParse(settings.number ?? own?.number).data
  if (number) return number
  const message = `"do: ${settings.do}" needs the "number" of a pull request, since the run has none.`
  throw new ErrandError('no-pull-request', message)
}

export function topicOf(context: ActionContext): IssueOrChange {
  const { issue, number } = context.settings
  if (issue !== undefined && number !== undefined)
    throw new ErrandError('invalid-settings', 'Give either "issue" or "number", not both.')
  return issue === undefined
    ? { type: 'change', number: numberOf(context) }
    : { type: 'issue', number: issue }
}

/** The commit that the settings name, or else the one that the run knows of this pull request. */
export function knownCommit({ settings, own }: ActionContext, number: number): string | undefined {
  return settings.commit ?? (own?.number === number ? own.commit : undefined)
}

export function branchMoved({ url, commit: tip }: Change, commit: string): ErrandError {
  const message = `The pull request ${url} is now at ${tip.slice(0, 12)}, and no longer at ${commit.slice(0, 12)}.`
  return new ErrandError('branch-moved', message)
}

/** Whether the forge still shows an earlier tip, as it may for a while after a push. */
export function isCatchingUp({ own, since }: ActionContext, change: Change, commit: string) {
  const earlier = own?.commit === commit ? [own.theirs, ...own.pushed] : []
  return (
    change.commit !== commit && earlier.includes(change.commit) && Date.now() - since < CATCH_UP_MS
  )
}

/**
 * Names what this step posts. It is the same after a crash, in a retry and in a resumed run, and
 * another for each visit to the step and for other text.
 */
export async function postKey({ tasks, turn }: ActionContext, ...content: unknown[]) {
  const line = await withAncestors(tasks, turn.task)
  const place = line.map((task) => {
    const { step, visit, item } = Object(task.origin)
    return task.parent !== null && step ? [step, visit, item] : firstRunOf(task)
  })
  return hash('sha256', JSON.stringify([place, content])).slice(0, 32)
}
