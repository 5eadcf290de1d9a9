import { SearchX, X } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { offline } from '../api/feed.ts'
import { useOffered, useOperation } from '../api/hooks.ts'
import { language } from '../language.ts'
import { closePanel, link, navigate, route } from '../route.ts'
import { useStore } from '../store.ts'
import { IconButton } from '../ui/button.tsx'
import { Empty, Loaded } from '../ui/feedback.tsx'
import { Boundary } from './boundary.tsx'
import css from './panel.module.css'
import { pages } from './registry.ts'
import { useScrollRestoration } from './scroll.ts'
import { t } from './texts.ts'
import { WaitingCount } from './waiting.tsx'

const FIRST_PAGE = 'tasks'

function close(): void {
  closePanel()
  document.getElementById('errand-launcher')?.closest('button')?.focus()
}

/** A failing channel cannot report its own failure, so its tab is marked. */
function FailingChannel() {
  const enabled = useOffered()('notify.channels')
  const channels = useOperation('notify.channels', {}, { enabled }).data?.channels
  if (!channels?.some(({ error }) => error)) return null
  return <i role="img" aria-label={t('failing')} title={t('failing')} className={css.failing} />
}

export function Panel() {
  const place = useStore(route)
  const operations = useOperation('operations.list', {})
  const offered = useOffered()
  const shown = useStore(pages).filter(({ needs }) => needs?.some(offered) ?? true)
  const page = shown.find(({ id }) => id === place?.page)
  const lost = useStore(offline)

  const first = operations.data && (shown.find(({ id }) => id === FIRST_PAGE) ?? shown[0])
  useEffect(() => {
    if (place?.page === '' && first) navigate(link([first.id]), { replace: true })
  }, [place, first])

  // A link that is followed takes the focused element away, and the keyboard would start over.
  const panel = useRef<HTMLElement>(null)
  const where = place && link([place.page, ...place.path])
  useEffect(() => {
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus()
  }, [where])

  useScrollRestoration(panel, place?.visit)

  if (!place) return null
  return (
    <section ref={panel} tabIndex={-1} aria-label={t('name')} className={css.panel}>
      <div className={css.bar}>
        <nav aria-label={t('pages')} className={css.tabs}>
          {shown.map((tab) => (
            <a key={tab.id} href={link([tab.id])} aria-current={tab === page ? 'page' : undefined}>
              {tab.title(language.get())}
              {tab.id === 'inbox' && <WaitingCount />}
              {tab.id === 'connections' && <FailingChannel />}
            </a>
          ))}
        </nav>
        <IconButton icon={X} label={t('close')} onClick={close} />
      </div>
      <div data-scroll="page" className={css.page}>
        <Loaded query={operations}>
          {() =>
            page ? (
              <Boundary key={page.id}>
                <page.component path={place.path} query={place.query} />
              </Boundary>
            ) : (
              <Empty icon={SearchX} title={t('noPage')} hint={t('noPage.hint')} />
            )
          }
        </Loaded>
      </div>
      {lost && operations.data && (
        <p role="status" data-tone="warning" className={css.offline}>
          {t('offline')}
        </p>
      )}
    </section>
  )
}
