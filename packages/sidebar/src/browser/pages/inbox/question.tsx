import type { Question } from '@dsh-errand/tasks'
import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { useAction } from '../../api/hooks.ts'
import { FilePreview } from '../../files/preview.tsx'
import { fieldsOf } from '../../json.ts'
import { hostText } from '../../messages/translate.ts'
import { link } from '../../route.ts'
import { Button } from '../../ui/button.tsx'
import { Badge, Notice, Problem } from '../../ui/feedback.tsx'
import { TextArea } from '../../ui/form/form.tsx'
import { Card, Muted, Row } from '../../ui/layout.tsx'
import { useStableList } from '../../ui/list/stable-list.ts'
import { Clamp } from '../../ui/text/clamp.tsx'
import { Markdown } from '../../ui/text/markdown.tsx'
import { When } from '../../ui/text/time.tsx'
import { Fields, Value } from '../../ui/text/value.tsx'
import css from './question.module.css'
import { t } from './texts.ts'

/** What has been typed, by question. It outlasts a look at the task or at a session. */
const drafts = new Map<string, string>()

/** What a question is about. What is to be approved is shown whole, and never as Markdown. */
function Detail({ question: { task, topic, detail }, closed }: Omit<Props, 'source'>) {
  // An agent that asks again puts its first wording here, and the text repeats it.
  if (detail === undefined || detail === null || typeof detail === 'string') return null
  const { show, file, ...rest } = fieldsOf(detail)
  const facts = topic === 'approval' ? (rest.arguments ?? detail) : detail
  if (show === undefined && file === undefined) return <Fields value={facts} />
  return (
    <>
      {show !== undefined && show !== null && (
        <div className={css.shown}>
          <Clamp height={220}>
            {typeof show === 'string' ? <Value value={show} /> : <Fields value={show} />}
          </Clamp>
        </div>
      )}
      {typeof file === 'string' && <FilePreview task={task} path={file} frozen={closed} />}
    </>
  )
}

/** An author's or a model's choices are shown as they were written. */
export const choiceName = (topic: string, choice: string): string =>
  topic === 'question' ? choice : (t.find(`choice.${choice}`) ?? choice)

/** Errand writes the text of every question but an author's or a model's. */
export const questionText = ({ topic, text }: Question): string =>
  topic === 'question' ? text : hostText(text)

function AnswerForm({ question, closed }: { question: Question; closed: boolean }) {
  const { id, topic, choices = [], freeText } = question
  const [text, setText] = useState(drafts.get(id) ?? '')
  const answer = useAction('tasks.answer', () => drafts.delete(id))
  const busy = answer.isPending
  const takesText = freeText || choices.length === 0
  const send = (choice?: string) => answer.mutate({ id, choice, text: text.trim() || undefined })
  const onKeyDown = (event: KeyboardEvent) => {
    const pressed = event.key === 'Enter' && (event.metaKey || event.ctrlKey)
    if (pressed && takesText && text.trim() && !busy) send()
  }
  const label = choices.length === 0 ? t('answer') : t(freeText ? 'commentOrAnswer' : 'comment')
  if (answer.isSuccess) {
    const { choice, text: comment } = answer.variables
    const words = [choice && choiceName(topic, choice), comment].filter(Boolean).join(': ')
    return <Notice tone="success">{t('answered', { words })}</Notice>
  }
  // What was typed stays in view, since it may not have been taken.
  if (closed && !busy) return <Notice>{[t('closed'), text].filter(Boolean).join('\n')}</Notice>
  return (
    <>
      {topic !== 'approval' && (
        <TextArea
          rows={1}
          aria-label={label}
          placeholder={label}
          value={text}
          onKeyDown={onKeyDown}
          onChange={(typed) => {
            drafts.set(id, typed)
            setText(typed)
          }}
        />
      )}
      <Row>
        {choices.map((choice, index) => (
          <Button
            key={choice}
            variant={index === 0 ? 'primary' : 'outline'}
            className={css.choice}
            disabled={busy}
            onClick={() => send(choice)}
          >
            {choiceName(topic, choice)}
          </Button>
        ))}
        {takesText && (
          <Button
            variant={choices.length > 0 ? 'ghost' : 'primary'}
            disabled={busy || !text.trim()}
            onClick={() => send()}
          >
            {t(choices.length > 0 ? 'sendOwn' : 'send')}
          </Button>
        )}
      </Row>
      <Problem error={answer.error} />
    </>
  )
}

/** Never gets shorter, so that what is below it stays where it is. */
function NeverShorter({ children }: { children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = box.current
    if (!element) return undefined
    const observer = new ResizeObserver(() => {
      element.style.minHeight = `${element.getBoundingClientRect().height}px`
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [])
  return (
    <div ref={box} className={css.answer}>
      {children}
    </div>
  )
}

interface Props {
  question: Question
  /** The titles that lead to the task that asks, from its root on. */
  source: string[]
  /** It has been answered, here or elsewhere, or withdrawn. */
  closed: boolean
}

function QuestionCard({ question, source, closed }: Props) {
  const { topic, text, audience, askedAt, expiresAt, approvers } = question
  const trail = [...new Set(source)].join(' › ')
  return (
    <Card label={text}>
      <div className={css.about}>
        <Badge tone={closed ? 'neutral' : 'warning'}>{t.find(`topic.${topic}`) ?? topic}</Badge>
        {audience === 'caller' && <Badge>{t('forCaller')}</Badge>}
        {source.length > 0 && (
          <a href={link(['tasks', question.root])} title={trail}>
            {trail}
          </a>
        )}
        <Muted>
          <When at={askedAt} />
          {expiresAt !== undefined && (
            <>
              {` · ${t('expires')} `}
              <When at={expiresAt} />
            </>
          )}
        </Muted>
      </div>
      <div className={css.text}>
        {topic === 'question' ? <Markdown text={text} /> : questionText(question)}
      </div>
      <Detail question={question} closed={closed} />
      {approvers && <Muted>{t('approvers', { names: approvers.join(', ') })}</Muted>}
      <NeverShorter>
        <AnswerForm question={question} closed={closed} />
      </NeverShorter>
    </Card>
  )
}

interface ListProps<One> {
  questions: One[]
  sourceOf: (question: One) => string[]
}

/** The open questions. One that closes stays in its place, so that no other slides under the pointer. */
export function Questions<One extends Question>({ questions, sourceOf }: ListProps<One>) {
  return useStableList(questions, ({ id }) => id, true).map(({ key, item, gone }) => (
    <QuestionCard key={key} question={item} source={sourceOf(item)} closed={gone} />
  ))
}
