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

/** The parts of a statement that is being put together. */
type Parts = { texts: string[]; values: unknown[] }
type Asking = Parts & { answer?: Promise<Record<string, unknown>[]> }

/** Numbers a part's parameters after those of the parts before it. */
function addPart(parts: Parts, text: string, values: unknown[]): void {
  const shift = (_: string, n: string) => `$${parts.values.length + Number(n)}`
  parts.texts.push(text.replaceAll(/\$(\d+)/gu, shift))
  parts.values.push(...values)
}

/** A connection that sends each statement at once, without waiting for the answers before it. */
export class DatabaseSession implements Sql {
  readonly #client: pg.Client
  /** Settles when all that was sent is answered, or with the first failure. */
  #answered: Promise<unknown> = Promise.resolve()
  #asking: Asking | undefined
  #changes: Parts | undefined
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
    const asking = (this.#asking ??= { texts: [], values: [] })
    const name = `rows${asking.texts.length}`
    addPart(asking, `array(SELECT to_json(q) FROM (${text}) q) AS ${name}`, values)
    asking.answer ??= Promise.resolve().then(() => {
      this.#asking = undefined
      return this.all(`SELECT ${asking.texts.join(', ')}`, ...asking.values)
    })
    return (await asking.answer)[0]?.[name] as Row[]
  }

  /**
   * As `run`, but it waits for the next statement. Changes that follow one another go before that as
   * one, in which none sees what another does.
   */
  change(text: string, ...values: unknown[]): void {
    const changes = (this.#changes ??= { texts: [], values: [] })
    addPart(changes, `part${changes.texts.length} AS (${text})`, values)
  }

  /** Ends the statement of the changes so far, so that later ones see them. */
  sendChanges(): void {
    const changes = this.#changes
    this.#changes = undefined
    if (changes) this.run(`WITH ${changes.texts.join(', ')} SELECT`, ...changes.values)
  }

  rollBack(): void {
    this.#changes = undefined
    this.#answered = Promise.resolve()
    this.run('ROLLBACK')
  }

  #send<Row>(text: string, values: unknown[]): Promise<Row[]> {
    this.sendChanges()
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
