import type { RemoteView } from '@dsh-errand/a2a-client'
import { useState } from 'react'
import { useAction } from '../../../api/hooks.ts'
import type { Output } from '../../../api/operations.ts'
import { hostText } from '../../../messages/translate.ts'
import { link } from '../../../route.ts'
import { Button, LinkButton } from '../../../ui/button.tsx'
import { Badge, Problem } from '../../../ui/feedback.tsx'
import { Form, Select, TextArea } from '../../../ui/form/form.tsx'
import { Card, Row, Spacer } from '../../../ui/layout.tsx'
import { Value } from '../../../ui/text/value.tsx'
import { t } from '../texts.ts'

function Reply({ reply: { state, text, status, data, task } }: { reply: Output<'remotes.send'> }) {
  return (
    <>
      {[text || hostText(status), ...data].map(
        (value, index) => value && <Value key={index} value={value} />,
      )}
      <Row>
        <Badge tone={state === 'completed' ? 'success' : 'warning'}>
          {t.find(`call.${state}`) ?? state}
        </Badge>
        {task && (
          <LinkButton small variant="ghost" href={link(['tasks', task])}>
            {t('console.task')}
          </LinkButton>
        )}
      </Row>
    </>
  )
}

/** Sends a remote one real message, in a conversation of its own. */
export function TestCall({ remote: { name, skills, state } }: { remote: RemoteView }) {
  const [message, setMessage] = useState('Hello')
  const [skill, setSkill] = useState('')
  const sending = useAction('remotes.send')
  const send = () =>
    sending.mutate({ remote: name, message, skill: skill || undefined, newConversation: true })
  return (
    <Card label={t('call')}>
      <Form onSubmit={send}>
        <TextArea
          required
          rows={1}
          aria-label={t('console.message')}
          value={message}
          onChange={setMessage}
        />
        <Row>
          <Select
            aria-label={t('skill')}
            value={skill}
            onChange={setSkill}
            blank={t('console.noSkill')}
            options={skills.flatMap(({ id, enabled }) => (enabled ? id : []))}
          />
          <Spacer />
          <Button type="submit" disabled={sending.isPending || state === 'disabled'}>
            {t(sending.isPending ? 'call.waiting' : 'call.send')}
          </Button>
        </Row>
      </Form>
      <Problem error={sending.error} />
      {sending.data && <Reply reply={sending.data} />}
    </Card>
  )
}
