import { setTimeout as sleep } from 'node:timers/promises'
import { storeClosed } from '@dsh-errand/task-store/provider'
import pg from 'pg'
import { connectionOptions, query, type Sql, storeError } from './sql.ts'

interface PooledClient {
  client: pg.Client
  ready: Promise<unknown>
  pending: number
}

/**
 * The connections for everything but commits. Each sends its statements without waiting for earlier
 * answers. `pg.Pool` waits, so a busy host's reads would queue there until they timed out.
 */
export class Pool implements Sql {
  readonly #url: string
  readonly #size: number
  readonly #connections = new Set<PooledClient>()
  #isOpen = true

  constructor(url: string, size: number) {
    this.#url = url
    this.#size = size
  }

  async all<Row>(text: string, ...values: unknown[]): Promise<Row[]> {
    if (!this.#isOpen) throw storeClosed()
    const connection = this.#leastBusy()
    connection.pending += 1
    try {
      await connection.ready
      return await query<Row>(connection.client, text, values)
    } catch (error) {
      const failure = storeError(error)
      // A bad value leaves the connection sound. A text with no values may have left a transaction open.
      if (failure.code !== 'invalid-batch' || values.length === 0) this.#drop(connection)
      throw failure
    } finally {
      connection.pending -= 1
    }
  }

  /** Lets the statements under way end first. */
  async close(): Promise<void> {
    this.#isOpen = false
    while ([...this.#connections].some(({ pending }) => pending > 0)) await sleep(5)
    for (const connection of this.#connections) this.#drop(connection)
  }

  #leastBusy(): PooledClient {
    const [least] = [...this.#connections].sort((one, other) => one.pending - other.pending)
    if (least && (least.pending === 0 || this.#connections.size >= this.#size)) return least
    const client = new pg.Client({ ...connectionOptions(this.#url), pipeline: true })
    const connection = { client, ready: client.connect(), pending: 0 }
    // The next commit reports an outage.
    client.on('error', () => this.#drop(connection))
    this.#connections.add(connection)
    return connection
  }

  #drop(connection: PooledClient): void {
    this.#connections.delete(connection)
    connection.client.connection.stream.destroy()
  }
}
