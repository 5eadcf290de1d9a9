import type { EndpointView, PeerView } from '@dsh-errand/endpoints'
import { peersAt } from '@dsh-errand/owners'
import { useOffered, useOperation } from '../../api/hooks.ts'
import { Notice } from '../../ui/feedback.tsx'
import { t } from './texts.ts'

const warning = (lines: (string | false)[]) =>
  lines.some(Boolean) && <Notice tone="warning">{lines.filter(Boolean).join('\n')}</Notice>

/** For the dialog that removes an endpoint: who calls it. */
export function EndpointInUse({ endpoint: { id, url } }: { endpoint: EndpointView }) {
  const offered = useOffered()
  const peers = useOperation('peers.list', {}).data?.peers ?? []
  const remotes =
    useOperation('remotes.list', {}, { enabled: offered('remotes.list') }).data?.remotes ?? []
  const unfinished =
    useOperation(
      'tasks.list',
      { ownerPrefix: peersAt(id), states: ['queued', 'working', 'input-required'], limit: 1 },
      { fresh: true },
    ).data?.total ?? 0
  const callers = peers.filter(({ endpoints }) => endpoints.includes(id)).map((peer) => peer.id)
  const pointing = remotes.filter(
    ({ settings }) => url && `${settings?.url}/`.startsWith(`${url}/`),
  )
  return warning([
    callers.length > 0 && t('inUse.peers', { names: callers.join(', ') }),
    pointing.length > 0 &&
      t('inUse.remotes', { names: pointing.map(({ name }) => name).join(', ') }),
    unfinished > 0 && t('inUse.tasks', { count: unfinished }),
  ])
}

/** For the dialogs that shut a peer out: what it calls. */
export function PeerInUse({ peer: { endpoints, openRequests } }: { peer: PeerView }) {
  return warning([
    endpoints.length > 0 && t('inUse.endpoints', { names: endpoints.join(', ') }),
    openRequests > 0 && t('inUse.requests', { count: openRequests }),
  ])
}
