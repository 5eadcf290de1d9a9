/** What a page shows in place of its content, or beside it. */
import type { UseQueryResult } from '@tanstack/react-query'
import { CircleAlert, Info, LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { answering } from '../api/call.ts'
import { background } from '../background.ts'
import { errorText } from '../messages/translate.ts'
import { useStore } from '../store.ts'
import { unsavedForms } from '../unsaved.ts'
import { Button } from './button.tsx'
import css from './feedback.module.css'
import { t } from './texts.ts'

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger'

export function Badge({
  tone = 'neutral',
  title,
  children,
}: {
  tone?: Tone
  title?: string
  children: ReactNode
}) {
  return (
    <span data-tone={tone} title={title} className={css.badge}>
      {children}
    </span>
  )
}

export function Notice({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <div role={tone === 'danger' ? 'alert' : undefined} data-tone={tone} className={css.notice}>
      {tone === 'danger' || tone === 'warning' ? <CircleAlert /> : <Info />}
      <div>{children}</div>
    </div>
  )
}

/** An error in the reader's language, if there is an error. */
export function Problem({
  error,
}: {
  error: { code?: string; message: string } | null | undefined
}) {
  const isBack = useStore(answering) && error?.code === 'unreachable'
  if (!error) return null
  return isBack ? <Notice>{t('back')}</Notice> : <Notice tone="danger">{errorText(error)}</Notice>
}

interface EmptyProps {
  icon: LucideIcon
  title: string
  /** What to do first. */
  hint?: string
  children?: ReactNode
}

export function Empty({ icon: Icon, title, hint, children }: EmptyProps) {
  return (
    <div className={css.empty}>
      <Icon />
      <strong>{title}</strong>
      {hint && <p>{hint}</p>}
      {children && <div>{children}</div>}
    </div>
  )
}

/** A query's data once it is there. While the host is away, or a form is filled in, the last data stays. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>
  children: (data: Data) => ReactNode
}) {
  const away = query.error && 'code' in query.error && query.error.code === 'unreachable'
  const hasInput = useStore(unsavedForms) > 0
  if (query.data !== undefined && (away || hasInput || !query.error)) return children(query.data)
  if (query.error) {
    return (
      <Empty icon={CircleAlert} title={errorText(query.error)}>
        <Button onClick={() => background(query.refetch())}>{t('retry')}</Button>
      </Empty>
    )
  }
  return (
    <div role="status" aria-label={t('loading')} className={css.loading}>
      <LoaderCircle />
    </div>
  )
}
