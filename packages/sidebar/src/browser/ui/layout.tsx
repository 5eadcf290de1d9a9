import { clsx } from 'clsx'
import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import css from './layout.module.css'

type Children = { children: ReactNode }

/** A page's padded column. `narrow` is for forms and prose. */
export function PageBody({ narrow, children }: Children & { narrow?: boolean }) {
  return <div className={clsx(css.page, narrow && css.narrow)}>{children}</div>
}

interface HeadingProps {
  title: ReactNode
  /** The page above this one. */
  parent?: { href: string; title: string }
  /** Its actions. */
  children?: ReactNode
}

export function PageHeading({ title, parent, children }: HeadingProps) {
  return (
    <div className={css.heading}>
      <div className={css.trail}>
        {parent && (
          <a href={parent.href} title={parent.title}>
            {parent.title}
          </a>
        )}
        {parent && <ChevronRight />}
        <h1>{title}</h1>
      </div>
      {children && <Row>{children}</Row>}
    </div>
  )
}

export function Section({
  title,
  actions,
  children,
}: Children & { title: string; actions?: ReactNode }) {
  return (
    <div className={css.section}>
      <div className={css.sectionTitle}>
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </div>
  )
}

/** Side by side, wrapping. */
export function Row({ children }: Children) {
  return <div className={css.row}>{children}</div>
}

/** Pushes the rest of a row to its end. */
export function Spacer() {
  return <span className={css.spacer} />
}

export function Stack({ children }: Children) {
  return <div className={css.stack}>{children}</div>
}

export function Card({ label, children }: Children & { label: string }) {
  return (
    <article aria-label={label} className={css.card}>
      {children}
    </article>
  )
}

export function Muted({ children }: Children) {
  return <span className={css.muted}>{children}</span>
}

/** Names beside their values. A name with no value is left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }) {
  return (
    <dl className={css.facts}>
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}
