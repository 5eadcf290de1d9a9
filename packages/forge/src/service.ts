import type { IncomingHttpHeaders } from 'node:http'
import type { Json } from '@dsh-errand/plugin-kit'
import type { Change, ForgeProvider, Issue, WebhookAction } from './provider.ts'

/** What `issue` and `change` have in a webhook's schedule, beside their own fields. */
export type EventFields = {
  action: WebhookAction
  repository: string | null
  sender: string | null
  added: string[]
  comment: { author: string | null; body: string } | null
}

export type DescribedDelivery = {
  /** With no secret in it. */
  payload: Json
  issue: (Issue & EventFields) | null
  change: (Partial<Change> & EventFields) | null
  /** Who must be allowed to start work. Null if only those who can write could have caused it. */
  sender: string | null
  /** Refuses with `sender-unknown` when there is no forge to ask. */
  senderCanWrite(): Promise<boolean>
}

export type DeliveryContext = {
  schedule: string
  /** Whether the schedule fires on an event that has any of these names. */
  wants: (names: string[]) => boolean
  /** Issues and changes of other repositories than these, or else than the directory's, are ignored. */
  repositories?: string[]
  cwd?: string
}

/** A request that a forge may have sent. */
export interface ForgeDelivery {
  id: string | undefined
  event: string | undefined
  verify(secret: string): boolean
  /** Call it once the request is verified. It may ask the forge, and fail as that does. */
  describe(
    payload: Json,
    context: DeliveryContext,
  ): Promise<DescribedDelivery | { ignored: 'event' | 'own' | 'repository' }>
}

/** `ctx.errandForges`. */
export interface Forges {
  /** Adds a kind of forge, until the returned function is called. Call it in `ctx.effect`. */
  register(provider: ForgeProvider): () => void
  /** Undefined if no provider knows the headers. */
  delivery(headers: IncomingHttpHeaders, body: Buffer): ForgeDelivery | undefined
}
