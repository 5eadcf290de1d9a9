import pg from 'pg'
import { refusePooling } from './pooler.ts'
import { connectionOptions, query, type Sql, storeError } from './sql.ts'

const SETTINGS = `
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'`

/**
 * A host that freezes or is cut off in a commit loses its connection, and with it its locks. The few
 * locks that are waited for are not waited for long. Small tables can fill faster than their
 * statistics, and a plan that is kept must not scan them. Only a plain index scan marks the dead
 * entries that it passes, of which seats and jobs leave many.
 */
const FOR_COMMITS = `
  SET idle_in_transaction_session_timeout = '3s';
  SET lock_timeout = '50ms';
  SET enable_seqscan = off;
  SET enable_bitmapscan = off;
  SET enable_hashjoin = off;
  SET enable_mergejoin = off;
  SET plan_cache_mode = force_generic_plan;
  SET jit = off`

type Asking = { queries: string[]; values: unknown[]; answer?: Promise<Record<string, unknown>[]> }

/** A connection that sends each statement at once, without waiting for the answers before it. */
export class DatabaseSession implements Sql {
  readonly #client: pg.Client
  /** Settles when all that was sent is answered, or with the first failure. */
  #answered: Promise<unknown> = Promise.resolve()
  #asking: Asking | undefined
  #isOpen = true

  /**
   * A session for commits has `onNotice`, which gets what other connections send to its channels.
   * Any other is for a migration or a copy: it may take any time, and scan what it likes.
   */
  static async open(url: string, onNotice?: (payload: string) => void): Promise<DatabaseSession> {
    const options = { ...connectionOptions(url), ...(!onNotice && { query_timeout: 0 }) }
    const session = new DatabaseSession(new pg.Client({ ...options, pipeline: true }))
    let own: number | undefined
    session.#client.on('notification', ({ processId, payload = '' }) => {
      if (processId !== own) onNotice?.(payload)
    })
    try {
      await session.#client.connect()
      own = await refusePooling(session.#client, url)
      session.run(onNotice ? `${SETTINGS}; ${FOR_COMMITS}` : SETTINGS)
      return session
    } catch (error) {
      session.close()
      throw storeError(error)
    }
  }

  private constructor(client: pg.Client) {
    this.#client = client
    // Whatever was under way rejects as well.
    client.on('error', () => this.close())
  }

  get isOpen(): boolean {
    return this.#isOpen
  }

  /** The first statement to fail is the one that explains it, so its error is the one thrown. */
  async all<Row>(text: string, ...values: unknown[]): Promise<Row[]> {
    const rows = this.#send<Row>(text, values)
    await this.#answered
    return rows
  }

  /** For a statement whose answer nobody needs. If it fails, so does the next `all`. */
  run(text: string, ...values: unknown[]): void {
    this.#send(text, values).catch(() => {})
  }

  /** As `all`, for a query with no effect on others. Those of one moment share a statement. */
  async ask<Row>(text: string, ...values: unknown[]): Promise<Row[]> {
    const asking = (this.#asking ??= { queries: [], values: [] })
    const shift = (_: string, n: string) => `$${asking.values.length + Number(n)}`
    const name = `rows${asking.queries.length}`
    asking.queries.push(
      `array(SELECT to_json(q) FROM (${text.replaceAll(/\$(\d+)/gu, shift)}) q) AS ${name}`,
    )
    asking.values.push(...values)
    asking.answer ??= Promise.resolve().then(() => {
      this.#asking = undefined
      return this.all(`SELECT ${asking.queries.join(', ')}`, ...asking.values)
    })
    return (await asking.answer)[0]?.[name] as Row[]
  }

  rollBack(): void {
    this.#answered = Promise.resolve()
    this.run('ROLLBACK')
  }

  #send<Row>(text: string, values: unknown[]): Promise<Row[]> {
    // The statements of one moment share a packet.
    const { stream } = this.#client.connection
    if (!stream.writableCorked) {
      stream.cork()
      process.nextTick(() => stream.uncork())
    }
    const answer = query<Row>(this.#client, text, values)
    this.#answered = this.#answered.then(() => answer).then(() => {})
    for (const promise of [answer, this.#answered]) promise.catch(() => {})
    return answer
  }

  /** Ends the connection at once. A transaction that was open is rolled back. */
  close(): void {
    this.#isOpen = false
    this.#client.connection.stream.destroy()
  }
}
