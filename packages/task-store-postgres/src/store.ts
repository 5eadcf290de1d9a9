import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '@dsh-errand/plugin-kit/error'
import type * as seam from '@dsh-errand/task-store'
import { workOf } from './changes.ts'
import { clusterOf } from './cluster.ts'
import type { Work } from './committer.ts'
import { Engine } from './engine.ts'
import { Jobs } from './jobs.ts'
import { listTasks } from './listing.ts'
import type { News } from './news.ts'
import { migrate } from './open.ts'
import * as reads from './reads.ts'
import { openPool, type Pool, type Sql, storeClosed } from './sql.ts'

export interface StoreOptions {
  url: string
  dataRoot: string
  /** This host's name: letters, digits, `_`, `-` and `.`. */
  host: string
  sharesFiles: boolean
  /** How long a host may be silent before its turns are taken over. pg-boss's least is 10 s. */
  heartbeatMs: number
  /** The connections for reading. Commits have one more. */
  connections: number
  /** Gets what the operator should know. */
  report(message: string): void
}

export class PostgresStore implements seam.Store {
  readonly dataRoot: string
  readonly cluster: seam.Cluster
  readonly #report: StoreOptions['report']
  readonly #pool: Pool
  readonly #sql: Sql
  readonly #jobs: Jobs
  readonly #engine: Engine
  readonly #listeners = new Set<(commit: seam.Commit) => void>()
  #isOpen = true
  #closing: Promise<void> | undefined

  /** Opens the store in the database at `url`, and creates or upgrades its tables. */
  static async open(options: StoreOptions): Promise<PostgresStore> {
    await mkdir(options.dataRoot, { recursive: true, mode: 0o700 })
    await migrate(options.url)
    const pool = openPool(options.url, options.connections)
    let store: PostgresStore | undefined
    try {
      const jobs = await Jobs.open(pool, (message) => options.report(message))
      store = new PostgresStore(options, pool, jobs)
      await store.#engine.start()
      return store
    } catch (error) {
      await (store ?? pool).close()
      throw error
    }
  }

  private constructor(options: StoreOptions, pool: Pool, jobs: Jobs) {
    this.dataRoot = options.dataRoot
    this.#report = (message) => options.report(message)
    this.#pool = pool
    this.#jobs = jobs
    this.#sql = {
      all: (text, ...values) =>
        this.#isOpen ? pool.all(text, ...values) : Promise.reject(storeClosed()),
    }
    this.#engine = new Engine({ ...options, jobs, pool, onNews: (news) => this.#announce(news) })
    this.cluster = clusterOf(options, this.#sql, this.#engine.committer)
  }

  write(batch: seam.Batch): Promise<seam.WriteResult> {
    return this.commit(workOf(batch))
  }

  /** Runs `work` in a commit, for what no batch can say. */
  commit<Result>(work: Work<Result>): Promise<Result> {
    return this.#engine.committer.write(work)
  }

  async task(id: string) {
    return (await reads.readTasks(this.#sql, 'id = $1', id))[0]
  }

  async taskByKey(owner: string, key: string) {
    return (await reads.readTasks(this.#sql, reads.BY_KEY, owner, key))[0]
  }

  tasks(query: seam.TaskQuery) {
    return listTasks(this.#sql, query)
  }

  children(parent: string, query: seam.ChildQuery = {}) {
    return reads.readChildren(this.#sql, parent, query)
  }

  childrenInContext(query: seam.ContextQuery) {
    return reads.readChildrenInContext(this.#sql, query)
  }

  unfinished(task: string) {
    return reads.readUnfinished(this.#sql, task)
  }

  events(task: string, range: seam.EventRange = {}) {
    return reads.readEvents(this.#sql, task, range)
  }

  async wakes(task: string) {
    return (await reads.readWakes(this.#sql, [task])).get(task) ?? []
  }

  questions(query: seam.QuestionQuery = {}) {
    return reads.readQuestions(this.#sql, query)
  }

  async record(namespace: string, key: string) {
    return (await reads.readRecords(this.#sql, namespace, { key }))[0]
  }

  records(namespace: string, query: seam.RecordQuery = {}) {
    return reads.readRecords(this.#sql, namespace, query)
  }

  feed(query: seam.FeedQuery) {
    return reads.readFeed(this.#sql, query)
  }

  onCommit(listener: (commit: seam.Commit) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  work(options: seam.WorkerOptions): Promise<seam.Worker> {
    return this.#isOpen ? this.#engine.join(options) : Promise.reject(storeClosed())
  }

  /** Commits what is pending, and ends its connections. Workers get `patienceMs` to close first. */
  close(patienceMs = 0): Promise<void> {
    return (this.#closing ??= this.#close(patienceMs))
  }

  async #close(patienceMs: number): Promise<void> {
    await this.#engine.awaitWorkers(patienceMs)
    this.#isOpen = false
    await this.#engine.close()
    await this.#jobs.close()
    await this.#pool.close()
  }

  #announce(news: News | undefined): void {
    const { tasks = [], namespaces = [], removed = [] } = news ?? {}
    if (news && tasks.length + namespaces.length === 0) return
    for (const listener of this.#listeners) {
      try {
        listener({ tasks, namespaces, elsewhere: !news })
      } catch (error) {
        this.#report(`a listener failed: ${messageOf(error)}`)
      }
    }
    // Whoever deletes a task can reach only its own copy of the task's folder.
    for (const root of removed.filter((id) => /^[\w-]+$/u.test(id))) {
      rm(join(this.dataRoot, 'tasks', root), { recursive: true, force: true }).catch(
        (error: unknown) => this.#report(`removing a task's files failed: ${messageOf(error)}`),
      )
    }
  }
}
