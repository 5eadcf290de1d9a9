/** Copies commits from a clone into the user's repository, with all that they need and no secret. */
import { delimiter, join } from 'node:path'
import { asLines, type Git } from '../git/git.ts'
import { lfsStoreOf, type SourceRepo } from '../git/source.ts'
import { addToStore, findContent, pathInStore, pointersAmong } from './lfs.ts'
import { findSecrets } from './secrets.ts'

/** Objects that the user's repository lacks. */
export interface MissingObjects {
  tips: string[]
  /** Each with its path, if it has one. */
  objects: Map<string, string>
  /** Where each file of Git LFS is, by its hash. */
  large: Map<string, string>
  /** Names what holds a credential's value, if anything does. */
  secretIn: string | undefined
}

interface TransferOptions {
  source: SourceRepo
  /** The git directories whose objects are read. Their number grows with each draft. */
  gitDirs: () => string[]
  workTree: string
  base: string
  secrets: string[]
  signal: AbortSignal
}

/** Reads revisions from stdin, and leaves out all that a ref of the user's already holds. */
const NEW = ['--stdin', '--not', '--all']
const NEW_OBJECTS = ['rev-list', '--objects', '--missing=allow-promisor']

export class CommitTransfer {
  readonly #options: TransferOptions

  constructor(options: TransferOptions) {
    this.#options = options
  }

  /** The user's repository, seeing the clone's objects too. */
  get git(): Git {
    const stores = this.#options.gitDirs().map((dir) => JSON.stringify(join(dir, 'objects')))
    return this.#options.source.git.with({
      env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: stores.join(delimiter) },
    })
  }

  /** The commits that `tips` lead to and the user has neither in a ref nor in `known`, with their parents. */
  newCommits(tips: string[], known: string[]): Promise<Map<string, string[]>> {
    return this.git.parents(NEW, [...tips, ...known.map((id) => `^${id}`)])
  }

  async prepare(tips: string[]): Promise<MissingObjects> {
    const { git } = this
    const { workTree, gitDirs } = this.#options
    const lines = await git.lines([...NEW_OBJECTS, ...NEW], asLines(tips))
    const objects = new Map(
      lines.map((line) => line.split(/ (.*)/su)).map(([id = '', path = '']) => [id, path]),
    )
    const ids = [...objects.keys()]
    const pointers = ids.length > 0 ? await pointersAmong(git, ids) : new Map<string, string>()
    const large = new Map<string, string>()
    for (let values = this.#options.secrets; ;) {
      const found = await findSecrets(git, ids, values)
      for (const [id, hash] of pointers) {
        const stores = gitDirs().map((dir) => pathInStore(join(dir, 'lfs/objects'), hash))
        const content = await findContent(
          hash,
          [...stores, join(workTree, objects.get(id) ?? '')],
          values,
        )
        if (content) large.set(hash, content.path)
        if (content?.secret) found.set(id, content.secret)
      }
      const [[id, value] = []] = found
      if (!id || !value) return { tips, objects, large, secretIn: undefined }
      if (!(await this.#isInBase(value))) {
        return { tips, objects, large, secretIn: objects.get(id) || `the commit or tag ${id}` }
      }
      values = values.filter((other) => other.trim() !== value)
    }
  }

  /** A value that the user has committed, such as a default password, is not the run's to keep out. */
  async #isInBase(value: string): Promise<boolean> {
    const grep = ['grep', '--quiet', '--no-recurse-submodules', '-F', '-f', '-', this.#options.base]
    return !value.includes('\n') && (await this.#options.source.git.ask(grep, value)) !== undefined
  }

  /** Git hashes each object again as it takes it in, and then looks for all of them without the clone. */
  async send({ tips, objects, large }: MissingObjects): Promise<void> {
    const { git, settings } = this.#options.source
    for (const [hash, path] of large) {
      await addToStore(lfsStoreOf(this.#options.source), hash, path, this.#options.signal)
    }
    if (objects.size > 0) {
      const listed = asLines(Array.from(objects, ([id, path]) => (path ? `${id} ${path}` : id)))
      const pack = this.git.stream(['pack-objects', '--quiet', '--stdout'], listed)
      // A commit that a step fetched may lack files which the remote has promised.
      const isPartial = settings.some(([key]) =>
        /^remote\..+\.promisor$|\.partialclone$/su.test(key),
      )
      await git.text(['index-pack', '--stdin', ...(isPartial ? ['--promisor'] : [])], pack)
    }
    await git.text([...NEW_OBJECTS, '--quiet', ...NEW], asLines(tips))
  }
}
