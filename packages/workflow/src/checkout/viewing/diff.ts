/** What a run has changed, as a patch whose paths count from the top of the repository. */
import { appendFile, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Diff } from '../../service.ts'
import type { RunSnapshot } from '../../start/snapshot.ts'
import { Git } from '../git/git.ts'
import { carryRules, configText, createGitDir } from '../git/git-dir.ts'
import {
  filtersOf,
  onlineIn,
  readSourceRepo,
  secretsOf,
  settingsOf,
  withoutFilters,
} from '../git/source.ts'
import type { CheckoutDeps, SourceRepo } from '../git/source.ts'
import { currentOf, isInClone, type Checkout, type CheckoutRefs } from '../plan.ts'
import { CloneReader } from '../saving/reader.ts'
import { stageAll } from '../saving/stage.ts'
import { patchOf, type DiffRange, type Patch } from './patch.ts'

type Compare = (compared: DiffRange) => Promise<Patch>

const EMPTY: Patch = { patch: '', truncated: false, withheld: [] }

/** How files become blobs, with no program. */
const CONVERSION = /^core\.(?:autocrlf|eol|filemode|symlinks|ignorecase|attributesfile)$/u

/** A git directory in the temp folder, which borrows the objects and none of the config. */
async function borrowing<T>(source: SourceRepo, work: (git: Git, gitDir: string) => Promise<T>) {
  const gitDir = await mkdtemp(join(tmpdir(), 'errand-diff-'))
  try {
    await createGitDir(gitDir, source.format, [join(source.commonDir, 'objects')])
    const env = { GIT_DIR: gitDir, GIT_WORK_TREE: source.dir }
    return await work(source.git.with({ env, config: { 'core.fsync': 'none' } }), gitDir)
  } finally {
    await rm(gitDir, { recursive: true, force: true })
  }
}

async function ofCheckout(
  checkout: Checkout,
  deps: CheckoutDeps,
  compare: Compare,
): Promise<Patch> {
  let { task } = deps
  if (isInClone(checkout, task)) {
    const reading = CloneReader.use(checkout, deps, async (reader) => {
      const { git, gitDir, tree } = await reader.draftMain()
      return compare({ git, gitDir, from: checkout.base, to: tree })
    })
    await reading.catch(() => {})
    // The run may have saved its work meanwhile, and deleted the clone as it was being read.
    task = (await deps.tasks.get(task.id)) ?? task
    if (isInClone(checkout, task)) return reading
  }
  const { commit: to }: CheckoutRefs = task.refs
  if (!to) return EMPTY
  const source = await readSourceRepo(checkout.repo, deps)
  const fetching = await onlineIn(source, deps)
  const from = checkout.base
  return borrowing(source, (git, gitDir) => compare({ git, gitDir, fetching, from, to }))
}

/** Steps can write this repository's config and scripts, so no filter runs but the system's Git LFS. */
async function ofDirectory(
  cwd: string | null,
  deps: CheckoutDeps,
  compare: Compare,
): Promise<Patch> {
  const here = cwd ? new Git({ dir: cwd, signal: deps.signal }) : undefined
  const head = await here?.commitOf('HEAD')
  if (!here || !head) {
    throw new ErrandError(
      'not-a-repository',
      "The run's directory is not in a git repository with a commit, so there is nothing to compare.",
    )
  }
  const source = await readSourceRepo(await here.text(['rev-parse', '--show-toplevel']), deps)
  const folder = await here.text(['rev-parse', '--show-prefix'])
  return borrowing(source, async (bare, gitDir) => {
    const conversion = source.settings.filter(([key]) => CONVERSION.test(key))
    await appendFile(join(gitDir, 'config'), configText(conversion))
    await carryRules(source, gitDir)
    const filters = filtersOf(await settingsOf(bare)).filter((name) => name !== 'lfs')
    const git = bare.with({
      config: { ...withoutFilters(filters, false), 'core.safecrlf': 'false' },
    })
    const { tree } = await stageAll(git, gitDir, source, { head, folder })
    return compare({ git, gitDir, from: head, to: tree, folder })
  })
}

export async function diffOf(
  snapshot: RunSnapshot,
  deps: CheckoutDeps,
  most: number,
): Promise<Diff> {
  const { task } = deps
  const values = await secretsOf(deps)
  const compare: Compare = (compared) => patchOf(compared, values, most)
  const { checkout, cwd } = snapshot
  return checkout
    ? { of: 'run', ...(await ofCheckout(currentOf(checkout, task.refs), deps, compare)) }
    : { of: 'directory', ...(await ofDirectory(cwd, deps, compare)) }
}
