import { useEffect, useState, type ReactNode } from 'react'
import type { PageProps } from '../../../service.ts'
import { useOffered } from '../../api/hooks.ts'
import { changedQuery, link, navigate, route, searchOf, type Query } from '../../route.ts'
import { Segments } from '../../ui/form/form.tsx'
import { PageBody, PageHeading } from '../../ui/layout.tsx'
import { OwnQuery } from '../../ui/list/query.ts'
import css from './agents.module.css'
import { AuditLog } from './audit/log.tsx'
import { Endpoints } from './endpoints/list.tsx'
import { EndpointPage } from './endpoints/page.tsx'
import { Peers } from './peers/list.tsx'
import { Remotes } from './remotes/list.tsx'
import { RemotePage } from './remotes/page.tsx'
import { t } from './texts.ts'

const LISTS = [
  { id: 'endpoints', List: Endpoints },
  { id: 'peers', List: Peers },
  { id: 'remotes', List: Remotes },
  { id: 'audit', List: AuditLog },
] as const

/** The lists whose plugins are mounted: a way to choose one, and the one that is chosen. */
function useLists(
  wanted: string | undefined,
  onChange: (list: string) => void,
): [ReactNode, ReactNode] {
  const offered = useOffered()
  const lists = LISTS.filter(({ id }) => offered(`${id}.list`))
  const shown = lists.find(({ id }) => id === wanted) ?? lists[0]
  if (!shown) return [null, null]
  const options = lists.map(({ id }) => ({ value: id, label: t(id) }))
  return [
    <Segments label={t('view')} value={shown.id} options={options} onChange={onChange} />,
    <shown.List />,
  ]
}

export function AgentsPage({ path: [list, id] }: PageProps) {
  const [chooser, content] = useLists(list, (next) => navigate(link(['agents', next])))
  if (id && list === 'endpoints') return <EndpointPage key={id} id={id} />
  if (id && list === 'remotes') return <RemotePage key={id} name={id} />
  return (
    <PageBody>
      <PageHeading title={t('title')}>{chooser}</PageHeading>
      {content}
    </PageBody>
  )
}

/** The same lists in DSH's Settings. A link leads to the panel, so it closes Settings. */
export function AgentsSettings({ close }: { close: () => void }) {
  const [list, setList] = useState<string>()
  const [query, setQuery] = useState(new URLSearchParams())
  const change = (changes: Query) => setQuery(searchOf(changedQuery(query, changes)))
  const [chooser, content] = useLists(list, (next) => {
    setList(next)
    setQuery(new URLSearchParams())
  })
  useEffect(() => route.subscribe(close), [close])
  return (
    <div
      className={css.settings}
      onClick={({ target }) =>
        target instanceof Element && target.closest('a')?.hash === location.hash && close()
      }
    >
      {chooser}
      <OwnQuery.Provider value={[query, change]}>{content}</OwnQuery.Provider>
    </div>
  )
}
