import {
  checkVersion,
  defineOperation,
  versionOf,
  withChanges,
} from '@dsh-errand/control/operation'
import { peerOwner } from '@dsh-errand/owners'
import { duration, ErrandError, toMilliseconds } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { EndpointDeps } from '../deps.ts'
import { ANONYMOUS, peerDefinition, peerId, storedPeer } from '../directory/definitions.ts'
import { lists } from '../directory/directory.ts'
import { retirePeer } from '../directory/removal.ts'
import { CONSOLE } from '../gate/gate.ts'
import { hashOf, newToken } from '../gate/tokens.ts'
import { cancelAll } from './activity.ts'
import { changedFields, changes, done, problems, source, version } from './edits.ts'

const shown = z.object({
  id: z.string(),
  source: z.enum([...source.options, 'seen']).describe('`seen`: by JWT or with no credentials.'),
  definition: peerDefinition.optional(),
  version,
  endpoints: z.array(z.string()).describe('Those that it may call.'),
  tokens: z.array(z.object({ createdAt: z.number(), expiresAt: z.number().optional() })),
  openRequests: z.int(),
  firstSeen: z.number().optional().describe('Since the server started.'),
  lastSeen: z.number().optional(),
  address: z.string().optional(),
})
const withToken = z.object({ peer: shown, token: z.string().describe('Shown only this once.') })
const one = z.strictObject({ id: z.string() })

export type PeerView = z.infer<typeof shown>
export type PeerOperations = ReturnType<typeof peerOperations>

