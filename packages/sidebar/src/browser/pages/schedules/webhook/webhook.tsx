/** What a webhook's page has beyond a schedule's: its address, its secret and its deliveries. */
import type { Deliveries, Schedule } from '@dsh-errand/scheduler'
import { useState } from 'react'
import { useAction, useOperation } from '../../../api/hooks.ts'
import { errorText, hostText } from '../../../messages/translate.ts'
import { Button } from '../../../ui/button.tsx'
import { FormDialog } from '../../../ui/dialog/dialog.tsx'
import { Badge, Loaded, Notice } from '../../../ui/feedback.tsx'
import { Muted, Section } from '../../../ui/layout.tsx'
import { Table, type Column } from '../../../ui/list/table.tsx'
import { Code } from '../../../ui/text/code.tsx'
import { When } from '../../../ui/text/time.tsx'
import { t } from '../texts.ts'
import { WebhookSecret } from './fields.tsx'

type Delivery = Deliveries['deliveries'][number]

const TONES = {
  accepted: 'success',
  duplicate: 'neutral',
  ignored: 'neutral',
  refused: 'danger',
} as const

function reasonOf({ reason, error }: Delivery): string | undefined {
  return error ? errorText(error) : reason && (t.find(`ignored.${reason}`) ?? reason)
}

function DeliveryTable({ deliveries }: Pick<Deliveries, 'deliveries'>) {
  const columns: Column<Delivery>[] = [
    {
      title: t('outcome'),
      width: 120,
      cell: ({ outcome, count }) => (
        <Badge tone={TONES[outcome]}>
          {t(`delivery.${outcome}`)} {count > 1 && `×${count}`}
        </Badge>
      ),
    },
    { title: t('delivery.event'), width: 130, wrap: true, cell: ({ event }) => event },
    { title: t('delivery.id'), width: 130, cell: ({ delivery }) => delivery },
    { title: t('delivery.reason'), wrap: true, cell: reasonOf },
    { title: t('slot'), width: 92, end: true, cell: ({ at }) => <When at={at} /> },
  ]
  return (
    <Table
      label={t('deliveries')}
      columns={columns}
      items={deliveries}
      empty={<Muted>{t('deliveries.empty')}</Muted>}
      keyOf={({ n }) => String(n)}
    />
  )
}

function SecretDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [secret, setSecret] = useState('')
  const update = useAction('schedules.update', onClose)
  return (
    <FormDialog
      title={t('secret.replace')}
      submit={t('save')}
      changed={secret !== ''}
      action={update}
      onSubmit={() => update.mutate({ id, secret })}
      onClose={onClose}
    >
      <WebhookSecret saved={false} value={secret} onChange={setSecret} />
      <Muted>{t('secret.replace.hint')}</Muted>
    </FormDialog>
  )
}

export function Webhook({ schedule: { id, source } }: { schedule: Schedule }) {
  const [replacing, setReplacing] = useState(false)
  const replace = source === 'catalog' && (
    <Button small onClick={() => setReplacing(true)}>
      {t('secret.replace')}
    </Button>
  )
  return (
    <Loaded query={useOperation('schedules.deliveries', { id }, { fresh: true })}>
      {({ url, isPublic, problem, deliveries }) => (
        <>
          <Section title={t('address')} actions={replace}>
            {url && <Code text={url} label={t('address.copy')} />}
            {url && !isPublic && <Muted>{t('address.local')}</Muted>}
            {problem && <Notice tone="danger">{hostText(problem)}</Notice>}
          </Section>
          <Section title={t('deliveries')}>
            <DeliveryTable deliveries={deliveries} />
          </Section>
          {replacing && <SecretDialog id={id} onClose={() => setReplacing(false)} />}
        </>
      )}
    </Loaded>
  )
}
