import type { RemoteView } from '@dsh-errand/a2a-client'
import { Globe, Plus } from 'lucide-react'
import { useState } from 'react'
import { useOperation } from '../../../api/hooks.ts'
import { errorText } from '../../../messages/translate.ts'
import { link } from '../../../route.ts'
import { Button } from '../../../ui/button.tsx'
import { DeclaredBadge } from '../../../ui/declared.tsx'
import { Badge, Empty, Loaded, type Tone } from '../../../ui/feedback.tsx'
import { RowLink, Table, type Column } from '../../../ui/list/table.tsx'
import { Intro } from '../list-parts.tsx'
import { t } from '../texts.ts'
import { ConnectDialog } from './dialogs.tsx'

const TONES: Record<RemoteView['state'], Tone> = {
  connecting: 'accent',
  connected: 'success',
  failed: 'danger',
  disabled: 'neutral',
  invalid: 'danger',
}

export function RemoteState({ state }: Pick<RemoteView, 'state'>) {
  return <Badge tone={TONES[state]}>{t(`remote.${state}`)}</Badge>
}

export function Remotes() {
  const [connecting, setConnecting] = useState(false)
  const columns: Column<RemoteView>[] = [
    {
      title: t('name'),
      wrap: true,
      cell: ({ name, source }) => (
        <RowLink href={link(['agents', 'remotes', name])} mark={<DeclaredBadge source={source} />}>
          {name}
        </RowLink>
      ),
    },
    { title: t('address'), minor: true, cell: ({ settings }) => settings?.url },
    {
      title: t('description'),
      cell: ({ description, lastError }) => (lastError ? errorText(lastError) : description),
    },
    {
      title: t('skills'),
      width: 64,
      end: true,
      cell: ({ skills }) => skills.filter(({ enabled }) => enabled).length,
    },
    {
      title: t('state'),
      width: 108,
      end: true,
      cell: ({ state }) => <RemoteState state={state} />,
    },
  ]
  return (
    <>
      <Intro text={t('remotes.about')}>
        <Button variant="primary" icon={Plus} onClick={() => setConnecting(true)}>
          {t('remote.new')}
        </Button>
      </Intro>
      <Loaded query={useOperation('remotes.list', {})}>
        {({ remotes }) => (
          <Table
            label={t('remotes')}
            columns={columns}
            items={remotes}
            keyOf={({ name }) => name}
            empty={<Empty icon={Globe} title={t('remote.empty')} hint={t('remote.empty.hint')} />}
          />
        )}
      </Loaded>
      {connecting && <ConnectDialog onClose={() => setConnecting(false)} />}
    </>
  )
}
