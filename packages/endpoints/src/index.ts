/**
 * What is served and to whom, whatever the protocol: endpoints, peers, who owns a task, limits and
 * the audit log. It adds no route. A protocol's plugin does, and calls `ctx.errandEndpoints`.
 */
import type { Context } from '@deepseek-ai/cordis'
import { parse } from '@dsh-errand/plugin-kit'
import { needs, reportUnknownKeys, type ConfigEntries } from '@dsh-errand/plugin-kit/plugin'
import { endpointDefinition, peerDefinition } from './directory/definitions.ts'
import { name, type EndpointsConfig } from './config.ts'
import { usesOwnRow } from './config-rows.ts'
import type { Endpoints, InboundMessage, Veto } from './service.ts'
import { startEndpoints } from './start.ts'

export { EndpointsConfig as Config, name } from './config.ts'
export type * from './service.ts'
export type { EndpointView } from './manage/endpoints.ts'
export type { PeerView } from './manage/peers.ts'
export type { AuditEntry } from './accounting/audit.ts'

declare module '@deepseek-ai/cordis' {
  interface TaskLabels {
    /** The endpoint that a peer's task came in by. */
    endpoint: string
    peer: string
    /** How many agents its message had passed through. */
    hops: string
  }
  interface Context {
    errandEndpoints: Endpoints
    /** The config of the A2A server's row, while that runs. */
    errandEndpointsConfig: EndpointsConfig
  }
  interface Events {
    /** Return a veto to refuse the message, or `next()` to leave it to the other listeners. */
    'errand/inbound-message'(
      inbound: InboundMessage,
      next: () => Promise<Veto | undefined>,
    ): Veto | undefined | Promise<Veto | undefined>
    /** The operator has revoked, disabled or removed a peer. End whatever it left open. */
    'errand/peer-revoked'(peer: string): void | Promise<void>
  }
}

/** For `errand doctor`: checks an entry that `Config` lets through. */
export const configEntries: ConfigEntries = {
  endpoints: {
    schema: () => endpointDefinition,
    check: (entry) =>
      parse(endpointDefinition, entry ?? {}, 'invalid-endpoint', 'The endpoint is not valid'),
  },
  peers: {
    schema: () => peerDefinition,
    check: (entry) => parse(peerDefinition, entry ?? {}, 'invalid-peer', 'The peer is not valid'),
  },
}

export function apply(ctx: Context, config: EndpointsConfig): void {
  reportUnknownKeys(ctx, name)
  const core = { errandStore: 'task-store', errandTasks: 'tasks', errandListener: 'listener' }
  const start = (where: Context, given: EndpointsConfig) =>
    needs(where, name, core, (inner) => startEndpoints(inner, given))
  if (usesOwnRow(ctx)) start(ctx, config)
  // Disabling the A2A server's row then closes the endpoints in every protocol.
  else ctx.inject(['errandEndpointsConfig'], (inner) => start(inner, inner.errandEndpointsConfig))
}
