/** Serves DSH agents, workflows and any other action over A2A, and offers `ctx.a2aServer`. */
import type { Context } from '@deepseek-ai/cordis'
import { parse } from '@dsh-errand/plugin-kit'
import { needs, reportUnknownKeys, type ConfigEntries } from '@dsh-errand/plugin-kit/plugin'
import type { Config } from './config.ts'
import { endpointDefinition, peerDefinition } from './directory/definitions.ts'
import { provideListener, provideMetrics } from './own-plugins.ts'
import { name } from './plugin-name.ts'
import { startServer } from './server.ts'
import type { A2AServer, InboundMessage, Veto } from './service.ts'

export { Config } from './config.ts'
export type { ShownEndpoint as EndpointView } from './manage/endpoints.ts'
export type { ShownPeer as PeerView } from './manage/peers.ts'
export type { AuditEntry } from './operate/audit.ts'
export type * from './service.ts'
export { name }

declare module '@deepseek-ai/cordis' {
  interface TaskLabels {
    /** The endpoint that a peer's task came in by. */
    endpoint: string
    peer: string
    /** How many agents its message had passed through. */
    hops: string
  }
  interface Context {
    a2aServer: A2AServer
  }
  interface Events {
    /** Return a veto to refuse the message, or `next()` to leave it to the other listeners. */
    'errand/inbound-message'(
      inbound: InboundMessage,
      next: () => Promise<Veto | undefined>,
    ): Veto | undefined | Promise<Veto | undefined>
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

export function apply(ctx: Context, config: Config): void {
  reportUnknownKeys(ctx, name)
  provideListener(ctx)
  if (config.metrics.tokenEnv !== undefined) provideMetrics(ctx, config.metrics.tokenEnv)
  needs(
    ctx,
    name,
    { errandStore: 'task-store', errandTasks: 'tasks', errandListener: 'listener' },
    (inner) => startServer(inner, config),
  )
}
