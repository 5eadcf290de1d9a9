import { isFinished } from '@dsh-errand/plugin-kit'
import type { RunSummary, VisitDetail } from '@dsh-errand/workflow'
import { useQueries, useQuery } from '@tanstack/react-query'
import { ChevronRight } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { optionsFor } from '../../../api/hooks.ts'
import type { RunDetail } from '../../../api/operations/runs.ts'
import { link } from '../../../route.ts'
import { Button, LinkButton } from '../../../ui/button.tsx'
import { Badge, Loaded } from '../../../ui/feedback.tsx'
import { Muted, Row, Section } from '../../../ui/layout.tsx'
import { StatusBadge, StatusIcon, statusOf } from '../../../ui/status.tsx'
import { formatCount } from '../../../ui/text/count.ts'
import { When } from '../../../ui/text/time.tsx'
import { Elapsed } from '../../tasks/elapsed.tsx'
import { useSteps } from '../../tasks/progress.tsx'
import { useTask, withTasks } from '../queries.ts'
import { lineOf, modeName } from '../resume/history.ts'
import { RerunButton } from '../resume/rerun.tsx'
import css from '../task.module.css'
import { t } from '../texts.ts'
import { SessionButton, Work } from '../work/work.tsx'

const VISITS_AT_ONCE = 200
/** A checkout's setup is listed as a visit, but is no step to rerun from. */
const SETUP = '(setup)'

/** A step that was chosen in the graph. Each choice is a new object, also of the same step. */
export type StepSelection = { step: string }

interface VisitProps {
  run: RunSummary
  visit: VisitDetail
  /** Whether it is open until the reader says otherwise. */
  unfolded: boolean
  chosen: StepSelection | undefined
  canRerun: boolean
}

function VisitBody({ run, visit, chosen, canRerun }: Omit<VisitProps, 'unfolded'>) {
  const query = useTask(visit.id)
  const body = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (chosen && query.isSuccess) body.current?.parentElement?.scrollIntoView({ block: 'start' })
  }, [chosen, query.isSuccess])
  return (
    <div ref={body} className={css.visitBody}>
      <Loaded query={query}>{(detail) => <Work detail={detail} />}</Loaded>
      <Row>
        <SessionButton session={visit.session ?? undefined} />
        {canRerun && isFinished(run) && visit.step !== SETUP && (
          <RerunButton run={run.id} visit={visit} />
        )}
        <LinkButton small variant="ghost" href={link(['tasks', visit.id])}>
          {t('open')}
        </LinkButton>
      </Row>
    </div>
  )
}

function Visit({ unfolded, ...props }: VisitProps) {
  const { visit, chosen } = props
  const [toggled, setToggled] = useState<boolean>()
  useEffect(() => chosen && setToggled(true), [chosen])
  const open = toggled ?? unfolded
  const which = [
    visit.visit > 1 && t('visit', { n: visit.visit }),
    visit.attempt > 1 && t('attempt', { n: visit.attempt }),
    visit.hosts.join(' → '),
  ]
  return (
    <li className={css.visit}>
      <button type="button" aria-expanded={open} onClick={() => setToggled(!open)}>
        <ChevronRight />
        <StatusIcon status={visit.state} />
        <strong>{visit.title}</strong>
        <span className={css.which}>{which.filter(Boolean).join(' · ')}</span>
        {visit.tokens > 0 && <span>{t('tokens', { count: formatCount(visit.tokens) })}</span>}
        <span className={css.took}>
          <Elapsed task={visit} />
        </span>
      </button>
      {open && <VisitBody {...props} />}
    </li>
  )
}

interface VisitsProps extends Pick<VisitProps, 'run' | 'chosen' | 'canRerun'> {
  /** Whether this is the run that the page is about. */
  current: boolean
  after?: string
}

function visitsOf(id: string, after?: string) {
  return optionsFor(
    'runs.visits',
    { id, after, limit: VISITS_AT_ONCE, values: false },
    {
      follows: (found) =>
        withTasks(
          id,
          found?.visits.filter((visit) => !isFinished(visit)),
        ),
    },
  )
}

/** The run that has a step's visit: this one, or for a step that it kept, an earlier one. */
function useRunWith(run: RunDetail, step: string | undefined): string {
  const line = lineOf(run)
  const pages = useQueries({ queries: line.map(({ id }) => visitsOf(id)) })
  const hasRun = useSteps(run.id).data?.steps.some(({ id, state }) => id === step && state)
  const found = pages.findIndex(({ data }) => data?.visits.some((visit) => visit.step === step))
  return (hasRun ? line[found]?.id : undefined) ?? run.id
}

function Visits({ after, ...props }: VisitsProps) {
  const { run, chosen, current, canRerun } = props
  const [more, setMore] = useState(false)
  const query = useQuery(visitsOf(run.id, after))
  return (
    <Loaded query={query}>
      {({ visits }) => {
        const latest = visits.findLast(({ step }) => step === chosen?.step)
        const notable = visits.findLast(
          ({ state }) => state === (run.state === 'failed' ? 'failed' : 'working'),
        )
        const full = visits.length === VISITS_AT_ONCE
        if (visits.length === 0) return after ? null : <Muted>{t('noVisits')}</Muted>
        return (
          <>
            <ol className={css.visits}>
              {visits.map((visit) => (
                <Visit
                  key={visit.id}
                  run={run}
                  visit={visit}
                  canRerun={canRerun}
                  unfolded={current && visit === notable}
                  chosen={visit === latest ? chosen : undefined}
                />
              ))}
            </ol>
            {full && more && <Visits {...props} after={visits.at(-1)?.id} />}
            {full && !more && (
              <Button small variant="ghost" onClick={() => setMore(true)}>
                {t('more')}
              </Button>
            )}
          </>
        )
      }}
    </Loaded>
  )
}

/** The visits of a run, and of the runs that it continues or that continue it, as one history. */
export function Timeline({
  run,
  chosen,
  canRerun,
}: {
  run: RunDetail
  chosen: StepSelection | undefined
  canRerun: boolean
}) {
  const holder = useRunWith(run, chosen?.step)
  return (
    <Section title={t('timeline')}>
      {run.history.map((one, index) => (
        <div key={one.id} className={css.round}>
          {run.history.length > 1 && (
            <Row>
              <a
                href={link(['tasks', one.id])}
                aria-current={one.id === run.id ? 'page' : undefined}
              >
                {t('run', { n: index + 1 })}
              </a>
              {one.again && (
                <Badge>{modeName(one.again.mode, 'step' in one.again ? one.again.step : '')}</Badge>
              )}
              <StatusBadge status={statusOf(one)} />
              <Muted>
                <When at={one.createdAt} />
              </Muted>
            </Row>
          )}
          <Visits
            run={one}
            current={one.id === run.id}
            canRerun={canRerun}
            chosen={one.id === holder ? chosen : undefined}
          />
        </div>
      ))}
    </Section>
  )
}
