import type { EndpointView } from '@dsh-errand/endpoints'
import { Fragment, useState } from 'react'
import { InputFields } from '../../../actions/inputs.tsx'
import { useAction, useOperation } from '../../../api/hooks.ts'
import type { Output } from '../../../api/operations.ts'
import { textOf } from '../../../json.ts'
import { link } from '../../../route.ts'
import { Button, LinkButton } from '../../../ui/button.tsx'
import { Notice, Problem } from '../../../ui/feedback.tsx'
import { Field, FieldRow, Form, onEnter, Select, TextArea } from '../../../ui/form/form.tsx'
import { Card, Muted, Row, Spacer } from '../../../ui/layout.tsx'
import { StatusBadge, statusOf } from '../../../ui/status.tsx'
import { Value } from '../../../ui/text/value.tsx'
import { Questions } from '../../inbox/question.tsx'
import { useLog, useTask } from '../../task/queries.ts'
import css from '../agents.module.css'
import { t } from '../texts.ts'
import { inputsOf, requestOf, type RequestDraft } from './request.ts'

type ConsoleExchange = { sent: string; reply: Output<'endpoints.test'> }

/** The task that a message started, live. Its questions are answered in place. */
function Reply({ id }: { id: string }) {
  const detail = useTask(id).data
  const streamed = useLog(id).data?.text
  if (!detail) return null
  const { task, questions } = detail
  const answer = task.output ?? streamed
  return (
    <>
      {answer !== undefined && answer !== '' && <Value value={answer} />}
      <Questions questions={questions} sourceOf={() => []} />
      <Problem error={task.error} />
      <Row>
        <StatusBadge status={statusOf(task)} />
        <LinkButton small variant="ghost" href={link(['tasks', id])}>
          {t('console.task')}
        </LinkButton>
      </Row>
    </>
  )
}

function LimitsField({ value, onChange }: { value: string; onChange: (peer: string) => void }) {
  const peers = useOperation('peers.list', {}).data?.peers.filter((peer) => peer.definition?.limits)
  if (!peers?.length) return null
  return (
    <Field label={t('console.limits')}>
      <Select
        value={value}
        onChange={onChange}
        blank={t('console.limits.own')}
        options={peers.map(({ id }) => id)}
      />
    </Field>
  )
}

interface Props {
  endpoint: EndpointView
  draft: RequestDraft
  edit: (changes: Partial<RequestDraft>) => void
}

/** A conversation with an endpoint, as a peer would have it. */
export function TestConsole({ endpoint, draft, edit }: Props) {
  const [exchanges, setExchanges] = useState<ConsoleExchange[]>([])
  const [limitsOf, setLimitsOf] = useState('')
  const test = useAction('endpoints.test')
  const request = requestOf(endpoint, draft)
  const { enabled } = endpoint.definition
  const hasContent = request.text.trim() !== '' || request.data !== undefined
  const ready = enabled && hasContent && !test.isPending
  const send = () => {
    const { contextId } = exchanges.at(-1)?.reply ?? {}
    const onSuccess = (reply: ConsoleExchange['reply']) => {
      const sent = [request.text, textOf(request.data)].filter(Boolean).join('\n')
      setExchanges([...exchanges, { sent, reply }])
      edit({ text: '' })
    }
    const options = { contextId, limitsOf: limitsOf || undefined, returnImmediately: true }
    test.mutate({ id: endpoint.id, ...request, ...options }, { onSuccess })
  }
  return (
    <Card label={t('console')}>
      {exchanges.length === 0 && <Muted>{t('console.hint')}</Muted>}
      {!enabled && <Notice tone="warning">{t('console.off')}</Notice>}
      {exchanges.map(({ sent, reply }, index) => (
        <Fragment key={index}>
          <p className={css.sent}>{sent}</p>
          {reply.taskId ? <Reply id={reply.taskId} /> : <Value value={reply.text} />}
        </Fragment>
      ))}
      <Form onSubmit={send}>
        <FieldRow>
          <Field label={t('skill')}>
            <Select
              value={draft.skill}
              onChange={(skill) => edit({ skill, inputs: {} })}
              blank={t('console.noSkill')}
              options={endpoint.skills.map(({ id }) => id)}
            />
          </Field>
          <LimitsField value={limitsOf} onChange={setLimitsOf} />
        </FieldRow>
        <InputFields
          inputs={inputsOf(endpoint, draft.skill)}
          values={draft.inputs}
          onChange={(inputs) => edit({ inputs })}
        />
        <TextArea
          rows={2}
          aria-label={t('console.message')}
          placeholder={t('console.message')}
          value={draft.text}
          onChange={(text) => edit({ text })}
          onKeyDown={onEnter(({ form }) => ready && form?.requestSubmit())}
        />
        <Row>
          <Spacer />
          {exchanges.length > 0 && (
            <Button variant="ghost" onClick={() => setExchanges([])}>
              {t('console.new')}
            </Button>
          )}
          <Button type="submit" variant="primary" disabled={!ready}>
            {t('console.send')}
          </Button>
        </Row>
        <Problem error={test.error} />
      </Form>
    </Card>
  )
}
