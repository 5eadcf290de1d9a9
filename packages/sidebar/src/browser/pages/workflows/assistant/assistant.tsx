import { undo, type Edit } from '@dsh-errand/workflow-graph/edit'
import { ArrowUp, Check, Sparkles, Square, Undo2, X } from 'lucide-react'
import { useState } from 'react'
import { useAction } from '../../../api/hooks.ts'
import { Button } from '../../../ui/button.tsx'
import { Empty, Problem } from '../../../ui/feedback.tsx'
import { onEnter, TextArea } from '../../../ui/form/form.tsx'
import { Muted, Row, Spacer } from '../../../ui/layout.tsx'
import { StatusIcon } from '../../../ui/status.tsx'
import { useFollowEnd } from '../../../ui/text/follow-end.ts'
import { Markdown } from '../../../ui/text/markdown.tsx'
import { isBusy, justAssisted, type AssistantExchange, type ExchangeEntry } from '../draft/draft.ts'
import { update } from '../draft/drafts.ts'
import { useEditing } from '../draft/editing.ts'
import { refusalText } from '../problem-text.ts'
import { t } from '../texts.ts'
import css from './assistant.module.css'
import { send } from './conversation.ts'

function describe(edit: Edit): string {
  const words = Object.entries(edit).filter(([, value]) => typeof value === 'string')
  const path = 'path' in edit ? edit.path.join('.') : ''
  return t(`edit.${edit.op}`, { from: t('start'), path, ...Object.fromEntries(words) })
}

function EntryView({ entry, exchange }: { entry: ExchangeEntry; exchange: AssistantExchange }) {
  if (entry.type === 'edit') {
    const { edit, refused } = entry
    if (exchange.undone && !refused) {
      return (
        <p data-tone="neutral" className={css.edit}>
          <Undo2 />
          <span>
            <s>{describe(edit)}</s> <Muted>{t('assistant.undone')}</Muted>
          </span>
        </p>
      )
    }
    return (
      <p data-tone={refused ? 'danger' : 'success'} className={css.edit}>
        {refused ? <X /> : <Check />}
        <span>
          {describe(edit)} {refused && <Muted>{refusalText(refused)}</Muted>}
        </span>
      </p>
    )
  }
  if (entry.type === 'text') return <Markdown text={entry.text} />
  return (
    <details open={exchange.state === 'working'} className={css.reasoning}>
      <summary>{t('reasoning')}</summary>
      {entry.text}
    </details>
  )
}

function ExchangeView({ exchange, onUndo }: { exchange: AssistantExchange; onUndo?: () => void }) {
  const { message, entries, state, tokens, error } = exchange
  return (
    <article className={css.exchange}>
      <p className={css.message}>{message}</p>
      {entries.map((entry, index) => (
        <EntryView key={index} entry={entry} exchange={exchange} />
      ))}
      <Problem error={error === undefined ? null : { code: exchange.errorCode, message: error }} />
      <Row>
        <StatusIcon status={state} />
        <Muted>{t('tokens', { count: tokens })}</Muted>
        <Spacer />
        {onUndo && (
          <Button small icon={Undo2} onClick={onUndo}>
            {t('assistant.undo')}
          </Button>
        )}
      </Row>
    </article>
  )
}

export function Assistant() {
  const { store, draft, frozen, moveInHistory } = useEditing()
  const { exchanges } = draft
  const [message, setMessage] = useState('')
  const cancel = useAction('tasks.cancel')
  const [busy, last] = [isBusy(draft), exchanges.at(-1)]
  const canUndo = !busy && justAssisted(draft)
  const { scroller, resume } = useFollowEnd<HTMLDivElement>(40)

  function submit(): void {
    if (frozen || message.trim() === '') return
    send(store, message.trim())
    setMessage('')
    resume()
  }

  return (
    <>
      <div role="log" tabIndex={0} aria-label={t('assistant')} className={css.log} {...scroller}>
        {exchanges.length === 0 && (
          <Empty icon={Sparkles} title={t('assistant.empty')} hint={t('assistant.hint')} />
        )}
        {exchanges.map((exchange, index) => (
          <ExchangeView
            key={index}
            exchange={exchange}
            onUndo={canUndo && exchange === last ? () => moveInHistory(undo) : undefined}
          />
        ))}
      </div>
      <div className={css.composer}>
        <Problem error={cancel.error} />
        <TextArea
          aria-label={t('assistant.message')}
          placeholder={t('assistant.example')}
          data-own-undo={message === '' ? undefined : true}
          value={message}
          onChange={setMessage}
          onKeyDown={onEnter(submit)}
        />
        <Row>
          <Button
            small
            variant="ghost"
            disabled={busy || !last}
            onClick={() =>
              update(store, () => ({ exchanges: [], conversation: crypto.randomUUID() }))
            }
          >
            {t('assistant.new')}
          </Button>
          <Spacer />
          {busy ? (
            <Button
              icon={Square}
              disabled={!last?.task}
              onClick={() => cancel.mutate({ id: last?.task ?? '' })}
            >
              {t('stop')}
            </Button>
          ) : (
            <Button
              icon={ArrowUp}
              variant="primary"
              disabled={frozen || message.trim() === ''}
              onClick={submit}
            >
              {t('send')}
            </Button>
          )}
        </Row>
      </div>
    </>
  )
}
