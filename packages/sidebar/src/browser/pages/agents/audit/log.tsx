import type { AuditEntry } from '@dsh-errand/endpoints'
import { ScrollText } from 'lucide-react'
import { useState } from 'react'
import { useOperation } from '../../../api/hooks.ts'
import { Empty, Loaded } from '../../../ui/feedback.tsx'
import { labelled, Select } from '../../../ui/form/form.tsx'
import { PagedTable, useCursor } from '../../../ui/list/pager.tsx'
import { useListQuery } from '../../../ui/list/query.ts'
import { RowButton, type Column } from '../../../ui/list/table.tsx'
import { When } from '../../../ui/text/time.tsx'
import { peerName } from '../../tasks/source.tsx'
import { Intro } from '../list-parts.tsx'
import { t } from '../texts.ts'
import { AuditDialog, detailOf, eventName } from './entry.tsx'

const ROWS = 50
const KINDS = ['task', 'auth', 'request', 'endpoint', 'peer', 'push'] as const

export function AuditLog() {
  const [query, setQuery] = useListQuery()
  const [opened, setOpened] = useState<AuditEntry>()
  const kind = query.get('kind') ?? ''
  const list = useOperation(
    'audit.list',
    { kind: kind || undefined, before: useCursor(), limit: ROWS + 1 },
    { keepPrevious: true },
  )
  const columns: Column<AuditEntry>[] = [
    {
      title: t('audit.event'),
      width: 190,
      wrap: true,
      cell: (entry) => <RowButton onClick={() => setOpened(entry)}>{eventName(entry)}</RowButton>,
    },
    { title: t('audit.endpoint'), cell: ({ endpoint }) => endpoint },
    { title: t('peer'), cell: ({ peer }) => peerName(peer) },
    { title: t('address'), minor: true, cell: ({ address }) => address !== 'operator' && address },
    { title: t('audit.detail'), cell: detailOf },
    { title: t('audit.when'), width: 92, end: true, cell: ({ at }) => <When at={at} /> },
  ]
  return (
    <>
      <Intro text={t('audit.about')}>
        <Select
          aria-label={t('audit.event')}
          value={kind}
          onChange={(next) => setQuery({ kind: next })}
          blank={t('audit.all')}
          options={labelled(KINDS, (one) => t(`audit.kind.${one}`))}
        />
      </Intro>
      <Loaded query={list}>
        {({ entries }) => (
          <PagedTable
            label={t('audit')}
            columns={columns}
            items={entries}
            rows={ROWS}
            keyOf={({ id }) => id}
            empty={
              <Empty icon={ScrollText} title={t('audit.empty')} hint={t('audit.empty.hint')} />
            }
          />
        )}
      </Loaded>
      {opened && <AuditDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </>
  )
}
