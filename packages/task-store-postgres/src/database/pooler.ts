import { ErrandError } from '@dsh-errand/plugin-kit'
import pg from 'pg'
import { connectionOptions } from './sql.ts'

async function backendOf(client: pg.Client): Promise<number | undefined> {
  return (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid
}

/** Two clients take turns. Whichever free backend a pooler prefers, one moves or they meet. */
async function sharesBackends(client: pg.Client, url: string): Promise<boolean> {
  const other = new pg.Client(connectionOptions(url)).on('error', () => {})
  try {
    await other.connect()
    const [own, others] = [new Set<unknown>(), new Set<unknown>()]
    for (let round = 0; round < 4; round += 1) {
      own.add(await backendOf(client)).add(await backendOf(client))
      others.add(await backendOf(other))
    }
    return own.size > 1 || others.size > 1 || [...own].some((backend) => others.has(backend))
  } finally {
    await other.end()
  }
}

/**
 * Refuses a connection that does not keep one backend for itself. It sets and prepares nothing, so
 * the pooler's other clients are left as they were. Gives the backend's process id.
 */
export async function refusePooling(client: pg.Client, url: string): Promise<number | undefined> {
  const backend = await backendOf(client)
  // A pooler greets its clients with a process id of its own making.
  const isDirect = backend === Reflect.get(client, 'processID')
  if (isDirect || !(await sharesBackends(client, url))) return backend
  throw new ErrandError(
    'store-unsuitable',
    'The database URL leads to a pooler in transaction mode, such as PgBouncer with pool_mode = transaction. Errand needs LISTEN and settings of its own on a connection. Connect to PostgreSQL directly, or use session mode.',
  )
}
