/** What a step needs to put a checkout's work on a forge, and to take in what is new there. */
import { buffer } from 'node:stream/consumers'
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { masked } from '@dsh-errand/secrets'
import { asLines, type Git } from '../git/git.ts'
import { commitsAmong, fetchedFrom } from '../git/history.ts'
import {
  filtersOf,
  secretsOf,
  settingsOf,
  withoutFilters,
  type CheckoutDeps,
} from '../git/source.ts'
import { fetchBranch, type FetchPlan } from '../opening/fetch.ts'
import type { Checkout } from '../plan.ts'
import { signed } from './commit.ts'
import { gather } from './gather.ts'
import { CloneReader } from './reader.ts'

export type CommitRequest = {
  /** For what steps have left uncommitted. */
  message: string
  /** Is given the message of each commit that no remote has. It must leave its own results alone. */
  reword: (message: string) => string
}

export type CheckoutCommit = {
  commit: string
  /** A repository that has the commit, and all that it needs. */
  dir: string
  /** Whether its files differ from those that the run started with. */
  hasChanges: boolean
  notes: string[]
}

/** The clone may have a copy of the user's objects from when it was made, and not see later ones. */
async function copyIntoClone(reader: CloneReader, commit: string, known: (string | undefined)[]) {
  const { source, main, checkout } = reader
  const present = await commitsAmong(source.git, [
    checkout.from,
    ...known.flatMap((id) => id ?? []),
  ])
  if (present.includes(commit)) return
  const pack = source.git.stream(
    ['pack-objects', '--quiet', '--revs', '--stdout', '--missing=allow-promisor'],
    asLines([commit, ...present.map((id) => `^${id}`)]),
  )
  await reader.inside(main.gitDir).text(['index-pack', '--stdin'], pack)
}

/** Makes a commit again with these parents and its message reworded, unless that changes nothing. */
async function remade(
  git: Git,
  id: string,
  parents: Map<string, string>,
  { reword }: CommitRequest,
) {
  // One character to a byte, so that a name in any encoding stays as it is.
  const raw = (await buffer(git.stream(['cat-file', 'commit', id]))).toString('latin1')
  const [head = '', message = ''] = raw.split(/\n\n(.*)/su)
  const text = Buffer.from(message, 'latin1').toString()
  const linked = head.replaceAll(/(?<=^parent )\w+$/gmu, (old) => parents.get(old) ?? old)
  if (linked === head && reword(text) === text) return id
  const unsigned = linked.replaceAll(/\ngpgsig\S* .*(?:\n .*)*/gu, '')
  const object = Buffer.concat([
    Buffer.from(`${unsigned}\n\n`, 'latin1'),
    Buffer.from(reword(text)),
  ])
  return git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], object)
}

async function reworded(
  { source, main, checkout }: CloneReader,
  tip: string,
  request: CommitRequest,
) {
  const { git } = source
  const fetched = await fetchedFrom(main.gitDir, await git.lines(['remote']))
  const theirs = [checkout.base, ...(await commitsAmong(git, fetched))].map((id) => `^${id}`)
  const order = ['rev-list', '--topo-order', '--reverse', '--stdin', '--not', '--remotes']
  const made = new Map<string, string>()
  for (const id of await git.lines(order, asLines([tip, ...theirs])))
    made.set(id, await remade(git, id, made, request))
  const last = made.get(tip) ?? tip
  return last === tip ? tip : (await signed(source, last)).commit
}

/** Steps go on from the commit, so that the next one to be pushed follows it. No file is touched. */
async function advanceClone(reader: CloneReader, commit: string): Promise<void> {
  const { main, checkout } = reader
  const head = await reader.headOf(main.gitDir)
  if (head === commit) return
  await copyIntoClone(reader, commit, [head])
  const inside = reader.inside(main.gitDir)
  const git = inside.with({ config: withoutFilters(filtersOf(await settingsOf(inside)), false) })
  const branch = `refs/heads/${checkout.branch}`
  await git.text(['read-tree', '-i', '--reset', '--no-recurse-submodules', commit])
  await git.text(['update-ref', '-m', 'commit: saved by Errand', branch, commit])
  await git.text(['symbolic-ref', 'HEAD', branch])
  await git.text(['merge', '--quit'])
}

/** Commits as the end of the run would, hooks and all. With nothing new, it gives the same commit. */
export async function commitWork(
  checkout: Checkout,
  deps: CheckoutDeps,
  request: CommitRequest,
): Promise<CheckoutCommit> {
  const secrets = await secretsOf(deps)
  const message = request.reword(masked(request.message, secrets))
  return CloneReader.use(checkout, deps, async (reader) => {
    const saving = await gather(reader, {
      message,
      secrets,
      signal: deps.signal,
      isFinal: false,
    })
    const commit = await reworded(reader, saving.commit ?? checkout.base, request)
    await advanceClone(reader, commit)
    const trees = [commit, checkout.base].map((id) => `${id}^{tree}`)
    const hasChanges = new Set(await reader.source.git.lines(['rev-parse', ...trees])).size > 1
    return { commit, dir: checkout.repo, hasChanges, notes: masked(saving.notes, secrets) }
  }).catch((error: unknown) => {
    if (codeOf(error) !== undefined || deps.signal.aborted) throw error
    const cause = masked(messageOf(error), secrets)
    throw new ErrandError('commit-refused', `The checkout's work could not be committed. ${cause}`)
  })
}

/** Fetches a remote's branch into the user's repository, and from there into the clone. Gives its tip. */
export function fetchIntoClone(
  checkout: Checkout,
  deps: CheckoutDeps,
  plan: FetchPlan | undefined,
  { remote, branch }: { remote: string; branch: string },
): Promise<string> {
  return CloneReader.use(checkout, deps, async (reader) => {
    const tip = await fetchBranch(reader.source, deps, plan, `${remote}/${branch}`)
    const git = reader.inside(reader.main.gitDir)
    const ref = `refs/remotes/${remote}/${branch}`
    await copyIntoClone(reader, tip, [await git.commitOf(ref)])
    await git.text(['update-ref', '-m', 'fetch: by Errand', ref, tip])
    return tip
  })
}
