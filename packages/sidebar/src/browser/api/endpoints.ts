/** `endpoints.*`, `peers.*` and `audit.*`. */
import type { AgentCard } from '@dsh-errand/a2a-protocol'
import type { AuditEntry, EndpointView, PeerView } from '@dsh-errand/endpoints'
import type { JsonObject } from '@dsh-errand/tasks'

/** An entry that is left out, and why. */
export type Unusable = { id: string; source: 'config' | 'catalog'; message: string }

export type NewToken = { peer: PeerView; token: string }

type One = { id: string }
type Edit = One & { changes: JsonObject; version?: string }
type Option = { id: string; name: string; default: boolean }

declare module './operations.ts' {
  interface Operations {
    'endpoints.list'(input: object): { endpoints: EndpointView[]; problems: Unusable[] }
    'endpoints.get'(input: One): EndpointView
    'endpoints.create'(input: JsonObject): EndpointView
    'endpoints.update'(input: Edit): EndpointView
    'endpoints.remove'(input: One): object
    'endpoints.card'(input: One): AgentCard
    'endpoints.choices'(input: object): { presets: Option[]; models: Option[]; protocols: string[] }
    'endpoints.status'(input: object): { address?: string; problem?: string }
    'endpoints.test'(
      input: One & {
        text: string
        data?: JsonObject
        skill?: string
        limitsOf?: string
        contextId?: string
        taskId?: string
        returnImmediately?: boolean
      },
    ): { taskId?: string; contextId?: string; text: string }
    'peers.list'(input: object): { peers: PeerView[]; problems: Unusable[] }
    'peers.create'(input: One & JsonObject): NewToken
    'peers.update'(input: Edit): PeerView
    'peers.rotate'(input: One & { grace?: string }): NewToken
    'peers.revoke'(input: One): PeerView
    'peers.remove'(input: One): object
    'audit.list'(input: { kind?: string; before?: string; limit?: number }): {
      entries: AuditEntry[]
    }
  }
}
