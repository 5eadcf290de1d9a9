import { useState } from 'react'
import { fieldsOf, itemsIn, textOf } from '../../../json.ts'
import { Button } from '../../../ui/button.tsx'
import { Field, Input, labelled, Select } from '../../../ui/form/form.tsx'
import { SecretField } from '../../../ui/form/secret-field.tsx'
import { Muted, Row } from '../../../ui/layout.tsx'
import { Code } from '../../../ui/text/code.tsx'
import { sendersOf, type ScheduleDraft } from '../draft.ts'
import { t } from '../texts.ts'

const SENDERS = ['writers', 'anyone', 'some'] as const

interface SecretProps {
  saved: boolean
  value: string
  onChange: (secret: string) => void
}

/** Takes the secret that the sender has, or makes one to give it. */
export function WebhookSecret(props: SecretProps) {
  const [made, setMade] = useState<string>()
  const make = () => {
    const bytes = crypto.getRandomValues(new Uint8Array(24))
    const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
    setMade(secret)
    props.onChange(secret)
  }
  return (
    <SecretField label={t('secret')} hint={t('secret.hint')} {...props}>
      <Row>
        <Button small onClick={make}>
          {t('secret.make')}
        </Button>
      </Row>
      {made === props.value && (
        <>
          <Code text={props.value} label={t('secret.copy')} />
          <Muted>{t('secret.once')}</Muted>
        </>
      )}
    </SecretField>
  )
}

function LoginsField({
  logins,
  onChange,
}: {
  logins: string[]
  onChange: (logins: string[]) => void
}) {
  const [text, setText] = useState(logins.join(', '))
  const type = (typed: string) => {
    setText(typed)
    onChange(itemsIn(typed))
  }
  return (
    <Field label={t('logins')} hint={t('logins.hint')}>
      <Input code required value={text} onChange={type} />
    </Field>
  )
}

export function WebhookFields({
  draft,
  onChange,
}: {
  draft: ScheduleDraft
  onChange: (draft: ScheduleDraft) => void
}) {
  const { timings, fields } = draft
  const webhook = fieldsOf(fields.webhook)
  const set = (key: string, value: string | string[]) =>
    onChange({ ...draft, fields: { ...fields, webhook: { ...webhook, [key]: value } } })
  return (
    <>
      <Field label={t('webhook')} optional hint={t('webhook.hint')}>
        <Input
          code
          value={timings.webhook}
          onChange={(events) => onChange({ ...draft, timings: { ...timings, webhook: events } })}
        />
      </Field>
      <Field label={t('condition')} optional hint={t('condition.hint')}>
        <Input code value={textOf(webhook.if)} onChange={(condition) => set('if', condition)} />
      </Field>
      <Field label={t('from')} hint={t('from.hint')}>
        <Select
          value={Array.isArray(webhook.from) ? 'some' : textOf(webhook.from ?? 'writers')}
          onChange={(from) => set('from', from === 'some' ? [] : from)}
          options={labelled(SENDERS, (one) => t(`from.${one}`))}
        />
      </Field>
      {Array.isArray(webhook.from) && (
        <LoginsField logins={sendersOf(webhook.from)} onChange={(logins) => set('from', logins)} />
      )}
    </>
  )
}
