/** `endpoints.*`, `peers.*` and `audit.*`. */
import type { AgentCard } from '@dsh-errand/a2a-protocol'
import type { AuditEntry, EndpointView, PeerView } from '@dsh-errand/endpoints'
import type { JsonObject } from '@dsh-errand/tasks'

/** An entry that is left out, and why. */
export type InvalidEntry = { id: string; source: 'config' | 'catalog'; message: string }

export type NewToken = { peer: PeerView; token: string }

type ById = { id: string }
type Edit = ById & { changes: JsonObject; version?: string }
type AgentChoice = { id: string; name: string; default: boolean }

declare module '../operations.ts' {
  interface Operations {
    'endpoints.list'(input: object): { endpoints: EndpointView[]; problems: InvalidEntry[] }
    'endpoints.get'(input: ById): EndpointView
    'endpoints.create'(input: JsonObject): EndpointView
    'endpoints.update'(input: Edit): EndpointView
    'endpoints.remove'(input: ById): object
    'endpoints.card'(input: ById): AgentCard
    'endpoints.choices'(input: object): {
      presets: AgentChoice[]
      models: AgentChoice[]
      protocols: string[]
    }
    'endpoints.status'(input: object): { address?: string; problem?: string }
    'endpoints.test'(
      input: ById & {
        text: string
        data?: JsonObject
        skill?: string
        limitsOf?: string
        contextId?: string
        taskId?: string
        returnImmediately?: boolean
      },
    ): { taskId?: string; contextId?: string; text: string }
    'peers.list'(input: object): { peers: PeerView[]; problems: InvalidEntry[] }
    'peers.create'(input: ById & JsonObject): NewToken
    'peers.update'(input: Edit): PeerView
    'peers.rotate'(input: ById & { grace?: string }): NewToken
    'peers.revoke'(input: ById): PeerView
    'peers.remove'(input: ById): object
    'audit.list'(input: { kind?: string; before?: string; limit?: number }): {
      entries: AuditEntry[]
    }
  }
}
