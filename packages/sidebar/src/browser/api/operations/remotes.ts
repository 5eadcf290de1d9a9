/** `remotes.*`. */
import type { RemoteView } from '@dsh-errand/a2a-client'
import type { AgentCard } from '@dsh-errand/a2a-protocol'
import type { Json, JsonObject } from '@dsh-errand/tasks'

type ByName = { name: string }

export type RemoteSecrets = { token?: string; apiKey?: string; clientSecret?: string }

declare module '../operations.ts' {
  interface Operations {
    'remotes.list'(input: object): { remotes: RemoteView[] }
    'remotes.get'(input: ByName): RemoteView & { card: AgentCard | null }
    'remotes.preview'(input: JsonObject): {
      card: AgentCard
      interface: { url: string; binding: string; version: string }
      refusal: { code: string; message: string } | null
    }
    'remotes.add'(input: ByName & JsonObject): RemoteView
    'remotes.update'(
      input: ByName & RemoteSecrets & { settings?: JsonObject; version?: string },
    ): RemoteView
    'remotes.setSkill'(input: ByName & { skill: string; enabled: boolean }): RemoteView
    'remotes.refresh'(input: ByName): RemoteView
    'remotes.send'(input: {
      remote: string
      message: string
      skill?: string
      newConversation: boolean
    }): { state: string; text: string; status: string; data: Json[]; task?: string }
    'remotes.remove'(input: ByName): object
  }
}
