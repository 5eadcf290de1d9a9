import { Button } from '../button.tsx'
import { Muted, Row, Spacer } from '../layout.tsx'
import { t } from '../texts.ts'
import { useListQuery } from './query.ts'
import { Table, type TableProps } from './table.tsx'

/** The address has the cursor of each page up to this one, until a filter changes. */
function useCursors() {
  const [query, change] = useListQuery()
  const turnTo = (pages: string[]) => change({ pages: pages.join('\n') }, { push: true })
  return [query.get('pages')?.split('\n') ?? [], turnTo] as const
}

/** The cursor of the page that a list is on. Undefined on its first. */
export const useCursor = (): string | undefined => useCursors()[0].at(-1)

/** `next` is the cursor of the next page, if there is one. */
export function Pager({ next, summary }: { next: string | undefined; summary?: string }) {
  const [cursors, turnTo] = useCursors()
  const isFirst = cursors.length === 0
  return (
    <Row>
      {summary && <Muted>{summary}</Muted>}
      <Spacer />
      {(!isFirst || next !== undefined) && (
        <>
          <Button small disabled={isFirst} onClick={() => turnTo(cursors.slice(0, -1))}>
            {t('previous')}
          </Button>
          <Button small disabled={!next} onClick={() => next && turnTo([...cursors, next])}>
            {t('next')}
          </Button>
        </>
      )}
    </Row>
  )
}

type PagedProps<Item> = TableProps<Item> & { rows: number; summary?: string }

/** For a list whose cursor is an item's key. An item beyond `rows` shows that there is a next page. */
export function PagedTable<Item>({ rows, summary, items, ...table }: PagedProps<Item>) {
  if (items.length === 0 && table.empty) return table.empty
  const last = items.length > rows ? items[rows - 1] : undefined
  return (
    <>
      <Table {...table} items={items.slice(0, rows)} />
      <Pager next={last ? table.keyOf(last) : undefined} summary={summary} />
    </>
  )
}
