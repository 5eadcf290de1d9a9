import type { Schedule } from '@dsh-errand/scheduler'
import { Pencil, Play } from 'lucide-react'
import { useState } from 'react'
import { accessHint, accessName } from '../../actions/access-field.tsx'
import { useAction, useOperation } from '../../api/hooks.ts'
import { fieldsOf, textOf } from '../../json.ts'
import { language } from '../../language.ts'
import { hostText } from '../../messages/translate.ts'
import { lastLink } from '../../route.ts'
import { Button } from '../../ui/button.tsx'
import { DeclaredNotice } from '../../ui/declared.tsx'
import { DeletePageButton } from '../../ui/dialog/confirm.tsx'
import { Loaded, Notice, Problem } from '../../ui/feedback.tsx'
import { Facts, Muted, PageBody, PageHeading, Section } from '../../ui/layout.tsx'
import { formatInstant } from '../../ui/text/time.tsx'
import { Fields } from '../../ui/text/value.tsx'
import { kindName } from '../tasks/source.tsx'
import { ActiveSwitch } from './active-switch.tsx'
import { accessOf, draftOf, sendersOf } from './draft.ts'
import { ScheduleForm } from './form.tsx'
import { History } from './history/history.tsx'
import { t } from './texts.ts'
import { Webhook } from './webhook/webhook.tsx'

const ENDED = ['completed', 'failed', 'canceled', 'skipped']

function About({
  schedule: { words, zone, next, paused, webhookPath, ...schedule },
}: {
  schedule: Schedule
}) {
  const definition = fieldsOf(schedule.definition)
  const draft = draftOf(definition)
  const { kind, settings } = draft.action
  const access = accessOf(draft)
  const webhook = fieldsOf(definition.webhook)
  return (
    <Facts
      facts={[
        [t('description'), textOf(definition.description)],
        [t('when'), words?.[language.get()]],
        [t('zone'), !webhookPath && zone],
        [t('next'), paused ? t('paused') : next && formatInstant(next, zone ?? undefined)],
        [t('webhook'), draft.timings.webhook],
        [t('condition'), webhook.if && <code>{textOf(webhook.if)}</code>],
        [
          t('from'),
          webhookPath &&
            sendersOf(webhook.from)
              .map((one) => t.find(`from.${one}`) ?? one)
              .join(', '),
        ],
        [t('workspace'), definition.cwd && <code>{textOf(definition.cwd)}</code>],
        [
          t('access'),
          access && (
            <>
              <p>{accessName(access)}</p>
              <Muted>{accessHint(access)}</Muted>
            </>
          ),
        ],
        [t('group'), definition.group && <code>{textOf(definition.group)}</code>],
        [t('brief'), textOf(definition.brief)],
        [kindName(kind), <Fields value={settings} />],
      ]}
    />
  )
}

function ScheduleView({ schedule }: { schedule: Schedule }) {
  const { id, source, problem, paused } = schedule
  const [editing, setEditing] = useState(false)
  const run = useAction('schedules.run')
  const inUse = [
    schedule.webhookPath && t('inUse.webhook'),
    schedule.recent.some(({ outcome }) => !ENDED.includes(outcome)) && t('inUse.running'),
  ].filter(Boolean)
  return (
    <PageBody narrow>
      <PageHeading title={id} parent={{ href: lastLink(['schedules']), title: t('title') }}>
        <ActiveSwitch schedule={schedule} />
        {source === 'catalog' && (
          <>
            <DeletePageButton
              label={t('delete')}
              question={t('delete.question')}
              consequence={t('delete.consequence')}
              operation="schedules.delete"
              input={{ id }}
              leaveTo={() => lastLink(['schedules'])}
            >
              {inUse.length > 0 && <Notice tone="warning">{inUse.join('\n')}</Notice>}
            </DeletePageButton>
            <Button icon={Pencil} onClick={() => setEditing(true)}>
              {t('edit')}
            </Button>
          </>
        )}
        <Button
          variant="primary"
          icon={Play}
          disabled={run.isPending}
          onClick={() => run.mutate({ id })}
        >
          {t('run')}
        </Button>
      </PageHeading>
      <DeclaredNotice source={source} />
      <Problem error={run.error} />
      {problem && <Notice tone="danger">{hostText(problem)}</Notice>}
      {paused?.failures && (
        <Notice tone="warning">{t('pausedItself', { count: paused.failures })}</Notice>
      )}
      <About schedule={schedule} />
      {schedule.webhookPath && <Webhook schedule={schedule} />}
      <Section title={t('history')}>
        <History schedule={schedule} />
      </Section>
      {editing && <ScheduleForm schedule={schedule} onClose={() => setEditing(false)} />}
    </PageBody>
  )
}

export function SchedulePage({ id }: { id: string }) {
  return (
    <Loaded
      query={useOperation(
        'schedules.get',
        { id },
        { fresh: true, follows: () => ({ topics: ['schedules', 'workflows'] }) },
      )}
    >
      {({ schedule }) => <ScheduleView schedule={schedule} />}
    </Loaded>
  )
}
