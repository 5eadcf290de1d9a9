/** What DSH's store says of a session before it is opened. */
import { statSync } from 'node:fs'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { Agent, DshServices, OptionalServices } from '../types.ts'

export function storeOf(host: DshServices): OptionalServices['sessionPersistence'] {
  const store = host.get('sessionPersistence')
  if (store) return store
  throw new ErrandError(
    'no-session-store',
    'This DSH profile does not store sessions, so an agent could not survive a restart. Enable the row session-persistence-jsonl.',
  )
}

/**
 * Undefined when the session is not stored. That must be known beforehand: on some releases,
 * creating over a stored session fails only later, in the background.
 */
export async function revisionOf(host: DshServices, session: string): Promise<string | undefined> {
  const store = storeOf(host)
  return store.stat ? (await store.stat(session))?.revision : store.readStoredRevision(session)
}

/**
 * Changes whenever a live agent's stored session does. It looks straight at the log where it can,
 * since DSH would search every directory for it and read its head.
 */
export async function fingerprintOf(host: DshServices, agent: Agent): Promise<string | undefined> {
  const path = storeOf(host).locate?.(agent.session.header)?.path
  const file = path && statSync(path, { bigint: true, throwIfNoEntry: false })
  return file ? `${file.ino} ${file.size} ${file.ctimeNs}` : revisionOf(host, agent.id)
}

/** Gives a failure to open a session a code of ours, if it is one that can be waited out. */
export async function openingError(
  host: DshServices,
  session: string,
  error: unknown,
): Promise<unknown> {
  if (error instanceof Error && error.name === 'SessionAlreadyOwnedError') {
    return new ErrandError('session-in-use', error.message, { cause: error })
  }
  const stored = await storeOf(host).stat?.(session)
  if (stored?.formatStatus !== 'migration-required') return error
  return new ErrandError('session-not-migrated', messageOf(error), { cause: error })
}

/** Where an archived session refuses work, new work brings it back into the list. */
export async function unarchive(host: DshServices, session: string): Promise<void> {
  const registry = host.get('workspaceRegistry')
  if (registry?.archivedSessionIds.includes(session)) await registry.unarchiveSession?.(session)
}
