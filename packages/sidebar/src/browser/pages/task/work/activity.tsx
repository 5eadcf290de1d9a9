import type { Answerer } from '@dsh-errand/tasks'
import stripAnsi from 'strip-ansi'
import { textOf } from '../../../json.ts'
import { errorText } from '../../../messages/translate.ts'
import { CopyButton } from '../../../ui/button.tsx'
import { Muted, Section } from '../../../ui/layout.tsx'
import { StatusIcon } from '../../../ui/status.tsx'
import { useFollowEnd } from '../../../ui/text/follow-end.ts'
import { questionText } from '../../inbox/question.tsx'
import css from '../task.module.css'
import { t } from '../texts.ts'
import type { ActivityEntry, Log } from './log.ts'

/** Who gave an answer, and by what way. A name that someone only typed is marked as such. */
export function answererText({ name, via, verified }: Answerer): string {
  const way = t.find(`via.${via}`) ?? t('via.other', { via })
  if (name === null) return way
  if (name === 'operator' && via !== 'link' && via !== 'forge' && via !== 'a2a')
    return t('by.operator', { way })
  return t(verified ? 'by' : 'by.unverified', { name, way })
}

function wordsOf(entry: Exclude<ActivityEntry, { type: 'tool' }>): string {
  switch (entry.type) {
    case 'retry':
      return t('retried', { n: entry.attempt - 1, message: errorText(entry.error) })
    case 'recovered':
      return t('recovered')
    case 'question':
      return t('asked', { text: questionText(entry.question) })
    case 'answered': {
      if (!entry.answer) return t('unanswered')
      const { choice, text, by } = entry.answer
      const said = t('answered', { text: [choice, text].filter(Boolean).join(': ') })
      return by ? `${said} · ${answererText(by)}` : said
    }
    case 'note':
      return `${entry.name}: ${textOf(entry.data)}`
  }
}

function Entry({ entry, ended }: { entry: ActivityEntry; ended: boolean }) {
  if (entry.type !== 'tool') return <li>{wordsOf(entry)}</li>
  const { state, tool } = entry
  const unfinished = ended ? 'canceled' : 'working'
  return (
    <li className={css.tool}>
      <StatusIcon status={state === 'completed' || state === 'failed' ? state : unfinished} />
      <strong>{tool}</strong>
      <code title={entry.arguments}>{entry.arguments}</code>
    </li>
  )
}

/** Tool calls, questions, retries and restarts. */
export function Activity({ log, ended }: { log: Log; ended: boolean }) {
  if (log.activity.length === 0) return null
  return (
    <Section title={t('activity')}>
      <ol className={css.activity}>
        {log.activity.map((entry) => (
          <Entry key={entry.seq} entry={entry} ended={ended} />
        ))}
      </ol>
    </Section>
  )
}

/** What a command printed. It keeps to the end as more comes, unless the reader has scrolled up. */
export function Printed({ log }: { log: Log }) {
  const { scroller } = useFollowEnd<HTMLPreElement>(8)
  if (!log.printed) return null
  const text = stripAnsi(log.printed)
  return (
    <Section title={t('log')} actions={<CopyButton text={text} />}>
      {log.cut && <Muted>{t('logCut')}</Muted>}
      <pre tabIndex={0} className={css.printed} {...scroller}>
        {text}
      </pre>
    </Section>
  )
}
