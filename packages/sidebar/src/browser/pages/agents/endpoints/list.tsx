import type { EndpointView } from '@dsh-errand/endpoints'
import { Plus, RadioTower } from 'lucide-react'
import { useState } from 'react'
import { useOperation } from '../../../api/hooks.ts'
import { hostText } from '../../../messages/translate.ts'
import { link } from '../../../route.ts'
import { Button } from '../../../ui/button.tsx'
import { DeclaredBadge } from '../../../ui/declared.tsx'
import { Badge, Empty, Loaded, Notice } from '../../../ui/feedback.tsx'
import { RowLink, Table, type Column } from '../../../ui/list/table.tsx'
import { Intro, InvalidEntries } from '../list-parts.tsx'
import { t } from '../texts.ts'
import { abilitySummary } from './abilities.ts'
import { EndpointForm } from './form.tsx'

export function callersOf({ definition: { anonymous, peers } }: EndpointView): string {
  if (anonymous) return t('callers.anyone')
  return peers.includes('*') ? t('callers.anyPeer') : peers.join(', ')
}

export function Endpoints() {
  const [creating, setCreating] = useState(false)
  const list = useOperation('endpoints.list', {}, { fresh: true })
  const problem = useOperation('endpoints.status', {}, { fresh: true }).data?.problem
  const columns: Column<EndpointView>[] = [
    {
      title: t('name'),
      wrap: true,
      cell: ({ id, definition, source }) => (
        <RowLink href={link(['agents', 'endpoints', id])} mark={<DeclaredBadge source={source} />}>
          {definition.name ?? id}
        </RowLink>
      ),
    },
    { title: t('address'), minor: true, cell: ({ url }) => url },
    { title: t('access'), width: 200, wrap: true, cell: abilitySummary },
    { title: t('callers'), width: 180, minor: true, cell: callersOf },
    {
      title: t('state'),
      width: 80,
      end: true,
      cell: ({ definition: { enabled }, warnings }) => (
        <Badge tone={enabled ? (warnings.length > 0 ? 'warning' : 'success') : 'neutral'}>
          {t(enabled ? 'on' : 'off')}
        </Badge>
      ),
    },
  ]
  return (
    <>
      <Intro text={t('endpoints.about')}>
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          {t('endpoint.new')}
        </Button>
      </Intro>
      {problem && <Notice tone="danger">{hostText(problem)}</Notice>}
      <Loaded query={list}>
        {({ endpoints, problems }) => (
          <>
            <InvalidEntries problems={problems} />
            <Table
              label={t('endpoints')}
              columns={columns}
              items={endpoints}
              keyOf={({ id }) => id}
              empty={
                <Empty
                  icon={RadioTower}
                  title={t('endpoint.empty')}
                  hint={t('endpoint.empty.hint')}
                />
              }
            />
          </>
        )}
      </Loaded>
      {creating && <EndpointForm onClose={() => setCreating(false)} />}
    </>
  )
}
