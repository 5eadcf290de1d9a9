import type { ScheduleDefinition, Schedule } from '@dsh-errand/scheduler'
import type { Json } from '@dsh-errand/tasks'
import { useState } from 'react'
import { AccessField } from '../../actions/access-field.tsx'
import { ActionFields } from '../../actions/action-fields.tsx'
import { call } from '../../api/call.ts'
import { workspaces } from '../../host/workspaces.ts'
import { fieldsOf, textOf } from '../../json.ts'
import { link, navigate } from '../../route.ts'
import { FormDialog } from '../../ui/dialog/dialog.tsx'
import { Disclosure } from '../../ui/disclosure.tsx'
import { useEdit } from '../../ui/form/edit.ts'
import { Field, FieldRow, Input, labelled, Select, TextArea } from '../../ui/form/form.tsx'
import { WorkspaceField } from '../../ui/form/workspace-field.tsx'
import { accessOf, definitionOf, draftOf, withAccess, type TriggerKind } from './draft.ts'
import { t } from './texts.ts'
import { TimingFields } from './timing.tsx'
import { WebhookSecret } from './webhook/fields.tsx'

/** The first choice of each is the scheduler's default, unless `defaultOf` gives another. */
const RULES = [
  ['overlap', ['skip', 'queue', 'replace', 'allow']],
  ['missed', ['latest', 'skip', 'all']],
  ['approvals', ['refuse', 'ask']],
] as const

const defaultOf = (rule: string, trigger: TriggerKind) =>
  rule === 'overlap' && trigger === 'webhook' ? 'queue' : undefined

function blank(): ScheduleDefinition {
  return { zone: Intl.DateTimeFormat().resolvedOptions().timeZone, cwd: workspaces.get()[0]?.path }
}

const savedOf = ({ definition, version }: Schedule) => ({
  definition: fieldsOf(definition),
  version,
})

/** Edits a schedule, or without one, makes one. */
export function ScheduleForm({ schedule, onClose }: { schedule?: Schedule; onClose: () => void }) {
  const [id, setId] = useState(schedule?.id ?? '')
  const [typedSecret, setSecret] = useState('')
  const { draft, setDraft, edit, version, dialog } = useEdit({
    saved: schedule ? savedOf(schedule) : { definition: blank() },
    draftOf,
    definitionOf,
    save(send, { definition, ...update }) {
      const named = {
        id: id.trim(),
        secret: ('webhook' in definition && typedSecret.trim()) || undefined,
      }
      return schedule
        ? send('schedules.update', { ...named, ...update })
        : send('schedules.create', { ...named, definition })
    },
    reread: async () => savedOf((await call('schedules.get', { id })).schedule),
    onSaved(saved) {
      onClose()
      if (!schedule) navigate(link(['schedules', saved.schedule.id]))
    },
  })
  const set = (key: string, value: Json) =>
    setDraft((now) => ({ ...now, fields: { ...now.fields, [key]: value } }))
  const field = (key: string) => ({
    value: textOf(draft.fields[key]),
    onChange: (text: string) => set(key, text),
  })
  const access = accessOf(draft)
  const { data, webhook } = draft.fields
  return (
    <FormDialog
      wide
      title={t(schedule ? 'editing' : 'new')}
      submit={t(schedule ? 'save' : 'create')}
      {...dialog}
      changed={dialog.changed || typedSecret !== ''}
      onClose={onClose}
    >
      <FieldRow>
        <Field label={t('id')} hint={t('id.hint')}>
          <Input required disabled={Boolean(schedule)} value={id} onChange={setId} />
        </Field>
        <Field label={t('description')} optional>
          <Input {...field('description')} />
        </Field>
      </FieldRow>
      <TimingFields
        key={`timing ${version}`}
        id={schedule?.id}
        draft={draft}
        onChange={setDraft}
        secret={
          <WebhookSecret
            saved={Boolean(fieldsOf(webhook).secretEnv)}
            value={typedSecret}
            onChange={setSecret}
          />
        }
      />
      <WorkspaceField {...field('cwd')} />
      <ActionFields
        key={version}
        cwd={field('cwd').value}
        data={
          data === undefined
            ? undefined
            : { values: fieldsOf(data), onChange: (values) => set('data', values) }
        }
        briefed={Boolean(draft.fields.brief)}
        action={draft.action}
        onChange={(action) => edit({ action })}
      />
      {(draft.action.kind === 'workflow' || draft.fields.brief !== undefined) && (
        <Field label={t('brief')} optional>
          <TextArea rows={2} {...field('brief')} />
        </Field>
      )}
      {access && (
        <AccessField
          hint={t(draft.action.kind === 'workflow' ? 'access.workflow' : 'access.agent')}
          value={access}
          onChange={(next) => setDraft(withAccess(draft, next))}
        />
      )}
      <Disclosure title={t('rules')}>
        <FieldRow>
          {RULES.map(([rule, choices]) => (
            <Field key={rule} label={t(rule)}>
              <Select
                {...field(rule)}
                value={field(rule).value || defaultOf(rule, draft.trigger) || choices[0]}
                options={labelled(choices, (one) => t.find(`${rule}.${one}`) ?? one)}
              />
            </Field>
          ))}
        </FieldRow>
        <Field label={t('group')} optional hint={t('group.hint')}>
          <Input code {...field('group')} />
        </Field>
      </Disclosure>
    </FormDialog>
  )
}
