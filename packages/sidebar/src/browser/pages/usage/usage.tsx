import type { Grouping, UsageReport } from '@dsh-errand/usage'
import { Coins } from 'lucide-react'
import type { PageProps } from '../../../service.ts'
import { useOperation } from '../../api/hooks.ts'
import type {} from '../../api/operations/usage.ts'
import { language } from '../../language.ts'
import { setQuery } from '../../route.ts'
import { Empty, Loaded, Notice } from '../../ui/feedback.tsx'
import { labelled, Segments, Select } from '../../ui/form/form.tsx'
import { Facts, Muted, PageBody, PageHeading, Row, Spacer } from '../../ui/layout.tsx'
import { Table, type Column } from '../../ui/list/table.tsx'
import { costText } from './cost.ts'
import { t } from './texts.ts'

const GROUPINGS: Grouping[] = ['day', 'workflow', 'schedule', 'peer', 'model']
const PERIODS = [1, 7, 30, 90, 365]
const COUNTS = ['input', 'cached', 'output'] as const

/** Midnight and other hosts' work are not announced. */
const REFRESH_MS = 30_000

const exact = (count: number) => count.toLocaleString(language.get())
const listed = (names: string[]) => new Intl.ListFormat(language.get()).format(names)

function columnsOf({ by, currency }: UsageReport): Column<UsageReport['rows'][number]>[] {
  return [
    { title: t(by), wrap: true, cell: ({ name }) => name ?? <Muted>{t.find(`${by}.none`)}</Muted> },
    ...COUNTS.map((count) => ({
      title: t(count),
      width: 120,
      end: true,
      cell: (row: UsageReport['total']) => exact(row[count]),
    })),
    { title: t('cost'), width: 160, end: true, wrap: true, cell: (row) => costText(row, currency) },
  ]
}

function Figures({ report }: { report: UsageReport }) {
  const { total, rows, currency, unpricedModels, since, until, timeZone, otherTimeZones } = report
  const period = t('period', { since, until, timeZone })
  if (rows.length === 0) return <Empty icon={Coins} title={t('empty')} hint={period} />
  return (
    <>
      <Facts
        facts={[
          [t('total'), costText(total, currency)],
          ...COUNTS.map((count): [string, string] => [t(count), exact(total[count])]),
        ]}
      />
      {total.unpriced > 0 && (
        <Notice tone="warning">
          {t('unpriced', { count: total.unpriced })}{' '}
          {unpricedModels.length > 0 && t('addPrices', { models: listed(unpricedModels) })}
        </Notice>
      )}
      <Table
        key={report.by}
        label={t('title')}
        columns={columnsOf(report)}
        items={rows}
        keyOf={({ name }) => name ?? ''}
      />
      <Muted>
        {period} {otherTimeZones.length > 0 && t('otherZones', { zones: listed(otherTimeZones) })}
      </Muted>
    </>
  )
}

export function UsagePage({ query }: PageProps) {
  const by = GROUPINGS.find((one) => one === query.get('by')) ?? 'day'
  const days = PERIODS.find((one) => String(one) === query.get('days')) ?? 30
  const report = useOperation('usage.get', { by, days }, { fresh: true, everyMs: REFRESH_MS })
  return (
    <PageBody>
      <PageHeading title={t('title')} />
      <Row>
        <Segments
          label={t('by')}
          value={by}
          options={labelled(GROUPINGS, (value) => t(value))}
          onChange={(value) => setQuery({ by: value }, { push: true })}
        />
        <Spacer />
        <Select
          aria-label={t('when')}
          value={String(days)}
          onChange={(value) => setQuery({ days: value })}
          options={PERIODS.map((count) => ({ value: String(count), label: t('days', { count }) }))}
        />
      </Row>
      <Loaded query={report}>{(data) => <Figures report={data} />}</Loaded>
    </PageBody>
  )
}
