import { Button } from './button.tsx'
import { Muted, Row, Spacer } from './layout.tsx'
import { useListQuery } from './query.ts'
import { t } from './texts.ts'

export interface Paging {
  /** Undefined on the first page. */
  cursor: string | undefined
  forward(cursor: string): void
  back(): void
}

/** Where a list is. The address has the cursor of each page up to this one, until a filter changes. */
export function usePaging(): Paging {
  const [query, change] = useListQuery()
  const cursors = query.get('pages')?.split('\n') ?? []
  const turnTo = (pages: string[]) => change({ pages: pages.join('\n') }, { push: true })
  return {
    cursor: cursors.at(-1),
    forward: (cursor) => turnTo([...cursors, cursor]),
    back: () => turnTo(cursors.slice(0, -1)),
  }
}

interface PagerProps {
  paging: Paging
  /** The cursor of the next page, if there is one. */
  next: string | undefined
  summary?: string
}

export function Pager({ paging, next, summary }: PagerProps) {
  const first = paging.cursor === undefined
  return (
    <Row>
      {summary && <Muted>{summary}</Muted>}
      <Spacer />
      {(!first || next !== undefined) && (
        <>
          <Button small disabled={first} onClick={() => paging.back()}>
            {t('previous')}
          </Button>
          <Button
            small
            disabled={next === undefined}
            onClick={() => next !== undefined && paging.forward(next)}
          >
            {t('next')}
          </Button>
        </>
      )}
    </Row>
  )
}
