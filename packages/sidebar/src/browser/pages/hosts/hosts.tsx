import type { Host } from '@dsh-errand/tasks'
import { useOperation } from '../../api/hooks.ts'
import type {} from '../../api/operations/hosts.ts'
import { background } from '../../background.ts'
import { ConfirmButton } from '../../ui/dialog/confirm.tsx'
import { Badge, Loaded, Notice, type Tone } from '../../ui/feedback.tsx'
import { PageBody, PageHeading } from '../../ui/layout.tsx'
import { Table, type Column } from '../../ui/list/table.tsx'
import { When } from '../../ui/text/time.tsx'
import { t } from './texts.ts'

/** A host that dies announces nothing, so the list is asked for again. */
const REFRESH_MS = 3000

const TONES: Record<Host['state'], Tone> = {
  running: 'success',
  stopped: 'neutral',
  lost: 'danger',
}

function Retire({ host: { name, tied }, onDone }: { host: Host; onDone: () => void }) {
  return (
    <ConfirmButton
      label={t('retire')}
      question={t('retire.question', { name })}
      consequence={t('retire.consequence', { tied })}
      operation="hosts.retire"
      input={{ name }}
      onDone={onDone}
    />
  )
}

function columnsOf(self: string, refresh: () => void): Column<Host>[] {
  return [
    {
      title: t('host'),
      wrap: true,
      cell: ({ name }) => (
        <>
          {name} {name === self && <Badge>{t('self')}</Badge>}
        </>
      ),
    },
    {
      title: t('state'),
      width: 100,
      cell: ({ state }) => <Badge tone={TONES[state]}>{t(state)}</Badge>,
    },
    { title: t('seen'), width: 130, minor: true, cell: ({ seenAt }) => <When at={seenAt} /> },
    { title: t('turns'), width: 110, end: true, cell: ({ turns }) => turns },
    { title: t('slots'), width: 70, end: true, minor: true, cell: ({ slots }) => slots },
    { title: t('tied'), width: 110, end: true, cell: ({ tied }) => tied },
    {
      title: t('actions'),
      width: 100,
      end: true,
      cell: (host) => host.state !== 'running' && <Retire host={host} onDone={refresh} />,
    },
  ]
}

export function HostsPage() {
  const query = useOperation('hosts.list', {}, { everyMs: REFRESH_MS })
  const refresh = () => background(query.refetch())
  return (
    <PageBody>
      <PageHeading title={t('title')} />
      <Loaded query={query}>
        {({ hosts, self, sharedFilesystem }) => (
          <>
            <Table
              label={t('title')}
              columns={columnsOf(self, refresh)}
              items={hosts}
              keyOf={({ name }) => name}
            />
            <Notice>{t(sharedFilesystem ? 'shared' : 'unshared')}</Notice>
          </>
        )}
      </Loaded>
    </PageBody>
  )
}
