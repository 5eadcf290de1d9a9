import type { PeerView } from '@dsh-errand/endpoints'
import { Ban, KeyRound, Pencil, Plus, RefreshCw, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useOperation } from '../../../api/hooks.ts'
import { Button, IconButton } from '../../../ui/button.tsx'
import { DeclaredBadge } from '../../../ui/declared.tsx'
import { ConfirmButton } from '../../../ui/dialog/confirm.tsx'
import { Badge, Empty, Loaded } from '../../../ui/feedback.tsx'
import { RowActions, Table, type Column } from '../../../ui/list/table.tsx'
import { When } from '../../../ui/text/time.tsx'
import { peerName } from '../../tasks/source.tsx'
import css from '../agents.module.css'
import { PeerInUse } from '../in-use.tsx'
import { Intro, InvalidEntries } from '../list-parts.tsx'
import { t } from '../texts.ts'
import { PeerForm } from './form.tsx'
import { RotateDialog } from './token-dialogs.tsx'

function TokenState({ peer: { definition, tokens } }: { peer: PeerView }) {
  if (definition?.enabled === false) return <Badge>{t('off')}</Badge>
  if (definition?.tokenEnv) return <code>{definition.tokenEnv}</code>
  return tokens.length > 0 ? (
    <Badge tone="success">{t('token.active')}</Badge>
  ) : (
    <Badge>{t('token.none')}</Badge>
  )
}

function PeerActions({ peer }: { peer: PeerView }) {
  const { id, source } = peer
  const [editing, setEditing] = useState(false)
  const [rotating, setRotating] = useState(false)
  if (source !== 'catalog') return <DeclaredBadge source={source} />
  return (
    <RowActions>
      <IconButton icon={Pencil} label={t('edit')} onClick={() => setEditing(true)} />
      <IconButton icon={RefreshCw} label={t('rotate')} onClick={() => setRotating(true)} />
      <ConfirmButton
        icon={Ban}
        label={t('revoke')}
        question={t('revoke.question', { id })}
        consequence={t('revoke.consequence')}
        operation="peers.revoke"
        input={{ id }}
      >
        <PeerInUse peer={peer} />
      </ConfirmButton>
      <ConfirmButton
        icon={Trash2}
        label={t('remove')}
        question={t('peer.remove', { id })}
        consequence={t('peer.remove.consequence')}
        operation="peers.remove"
        input={{ id }}
      >
        <PeerInUse peer={peer} />
      </ConfirmButton>
      {editing && <PeerForm peer={peer} onClose={() => setEditing(false)} />}
      {rotating && <RotateDialog id={id} onClose={() => setRotating(false)} />}
    </RowActions>
  )
}

export function Peers() {
  const [creating, setCreating] = useState(false)
  const list = useOperation('peers.list', {}, { follows: () => ({ topics: ['peers', 'audit'] }) })
  const columns: Column<PeerView>[] = [
    {
      title: t('peer'),
      wrap: true,
      cell: ({ id }) => <span className={css.name}>{peerName(id)}</span>,
    },
    { title: t('description'), minor: true, cell: ({ definition }) => definition?.description },
    {
      title: t('endpoints'),
      wrap: true,
      cell: ({ endpoints }) => endpoints.join(', ') || t('none'),
    },
    { title: t('token'), wrap: true, cell: (peer) => <TokenState peer={peer} /> },
    {
      title: t('peer.seen'),
      width: 100,
      cell: ({ lastSeen }) => lastSeen && <When at={lastSeen} />,
    },
    { title: t('actions'), width: 132, end: true, cell: (peer) => <PeerActions peer={peer} /> },
  ]
  return (
    <>
      <Intro text={t('peers.about')}>
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          {t('peer.new')}
        </Button>
      </Intro>
      <Loaded query={list}>
        {({ peers, problems }) => (
          <>
            <InvalidEntries problems={problems} />
            <Table
              label={t('peers')}
              columns={columns}
              items={peers}
              keyOf={({ id }) => id}
              empty={<Empty icon={KeyRound} title={t('peer.empty')} hint={t('peer.empty.hint')} />}
            />
          </>
        )}
      </Loaded>
      {creating && <PeerForm onClose={() => setCreating(false)} />}
    </>
  )
}
