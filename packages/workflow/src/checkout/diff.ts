/** What a run has changed, as a patch whose paths count from the top of the repository. */
import { appendFile, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Diff } from '../service.ts'
import type { Snapshot } from '../snapshot.ts'
import { carryRules, configText, createGitDir } from './git-dir.ts'
import { Git } from './git.ts'
import { patchOf, type Comparison, type Patch } from './patch.ts'
import { currentOf, isInClone, type Checkout, type CheckoutRefs } from './plan.ts'
import { CloneReader } from './reader.ts'
import { filtersOf, onlineIn, readSource, settingsOf, withoutFilters } from './source.ts'
import type { Host, Source } from './source.ts'
import { stageAll } from './stage.ts'

type Compare = (compared: Comparison) => Promise<Patch>

const EMPTY: Patch = { patch: '', truncated: false, withheld: [] }

/** How files become blobs, with no program. */
const CONVERSION = /^core\.(?:autocrlf|eol|filemode|symlinks|ignorecase|attributesfile)$/u

/** A git directory in the temp folder, which borrows the objects and none of the config. */
async function borrowing<T>(source: Source, work: (git: Git, gitDir: string) => Promise<T>) {
  const gitDir = await mkdtemp(join(tmpdir(), 'errand-diff-'))
  try {
    await createGitDir(gitDir, source.format, [join(source.commonDir, 'objects')])
    const env = { GIT_DIR: gitDir, GIT_WORK_TREE: source.dir }
    return await work(source.git.with({ env, config: { 'core.fsync': 'none' } }), gitDir)
  } finally {
    await rm(gitDir, { recursive: true, force: true })
  }
}

async function ofClone(checkout: Checkout, host: Host, compare: Compare): Promise<Patch> {
  const source = await readSource(checkout.repo, host)
  return CloneReader.use({ checkout, source, host }, async (reader) => {
    const { git, gitDir, tree } = await reader.draftMain()
    return compare({ git, gitDir, from: checkout.base, to: tree })
  })
}

async function ofCheckout(checkout: Checkout, host: Host, compare: Compare): Promise<Patch> {
  let { task } = host
  if (isInClone(checkout, task)) {
    const reading = ofClone(checkout, host, compare)
    await reading.catch(() => {})
    // The run may have saved its work meanwhile, and deleted the clone as it was being read.
    task = (await host.tasks.get(task.id)) ?? task
    if (isInClone(checkout, task)) return reading
  }
  const { commit: to }: CheckoutRefs = task.refs
  if (!to) return EMPTY
  const source = await readSource(checkout.repo, host)
  const fetching = await onlineIn(source, host)
  const from = checkout.base
  return borrowing(source, (git, gitDir) => compare({ git, gitDir, fetching, from, to }))
}

/** Steps can write this repository's config and scripts, so no filter runs but the system's Git LFS. */
async function ofDirectory(cwd: string | null, host: Host, compare: Compare): Promise<Patch> {
  const here = cwd ? new Git({ dir: cwd, signal: host.signal }) : undefined
  const head = await here?.commitOf('HEAD')
  if (!here || !head) {
    throw new ErrandError(
      'not-a-repository',
      "The run's directory is not in a git repository with a commit, so there is nothing to compare.",
    )
  }
  const source = await readSource(await here.text(['rev-parse', '--show-toplevel']), host)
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

export async function diffOf(snapshot: Snapshot, host: Host, most: number): Promise<Diff> {
  const { task } = host
  const { values } = await host.tasks.credentials.known(task)
  const compare: Compare = (compared) => patchOf(compared, values, most)
  const { checkout, cwd } = snapshot
  return checkout
    ? { of: 'run', ...(await ofCheckout(currentOf(checkout, task.refs), host, compare)) }
    : { of: 'directory', ...(await ofDirectory(cwd, host, compare)) }
}
