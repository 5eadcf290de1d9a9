import { existsSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '@dsh-errand/plugin-kit'
import type * as seam from '@dsh-errand/task-store'
import { callListener, storeClosed } from '@dsh-errand/task-store/provider'
import { clusterOf } from './hosts/cluster.ts'
import { CommitEngine } from './engine.ts'
import { listTasks } from './reads/listing.ts'
import type { CommitNotice } from './news.ts'
import { type DatabaseOptions, openDatabase } from './database/open.ts'
import type { Pool } from './database/pool.ts'
import { StoreReader } from './reads/reader.ts'
import type { Jobs } from './turns/jobs.ts'

export interface StoreOptions extends DatabaseOptions {
  dataRoot: string
  /** This host's name: letters, digits, `_`, `-` and `.`. */
  host: string
  sharesFiles: boolean
}

export class PostgresStore extends StoreReader implements seam.Store {
  readonly dataRoot: string
  readonly cluster: seam.Cluster
  readonly #report: StoreOptions['report']
  readonly #pool: Pool
  readonly #jobs: Jobs
  readonly #engine: CommitEngine
  readonly #listeners = new Set<(commit: seam.Commit) => void>()
  #closing: Promise<void> | undefined

  /** Opens the store in the database at `url`, and creates or upgrades its tables. */
  static async open(options: StoreOptions): Promise<PostgresStore> {
    await mkdir(options.dataRoot, { recursive: true, mode: 0o700 })
    const { pool, jobs } = await openDatabase(options)
    const store = new PostgresStore(options, pool, jobs)
    // Once that is committed, this process hears the others.
    await store.write({ changes: [] }).catch(async (error: unknown) => {
      await store.close()
      throw error
    })
    return store
  }

  private constructor(options: StoreOptions, pool: Pool, jobs: Jobs) {
    super(pool)
    this.dataRoot = options.dataRoot
    this.#report = options.report
    this.#pool = pool
    this.#jobs = jobs
    this.#engine = new CommitEngine({
      ...options,
      jobs,
      pool,
      onNews: (news) => this.#announce(news),
    })
    this.cluster = clusterOf(options, this.sql)
  }

  write(batch: seam.Batch): Promise<seam.WriteResult> {
    return this.#engine.committer.write(batch)
  }

  /** Tells the cluster how this host is set up. */
  async publishSetup(setup: seam.HostSetup): Promise<void> {
    const text =
      'INSERT INTO errand.setups VALUES ($1, $2) ON CONFLICT (host) DO UPDATE SET setup = $2'
    await this.sql.all(text, this.cluster.host, JSON.stringify(setup))
  }

  override async task(id: string) {
    return this.#engine.recent.task(id) ?? super.task(id)
  }

  override async events(task: string, range: seam.EventRange = {}) {
    return this.#engine.recent.events(task, range) ?? super.events(task, range)
  }

  tasks(query: seam.TaskQuery) {
    return listTasks(this.sql, query)
  }

  onCommit(listener: (commit: seam.Commit) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  work(options: seam.WorkerOptions): Promise<seam.Worker> {
    return this.#closing ? Promise.reject(storeClosed()) : this.#engine.join(options)
  }

  /** Commits what is pending, and ends its connections. Workers get `patienceMs` to close first. */
  close(patienceMs = 0): Promise<void> {
    return (this.#closing ??= this.#close(patienceMs))
  }

  async #close(patienceMs: number): Promise<void> {
    await this.#engine.dismissAll(patienceMs)
    await this.#engine.close()
    await this.#jobs.close()
    await this.#pool.close()
  }

  #announce(news: CommitNotice | undefined): void {
    const { tasks = [], namespaces = [], removed = [] } = news ?? {}
    if (news && tasks.length + namespaces.length === 0) return
    const commit = { tasks, namespaces, elsewhere: !news }
    for (const listener of this.#listeners) callListener(() => listener(commit), this.#report)
    for (const root of removed.filter((id) => /^[\w-]+$/u.test(id))) {
      this.#removeFolder(root).catch((error: unknown) => {
        if (!this.#closing) this.#report(`removing a task's files failed: ${messageOf(error)}`)
      })
    }
  }

  /** Whoever deletes a task can reach only its own copy. News also goes out for a commit that fails. */
  async #removeFolder(root: string): Promise<void> {
    const folder = join(this.dataRoot, 'tasks', root)
    if (!existsSync(folder) || (await this.task(root))) return
    await rm(folder, { recursive: true, force: true })
  }
}
