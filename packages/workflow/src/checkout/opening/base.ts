/** The commit that `checkout.base` names, fetched first where it is a remote's. */
import { codeOf, ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { Git } from '../git/git.ts'

const FETCH = ['fetch', '--quiet', '--no-write-fetch-head', '--no-recurse-submodules', '--no-prune']
const UPSTREAM = /^(?:HEAD)?@\{u(?:pstream)?\}/iu

/** `origin/main` of `origin/main~2`. */
const stemOf = (revision: string) => revision.replace(/[~^].*/su, '')

function notFound(revision: string, where: string): ErrandError {
  const message = `The checkout cannot start from "${revision}": ${where} no such commit, branch or tag.`
  return new ErrandError('ref-not-found', message)
}

/** The commit, or else the revision to fetch. It reaches no remote, and refuses what none can have. */
export async function localBase(git: Git, repo: string, asked: string) {
  const remotes = await git.lines(['remote'])
  // With no remote, nobody else can be ahead.
  const revision = remotes.length > 0 ? asked : asked.replace(UPSTREAM, 'HEAD')
  const stem = stemOf(revision)
  const name = await git.ask([
    'rev-parse',
    '--verify',
    '--symbolic-full-name',
    '--end-of-options',
    stem,
  ])
  if (remotes.length > 0 && name?.startsWith('refs/remotes/')) {
    return { toFetch: name + revision.slice(stem.length), name }
  }
  const commit = await git.commitOf(revision)
  if (commit) return { commit, name }
  if (UPSTREAM.test(revision)) {
    const message = `The checkout cannot start from "${revision}": ${repo} is on no branch that has an upstream. Name one, as in origin/main.`
    throw new ErrandError('ref-not-found', message)
  }
  const mayBeFetched =
    remotes.length > 0 &&
    !name &&
    !/^[-+]|^HEAD$/u.test(stem) &&
    (await git.ask(['check-ref-format', '--allow-onelevel', stem])) !== undefined
  if (mayBeFetched) return { toFetch: revision, name: stem }
  throw notFound(revision, `${repo} has`)
}

/** What the remote calls a remote-tracking ref, by the refspecs that the user has for it. */
async function nameOnRemote(git: Git, remote: string, tracking: string): Promise<string> {
  const refspecs = (await git.ask(['config', '--get-all', `remote.${remote}.fetch`])) ?? ''
  const names = refspecs.split('\n').flatMap((refspec) => {
    const [source = '', target = ''] = refspec.replace(/^\+/u, '').split(':')
    if (target === tracking) return { source, rank: Infinity }
    const [start = '', end] = target.split('*')
    if (end === undefined || !tracking.startsWith(start) || !tracking.endsWith(end)) return []
    const middle = tracking.slice(start.length, tracking.length - end.length)
    return { source: source.replace('*', () => middle), rank: start.length }
  })
  const [closest] = names.toSorted((one, other) => other.rank - one.rank)
  const short = tracking.slice(`refs/remotes/${remote}/`.length)
  return closest && short !== 'HEAD' ? closest.source : short
}

export async function fetchRefs(
  git: Git,
  remote: string,
  refspecs: string[],
  tries = 3,
): Promise<void> {
  try {
    await git.text([...FETCH, '--', remote, ...refspecs])
  } catch (error) {
    if (codeOf(error) !== 'git-failed') throw error
    // Runs that start together race to move the same ref, and the loser's fetch fails.
    if (tries > 1) return fetchRefs(git, remote, refspecs, tries - 1)
    const message = `The checkout's base could not be fetched from ${remote}. ${messageOf(error)}`
    throw new ErrandError('fetch-failed', message, { retryable: true })
  }
}

/** Fetches into the user's repository. What has no remote-tracking ref there goes to the ref `pin`. */
export async function fetchBase(git: Git, revision: string, pin: string): Promise<string> {
  const remotes = await git.lines(['remote'])
  const stem = stemOf(revision)
  const short = stem.replace(/^(?:refs\/)?remotes\//u, '')
  const [named] = remotes
    .filter((remote) => short.startsWith(`${remote}/`))
    .toSorted((one, other) => other.length - one.length)
  const resolve = (name: string) => git.commitOf(name + revision.slice(stem.length))
  if (named) {
    const tracking = `refs/remotes/${short}`
    await fetchRefs(git, named, [`+${await nameOnRemote(git, named, tracking)}:${tracking}`])
    const commit = await resolve(tracking)
    if (commit) return commit
    throw notFound(revision, `the remote ${named} has`)
  }

  let failure: unknown
  for (const remote of remotes.toSorted(
    (a, b) => Number(b === 'origin') - Number(a === 'origin'),
  )) {
    try {
      await fetchRefs(git, remote, [])
    } catch (error) {
      if (codeOf(error) !== 'fetch-failed') throw error
      failure ??= error
      continue
    }
    const commit = await resolve(stem)
    if (commit) return commit
    const isFetched = (await git.ask([...FETCH, '--', remote, `+${stem}:${pin}`])) !== undefined
    const pinned = isFetched && (await resolve(pin))
    if (pinned) return pinned
  }
  throw failure ?? notFound(revision, 'the repository and its remotes have')
}
