/** Reads a clone that steps have worked in. Whatever may run a program runs in the sandbox. */
import { randomUUID } from 'node:crypto'
import { appendFile, mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { statOf, textOf } from '../../fs/read.ts'
import { changesBetween, isBlob, type TreeChange } from '../git/changes.ts'
import { asLines, type Git } from '../git/git.ts'
import { carriedSettings, carryRules, configText, createGitDir } from '../git/git-dir.ts'
import {
  confinedTo,
  filtersOf,
  readSourceRepo,
  type CheckoutDeps,
  type SourceRepo,
} from '../git/source.ts'
import { readSetup } from '../opening/setup-record.ts'
import { cloneOf, directoryOf, type Checkout } from '../plan.ts'
import { stageAll, unstage, type StagedTree, type WorkTree } from './stage.ts'

/** The files of a working tree, staged in a git directory of our own. */
export type DraftTree = StagedTree & { git: Git; gitDir: string; head: string | undefined }

export async function checkPresent(checkout: Checkout): Promise<void> {
  if ((await statOf(cloneOf(checkout)))?.isDirectory()) return
  throw new ErrandError(
    'changes-not-saved',
    `The run's checkout is missing from ${directoryOf(checkout)}, so its changes cannot be saved. Put it back there and resume, or start a new run.`,
  )
}

export class CloneReader {
  readonly checkout: Checkout
  readonly source: SourceRepo
  readonly main: WorkTree
  readonly isSandboxed: boolean
  /** The git directories of its drafts, which hold the objects that those add. */
  readonly drafts: string[] = []
  readonly #git: Git

  /** Gives a reader to `work`, and clears its drafts away afterwards. */
  static async use<T>(
    checkout: Checkout,
    deps: CheckoutDeps,
    work: (reader: CloneReader) => Promise<T>,
  ) {
    await checkPresent(checkout)
    const source = await readSourceRepo(checkout.repo, deps)
    const confined = await confinedTo(cloneOf(checkout), source, deps)
    const reader = new CloneReader(checkout, source, confined)
    const { gitDir } = reader.main
    if ((await statOf(gitDir))?.isDirectory() === false) {
      throw new Error(`A step has put a link or a file in the place of ${gitDir}.`)
    }
    try {
      return await work(reader)
    } finally {
      const made = reader.drafts.flatMap((dir) => [dir, `${dir}-hooks`])
      for (const dir of made) await rm(dir, { recursive: true, force: true, maxRetries: 3 })
    }
  }

  private constructor(
    checkout: Checkout,
    source: SourceRepo,
    confined: { git: Git; isSandboxed: boolean },
  ) {
    const gitDir = join(cloneOf(checkout), '.git')
    this.checkout = checkout
    this.source = source
    this.main = { dir: cloneOf(checkout), gitDir, commonDir: gitDir }
    this.isSandboxed = confined.isSandboxed
    this.#git = confined.git
  }

  /** Git with a config that steps can write: only for commands that start no program. */
  inside(gitDir: string): Git {
    return this.#git.with({ env: { GIT_DIR: gitDir, GIT_WORK_TREE: this.main.dir }, online: false })
  }

  /** Undefined for a branch that has no commit yet, and for a git directory that is gone. */
  async headOf(gitDir: string, name = 'HEAD'): Promise<string | undefined> {
    if (!(await statOf(join(gitDir, 'HEAD')))) return undefined
    const git = this.inside(gitDir)
    const head = await git.ask(['rev-parse', '--verify', '--quiet', name])
    // This fails where the answer above was no for another reason.
    if (!head) await git.text(['symbolic-ref', 'HEAD']).catch(() => git.text(['rev-parse', 'HEAD']))
    return head
  }

  async draft(tree: WorkTree, head: string | undefined): Promise<DraftTree> {
    const { source } = this
    // The sandbox has one writable folder, and git leaves this part of it out of every commit.
    const gitDir = join(this.main.gitDir, `errand-${randomUUID()}`)
    await mkdir(this.main.gitDir).catch((error: unknown) => {
      if (codeOf(error) !== 'EEXIST') throw error
    })
    await mkdir(gitDir)
    this.drafts.push(gitDir)
    const borrowed = [tree.commonDir, source.commonDir].map((dir) => join(dir, 'objects'))
    await createGitDir(gitDir, source.format, borrowed)
    const shallow = await textOf(join(tree.commonDir, 'shallow'))
    if (shallow) await writeFile(join(gitDir, 'shallow'), shallow)
    // A filter that fails is otherwise passed over, and the file is stored as it is.
    const required = filtersOf(source.settings, ['clean', 'process']).map((name) => [
      `filter.${name}.required`,
      'true',
    ])
    const git = this.#git.with({
      dir: tree.dir,
      env: { GIT_DIR: gitDir, GIT_WORK_TREE: tree.dir },
      config: { ...Object.fromEntries(required), 'core.safecrlf': 'false', 'core.fsync': 'none' },
    })
    await appendFile(join(gitDir, 'config'), configText(await carriedSettings(source, git)))
    await carryRules(source, gitDir)
    await this.#checkSparse(tree, git)
    const staged = await stageAll(git, gitDir, tree, { head })
    const unchanged = head ? await this.#notMadeBySteps(git, head, staged.tree) : []
    if (unchanged.length > 0) staged.tree = await unstage(git, unchanged)
    return { ...staged, git, gitDir, head }
  }

  /** Without its index, the files that a sparse checkout leaves out would pass for deleted. */
  async #checkSparse(tree: WorkTree, git: Git): Promise<void> {
    if (await statOf(join(tree.gitDir, 'index'))) return
    if ((await git.ask(['config', '--type=bool', 'core.sparseCheckout'])) !== 'true') return
    throw new Error(`A step has deleted the index of the sparse checkout in ${tree.dir}.`)
  }

  /**
   * Files that still hold the credential which `setup` put there, and files that nobody touched, but
   * that were committed before a filter or a rule for line endings applied to them.
   */
  async #notMadeBySteps(git: Git, head: string, tree: string): Promise<TreeChange[]> {
    const changes = await changesBetween(git, head, tree)
    const { hidden } = await readSetup(this.checkout)
    const edited = changes.filter(
      ({ path, before, after }) =>
        before[0] === after[0] &&
        isBlob(after) &&
        after[0] !== '120000' &&
        !/^"|[\r\n]/u.test(path),
    )
    const paths = Buffer.from(asLines(edited.map(({ path }) => path)), 'latin1')
    const raw =
      edited.length > 0
        ? await git.ask(['hash-object', '--no-filters', '--stdin-paths'], paths)
        : ''
    const ids = raw?.split('\n') ?? []
    return [
      ...edited.filter(({ before }, index) => before[1] === ids[index]),
      ...changes.filter(({ path, after }) => hidden[path] === after[1]),
    ]
  }

  /** The main working tree. With no commit of the run's to stand on, it starts where the run did. */
  async draftMain(): Promise<DraftTree> {
    const { gitDir } = this.main
    const { branch, from } = this.checkout
    const head = await this.headOf(gitDir)
    const isOrphan = !head && (await this.headOf(gitDir, `refs/heads/${branch}`))
    return this.draft(this.main, isOrphan ? undefined : (head ?? from))
  }
}