export function peerOperations(deps: EndpointDeps, onRevoked: (peer: string) => Promise<void>) {
  const { directory, generations, gate } = deps
  const { peers } = directory

  function definitionOf(id: string) {
    const known = peers.byId.get(id)
    return known && peerDefinition.strip().parse(known)
  }

  async function show(id: string): Promise<PeerView> {
    const known = peers.byId.get(id)
    const { generation, stale } = await generations.of(id)
    const visits = [...gate.activity].flatMap(([owner, at]) =>
      owner === peerOwner(at.endpoint, id, generation) ? at : [],
    )
    const last = visits.toSorted((a, b) => b.lastSeen - a.lastSeen)[0]
    return {
      id,
      source: known?.source ?? 'seen',
      definition: definitionOf(id),
      version: versionOf(definitionOf(id)),
      endpoints: [...directory.endpoints.byId.values()]
        .filter((endpoint) => (id === ANONYMOUS ? endpoint.anonymous : lists(endpoint, id, stale)))
        .map((endpoint) => endpoint.id),
      tokens: (known?.tokens ?? [])
        .filter(({ expiresAt = Infinity }) => expiresAt > Date.now())
        .map(({ createdAt, expiresAt }) => ({ createdAt, expiresAt })),
      openRequests: visits.reduce((total, at) => total + at.open.size, 0),
      firstSeen: visits[0]?.firstSeen,
      lastSeen: last?.lastSeen,
      address: last?.address,
    }
  }

  /** Whoever had its token may have left a stream open, or a webhook. */
  function shutOut(id: string): Promise<void> {
    gate.endRequests((at) => at.peer === id)
    return onRevoked(id)
  }

  const stamp = (token: string) => ({ hash: hashOf(token), createdAt: Date.now() })

  return {
    list: defineOperation({
      name: 'peers.list',
      description: 'Lists who may call, and who has.',
      input: z.strictObject({}),
      output: z.object({ peers: z.array(shown), problems }),
      async handler() {
        const ids = new Set([...peers.byId.keys(), ...gate.activity.values().map((at) => at.peer)])
        ids.delete(CONSOLE)
        const all = await Promise.all([...ids].map(show))
        // Whoever was seen under a name that has been removed since is no longer anyone.
        const current = all.filter((peer) => peer.source !== 'seen' || peer.lastSeen !== undefined)
        return { peers: current, problems: peers.problems }
      },
    }),
    create: defineOperation({
      name: 'peers.create',
      description: 'Makes a peer and its token. It can call the endpoints that list it.',
      input: peerDefinition.omit({ tokenEnv: true }).extend({ id: peerId }),
      output: withToken,
      async handler({ id, ...definition }) {
        const token = newToken()
        await peers.create(id, { ...definition, tokens: [stamp(token)] }, () =>
          generations.begin(id),
        )
        await deps.audit.change({ kind: 'peer.created', peer: id })
        return { peer: await show(id), token }
      },
    }),
    update: defineOperation({
      name: 'peers.update',
      description: "Changes a peer's description or limits, or whether it is enabled.",
      input: one.extend({ changes, version: version.optional() }),
      output: shown,
      async handler({ id, changes: changed, version: read }) {
        if ('tokens' in changed) {
          throw new ErrandError('invalid-peer', 'Change tokens with peers.rotate or peers.revoke.')
        }
        let before: object | undefined
        await peers.update(id, (stored) => {
          before = definitionOf(id)
          checkVersion(read, before)
          return withChanges(stored, changed)
        })
        if (changed.enabled === false) await shutOut(id)
        const detail = changedFields(before ?? {}, definitionOf(id) ?? {}).join(', ')
        if (detail) await deps.audit.change({ kind: 'peer.updated', peer: id, detail })
        return show(id)
      },
    }),
    rotate: defineOperation({
      name: 'peers.rotate',
      description: 'Gives a peer a new token, and ends its earlier ones.',
      input: one.extend({ grace: duration.optional().describe('How long those still work.') }),
      output: withToken,
      async handler({ id, grace }) {
        const token = newToken()
        const now = Date.now()
        const end = now + toMilliseconds(grace ?? 0)
        await peers.update(id, (stored) => {
          const earlier = (storedPeer.safeParse(stored).data?.tokens ?? [])
            .map((old) => ({ ...old, expiresAt: Math.min(old.expiresAt ?? end, end) }))
            .filter(({ expiresAt }) => expiresAt > now)
          return { ...stored, tokens: [...earlier, stamp(token)] }
        })
        await deps.audit.change({ kind: 'peer.rotated', peer: id })
        return { peer: await show(id), token }
      },
    }),
    revoke: defineOperation({
      name: 'peers.revoke',
      description: "Ends a peer's tokens, streams and webhooks. Its tasks go on.",
      input: one,
      output: shown,
      async handler({ id }) {
        await peers.update(id, (stored) => ({ ...stored, tokenEnv: undefined, tokens: [] }))
        await shutOut(id)
        await deps.audit.change({ kind: 'peer.revoked', peer: id })
        return show(id)
      },
    }),
    remove: defineOperation({
      name: 'peers.remove',
      description:
        'Removes a peer for good, also from its endpoints. Its tasks go on, for you alone.',
      input: one,
      output: done,
      async handler({ id }) {
        // The holder of a JWT needs no entry.
        const hasEntry = peers.byId.has(id) || peers.mayHave(id)
        const isNamed = directory.listing(id).length > 0 || (await show(id)).lastSeen !== undefined
        if (hasEntry || !isNamed || !peerId.safeParse(id).success) await peers.remove(id)
        await retirePeer(directory, generations, id)
        await shutOut(id)
        await deps.audit.change({ kind: 'peer.removed', peer: id })
        return {}
      },
    }),
    close: defineOperation({
      name: 'peers.close',
      description: "Cancels a peer's unfinished tasks and ends its open requests.",
      input: one,
      output: z.object({ canceled: z.int() }),
      async handler({ id }) {
        const canceled = await cancelAll(deps.tasks, { peer: id })
        gate.endRequests((at) => at.peer === id)
        await deps.audit.change({ kind: 'peer.closed', peer: id, detail: `${canceled} canceled` })
        return { canceled }
      },
    }),
  }
}
