import { PEERS } from '@dsh-errand/owners'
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

/** Whether this is a peer's root task. */
export const isInbound = (task: Pick<Task, 'parent' | 'owner'>) =>
  task.parent === null && task.owner.startsWith(PEERS)

/** The fields of an audit entry that say who did it. */
export const auditFieldsOf = ({ endpoint, peer, address }: Caller) => ({
  endpoint: endpoint.id,
  peer,
  address,
})
