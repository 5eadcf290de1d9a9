import type { MouseEvent, ReactNode } from 'react'
import { usePointedAt, useStableList } from './stable-list.ts'
import css from './table.module.css'

export interface Column<Item> {
  title: string
  cell(item: Item): ReactNode
  /** In pixels. Columns without one share the rest. */
  width?: number
  end?: boolean
  /** Takes more lines where others are cut off, for names and reasons. */
  wrap?: boolean
  /** Left out where the page is narrow, or with `in-pane`, only where it is half as wide. */
  minor?: boolean | 'in-pane'
}

export interface TableProps<Item> {
  label: string
  columns: Column<Item>[]
  items: Item[]
  keyOf: (item: Item) => string
  /** Shown in place of a table that has no items. */
  empty?: ReactNode
}

/** A click anywhere in a row opens it, but for one on another control, or one that selects text. */
function openRow({ target, currentTarget: row }: MouseEvent): void {
  if (!(target instanceof Element) || target.closest('a, button, dialog')) return
  if (getSelection()?.containsNode(row, true) && !getSelection()?.isCollapsed) return
  row.querySelector<HTMLElement>(`.${css.link}`)?.click()
}

function Cell<Item>({ column, item }: { column: Column<Item>; item: Item }) {
  const { end, minor, wrap } = column
  const content = column.cell(item)
  const title = typeof content === 'string' && !wrap ? content : undefined
  return (
    <td title={title} data-end={end} data-minor={minor} data-wrap={wrap}>
      {content}
    </td>
  )
}

/** Its rows stay where they are while the pointer is on it. */
export function Table<Item>(props: TableProps<Item>) {
  return props.items.length === 0 && props.empty ? props.empty : <FilledTable {...props} />
}

function FilledTable<Item>({ label, columns, items, keyOf }: TableProps<Item>) {
  const { pointedAt, handlers } = usePointedAt()
  const rows = useStableList(items, keyOf, pointedAt)
  return (
    <table aria-label={label} className={css.table} {...handlers}>
      <thead>
        <tr>
          {columns.map(({ title, width, end, minor }) => (
            <th key={title} scope="col" style={{ width }} data-end={end} data-minor={minor}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, item, gone }) => (
          <tr key={key} data-gone={gone} onClick={openRow}>
            {columns.map((column) => (
              <Cell key={column.title} column={column} item={item} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

interface RowLinkProps {
  href: string
  /** Before the text. */
  icon?: ReactNode
  /** After the text. */
  mark?: ReactNode
  children: ReactNode
}

/** The link in a row's first cell. A click anywhere in the row follows it. */
export function RowLink({ href, icon, mark, children }: RowLinkProps) {
  return (
    <a href={href} className={css.link}>
      {icon}
      <span title={typeof children === 'string' ? children : undefined} className={css.text}>
        {children}
      </span>
      {mark}
    </a>
  )
}

/** The buttons at the end of a row. */
export function RowActions({ children }: { children: ReactNode }) {
  return <div className={css.actions}>{children}</div>
}

/** In place of a {@link RowLink}, for a row that opens a dialog. */
export function RowButton({ onClick, children }: { onClick: () => void; children: ReactNode }) {
  return (
    <button type="button" className={css.link} onClick={onClick}>
      {children}
    </button>
  )
}
