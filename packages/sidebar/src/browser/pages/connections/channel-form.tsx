import type { ChannelView } from '@dsh-errand/notify'
import type { JsonObject } from '@dsh-errand/tasks'
import { useState } from 'react'
import { call } from '../../api/call.ts'
import { textOf, withoutBlanks } from '../../json.ts'
import { language } from '../../language.ts'
import { FormDialog } from '../../ui/dialog/dialog.tsx'
import { useEdit } from '../../ui/form/edit.ts'
import {
  Choice,
  Field,
  FieldGroup,
  FieldRow,
  Input,
  labelled,
  Select,
} from '../../ui/form/form.tsx'
import { SecretField } from '../../ui/form/secret-field.tsx'
import { t } from './texts.ts'

const FORMATS = ['slack', 'feishu', 'dingtalk', 'json'] as const
const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '中文' },
]
const EVENTS = ['input-required', 'failed', 'completed', 'canceled'] as const

export function eventsOf({
  events = ['input-required', 'failed', 'completed'],
}: JsonObject): string[] {
  return [events].flat().map(textOf)
}

function draftOf(settings: JsonObject) {
  return {
    format: textOf(settings.format),
    language: textOf(settings.language ?? 'en'),
    events: eventsOf(settings),
    answerLinks: settings.answerLinks !== false,
    recipient: textOf(settings.recipient),
    secretEnv: textOf(settings.secretEnv),
  }
}

/** Slack takes no signature, so a channel that moves there gives up its secret. */
const settingsOf = (draft: ReturnType<typeof draftOf>): JsonObject =>
  withoutBlanks({
    ...draft,
    recipient: draft.recipient.trim(),
    ...(draft.format === 'slack' && { secretEnv: '' }),
  })

const savedOf = (channel: ChannelView | undefined) => ({
  definition: channel?.settings ?? { format: 'slack', language: language.get() },
  version: channel?.version,
})

interface Props {
  channel?: ChannelView
  onSaved?: () => void
  onClose: () => void
}

/** Edits a channel, or without one, makes one. */
export function ChannelForm({ channel, onSaved, onClose }: Props) {
  const [name, setName] = useState(channel?.name ?? '')
  const [url, setUrl] = useState('')
  const [secret, setSecret] = useState('')
  const { draft, edit, bind, dialog } = useEdit({
    saved: savedOf(channel),
    draftOf,
    definitionOf: settingsOf,
    save(send, { definition: settings, ...update }) {
      const named = {
        name: name.trim(),
        url: url.trim() || undefined,
        secret: (settings.format !== 'slack' && secret.trim()) || undefined,
      }
      return channel
        ? send('notify.update', { ...named, ...update })
        : send('notify.create', { ...named, settings })
    },
    reread: async () =>
      savedOf((await call('notify.channels', {})).channels.find((one) => one.name === name)),
    onSaved() {
      onSaved?.()
      onClose()
    },
  })
  const { format, events } = draft
  return (
    <FormDialog
      title={channel ? t('editing', { name }) : t('channel.new')}
      submit={t(channel ? 'save' : 'create')}
      {...dialog}
      onClose={onClose}
    >
      <FieldRow>
        <Field label={t('name')}>
          <Input required disabled={Boolean(channel)} value={name} onChange={setName} />
        </Field>
        <Field label={t('format')}>
          <Select {...bind('format')} options={labelled(FORMATS, (one) => t(`format.${one}`))} />
        </Field>
      </FieldRow>
      <SecretField
        label={t('channel.url')}
        saved={Boolean(channel)}
        value={url}
        onChange={setUrl}
      />
      {format !== 'slack' && (
        <SecretField
          optional
          label={t('channel.secret')}
          saved={draft.secretEnv !== ''}
          value={secret}
          onChange={setSecret}
        />
      )}
      <FieldGroup label={t('events')}>
        {EVENTS.map((event) => (
          <Choice
            key={event}
            label={t(`event.${event}`)}
            checked={events.includes(event)}
            onChange={(on) =>
              edit({ events: on ? [...events, event] : events.filter((other) => other !== event) })
            }
          />
        ))}
      </FieldGroup>
      <Choice
        label={t('answerLinks')}
        hint={t('answerLinks.hint')}
        checked={draft.answerLinks}
        onChange={(answerLinks) => edit({ answerLinks })}
      />
      <FieldRow>
        <Field label={t('recipient')} optional hint={t('recipient.hint')}>
          <Input {...bind('recipient')} />
        </Field>
        <Field label={t('language')}>
          <Select {...bind('language')} options={LANGUAGES} />
        </Field>
      </FieldRow>
    </FormDialog>
  )
}
