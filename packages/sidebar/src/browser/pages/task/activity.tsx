import type { Answerer } from '@dsh-errand/tasks'
import stripAnsi from 'strip-ansi'
import { textOf } from '../../json.ts'
import { errorText } from '../../messages/translate.ts'
import { CopyButton } from '../../ui/button.tsx'
import { useFollowEnd } from '../../ui/follow-end.ts'
import { Muted, Section } from '../../ui/layout.tsx'
import { StatusIcon } from '../../ui/status.tsx'
import { questionText } from '../inbox/question.tsx'
import type { Happening, Log } from './log.ts'
import css from './task.module.css'
import { t } from './texts.ts'

/** Who gave an answer, and by what way. A name that someone only typed is marked as such. */
export function answererText({ name, via, verified }: Answerer): string {
  const way = t.find(`via.${via}`) ?? t('via.other', { via })
  if (name === null) return way
  if (name === 'operator' && via !== 'link' && via !== 'forge' && via !== 'a2a')
    return t('by.operator', { way })
  return t(verified ? 'by' : 'by.unverified', { name, way })
}

function wordsOf(happening: Exclude<Happening, { type: 'tool' }>): string {
  switch (happening.type) {
    case 'retry':
      return t('retried', { n: happening.attempt - 1, message: errorText(happening.error) })
    case 'recovered':
      return t('recovered')
    case 'question':
      return t('asked', { text: questionText(happening.question) })
    case 'answered': {
      if (!happening.answer) return t('unanswered')
      const { choice, text, by } = happening.answer
      const said = t('answered', { text: [choice, text].filter(Boolean).join(': ') })
      return by ? `${said} · ${answererText(by)}` : said
    }
    case 'note':
      return `${happening.name}: ${textOf(happening.data)}`
  }
}

function Entry({ happening, ended }: { happening: Happening; ended: boolean }) {
  if (happening.type !== 'tool') return <li>{wordsOf(happening)}</li>
  const { state, tool } = happening
  const unfinished = ended ? 'canceled' : 'working'
  return (
    <li className={css.tool}>
      <StatusIcon status={state === 'completed' || state === 'failed' ? state : unfinished} />
      <strong>{tool}</strong>
      <code title={happening.arguments}>{happening.arguments}</code>
    </li>
  )
}

/** Tool calls, questions, retries and restarts. */
export function Activity({ log, ended }: { log: Log; ended: boolean }) {
  if (log.happenings.length === 0) return null
  return (
    <Section title={t('activity')}>
      <ol className={css.activity}>
        {log.happenings.map((happening) => (
          <Entry key={happening.seq} happening={happening} ended={ended} />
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
