import type { Task } from '@dsh-errand/tasks'
import type { Limits } from '../config.ts'
import type { Endpoint } from '../directory/directory.ts'
import type { CredentialProof } from './identity.ts'

/** Someone who has been let in to an endpoint, for one request. */
export interface Caller {
  endpoint: Endpoint
  peer: string
  proof?: CredentialProof
  /** Whose tasks, contexts and message ids these are. */
  owner: string
  address: string
  limits: Limits
}

/** An endpoint's id has no colon and a peer's no space, so no two peers have one owner. */
export const ownerOf = (endpoint: string, peer: string, generation = 0) =>
  `a2a:${endpoint}:${peer}${generation > 0 ? ` #${generation}` : ''}`

/** The endpoint and the peer that `ownerOf` was given. */
export function partsOfOwner(owner: string) {
  const [, endpoint = '', peer = ''] = /^a2a:([^:]*):(.*?)(?: #\d+)?$/su.exec(owner) ?? []
  return { endpoint, peer }
}

/** Whether this is a peer's root task. */
export const isInbound = (task: Pick<Task, 'parent' | 'owner'>) =>
  task.parent === null && task.owner.startsWith('a2a:')

/** The fields of an audit entry that say who did it. */
export const who = ({ endpoint, peer, address }: Caller) => ({
  endpoint: endpoint.id,
  peer,
  address,
})
