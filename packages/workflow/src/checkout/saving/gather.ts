/** Finds all that steps have made in a clone, and copies its objects into the user's repository. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import { statOf } from '../../fs/read.ts'
import { readable } from '../git/git.ts'
import {
  belowShallow,
  commitsAmong,
  fetchedFrom,
  isFetch,
  ownCommits,
  reflogOf,
  tipsOf,
} from '../git/history.ts'
import { readSetup } from '../opening/setup-record.ts'
import { commitOf, dropsChanges, isChanged, signed, throughHooks, unfinishedIn } from './commit.ts'
import { findNested, nestedWork } from './nested.ts'
import type { CloneReader } from './reader.ts'
import type { GatheredWork } from './refs.ts'
import { holdsSecret } from './secrets.ts'
import { CommitTransfer, type MissingObjects } from './transfer.ts'

export interface GatherOptions {
  /** For the commits that hold uncommitted work. */
  message: string
  secrets: string[]
  signal: AbortSignal
  /** At the end of a run anything is saved. Before that, a merge or a rebase must be finished. */
  isFinal: boolean
}

/** The clone's refs that the user's repository lacks, by their names without `refs/`. */
async function namedWork(
  reader: CloneReader,
  refs: Map<string, string>,
  made: Map<string, unknown>,
) {
  const { gitDir } = reader.main
  const theirs = await reader.source.git.refs('refs/tags/')
  const named: Record<string, string> = {}
  for (const [ref, id] of refs) {
    if (/^refs\/(?:remotes\/|stash$)/u.test(ref) || theirs.get(ref) === id) continue
    const isNewTag = ref.startsWith('refs/tags/') && !(await reflogOf(gitDir, ref)).some(isFetch)
    if (made.has(id) || isNewTag) named[ref.slice('refs/'.length)] = id
  }
  const stashes = (await reflogOf(gitDir, 'refs/stash')).toReversed()
  for (const [position, { id }] of stashes.entries()) named[`stash/${position}`] = id
  return named
}

function refuseSecret(missing: MissingObjects): MissingObjects {
  if (!missing.secretIn) return missing
  throw new Error(
    `The value of a credential is in ${missing.secretIn}. Take it out of the files and the commits there.`,
  )
}

/** No ref is written, so after a crash this is simply done again. */
export async function gather(reader: CloneReader, options: GatherOptions): Promise<GatheredWork> {
  const { checkout, source, main } = reader
  const { base, from } = checkout
  const { message, secrets, signal } = options
  const nested = await findNested(checkout.home, main)
  const gitDirs = () => [main.gitDir, ...nested.gitDirs, ...reader.drafts]
  const transfer = new CommitTransfer({
    source,
    gitDirs,
    workTree: main.dir,
    base,
    secrets,
    signal,
  })

  const draft = await reader.draftMain()
  const { merged, notes } = await unfinishedIn(main.gitDir, draft)
  if (!options.isFinal && notes.length > 0) {
    const advice =
      'The checkout has a merge or a rebase under way, or files with conflicts. Finish it, and stage those files.'
    throw new ErrandError('unfinished-merge', advice)
  }
  for (const path of Object.keys((await readSetup(checkout)).hidden)) {
    notes.push(`${readable(path)} is left out, as setup put a credential in it.`)
  }
  const hasLeftovers = merged.length > 0 || (await isChanged(draft))
  let leftovers = hasLeftovers ? await commitOf(draft, message, merged) : undefined

  const remotes = await source.git.lines(['remote'])
  const fetched = await commitsAmong(transfer.git, [
    ...(await fetchedFrom(main.gitDir, remotes)),
    ...(await belowShallow(source.git, source.commonDir)),
  ])
  const own = await ownCommits(transfer.git, main.gitDir)
  const made = await transfer.newCommits(own, fetched)
  const hasRefs = await statOf(`${main.gitDir}/HEAD`)
  const refs = hasRefs ? await reader.inside(main.gitDir).refs() : new Map<string, string>()
  const branch = `refs/heads/${checkout.branch}`
  // A step may end on another branch or commit, which it only looked at.
  const committed = draft.head && made.has(draft.head) ? draft.head : (refs.get(branch) ?? from)
  const tip = leftovers ?? committed

  const rest = await transfer.newCommits(own, [...fetched, tip])
  if (!rest.has(refs.get(branch) ?? '')) refs.delete(branch)
  const others = {
    ...(await namedWork(reader, refs, made)),
    ...(await nestedWork(reader, nested, draft, message)),
  }
  // The branch is about to move away from what an earlier run left on it.
  const isRewritten = from !== base && !(await transfer.git.isAncestor(from, tip))
  if (isRewritten) others[`commits/${from.slice(0, 12)}`] = from

  if (holdsSecret(Object.keys(others).join('\n'), secrets)) {
    throw new Error(
      'The value of a credential is in the name of a branch or a tag. Rename it there.',
    )
  }

  const wanted = [tip, ...Object.values(others)]
  let missing = refuseSecret(await transfer.prepare(wanted))
  const abandoned = tipsOf(await transfer.newCommits(own, [...fetched, ...wanted]))
  if (leftovers) {
    const passed = await throughHooks(reader, draft, { commit: leftovers, message, merged })
    if (passed.note) notes.push(passed.note)
    if (passed.commit !== leftovers) {
      if (await dropsChanges(draft, passed.commit))
        others[`commits/${leftovers.slice(0, 12)}`] = leftovers
      leftovers = passed.commit
      missing = refuseSecret(await transfer.prepare([leftovers, ...Object.values(others)]))
    }
  }
  const kept = await withoutSecrets(transfer, abandoned, notes)
  for (const id of kept) others[`commits/${id.slice(0, 12)}`] = id
  await transfer.send(
    kept.length > 0 ? await transfer.prepare([...missing.tips, ...kept]) : missing,
  )

  const final = leftovers ? await signed(source, leftovers) : { commit: committed, note: undefined }
  if (final.note) notes.push(final.note)
  return { commit: final.commit === base && from === base ? null : final.commit, others, notes }
}

/** A step that finds a credential in its commit amends it, and the old commit must stay behind. */
async function withoutSecrets(
  transfer: CommitTransfer,
  tips: string[],
  notes: string[],
): Promise<string[]> {
  if (tips.length === 0 || !(await transfer.prepare(tips)).secretIn) return tips
  const kept: string[] = []
  for (const id of (await transfer.newCommits(tips, [])).keys()) {
    if (!(await transfer.prepare([id])).secretIn) kept.push(id)
    else notes.push(`The abandoned commit ${id.slice(0, 12)} held a credential, and was not saved.`)
  }
  return tipsOf(await transfer.newCommits(kept, []))
}
