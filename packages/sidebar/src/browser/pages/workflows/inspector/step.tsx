import type { JsonObject } from '@dsh-errand/tasks'
import type { Step } from '@dsh-errand/workflow-graph'
import { Trash2 } from 'lucide-react'
import { useOperation } from '../../../api/hooks.ts'
import { fieldsOf, textOf } from '../../../json.ts'
import { IconButton } from '../../../ui/button.tsx'
import { Field, Select } from '../../../ui/form/form.tsx'
import { Section } from '../../../ui/layout.tsx'
import type { NamedChoice } from '../api.ts'
import { appearanceOf, inOrder } from '../canvas/kinds.ts'
import { useEditing } from '../draft/editing.ts'
import { t } from '../texts.ts'
import { useBind, useHint } from './binding.tsx'
import {
  ChoiceControl,
  NameInput,
  PickerControl,
  PlainControl,
  TextControl,
  type ControlProps,
} from './controls/controls.tsx'
import { OutputFields } from './controls/output-fields.tsx'
import { Fields, type CustomControls } from './fields.tsx'
import css from './inspector.module.css'
import { Routes, Targets } from './routes.tsx'
import { variantOf } from './schema.ts'

/** The settings that people look for first. Another executor shows its first, and those it requires. */
const USUAL: Record<string, string[]> = {
  agent: ['prompt', 'model', 'preset', 'skill', 'output'],
  shell: ['run', 'allowFailure'],
  human: ['choices', 'approvers'],
  a2a: ['message', 'skill'],
  workflow: ['id', 'inputs'],
}

/** These have a place of their own. */
const ELSEWHERE = new Set(['next', 'routes', 'onError'])
const FOR_ANY_STEP = ['name', 'description', 'maxVisits']

export const plain = (props: ControlProps) => <PlainControl {...props} />
export const tall = (props: ControlProps) => <TextControl {...props} tall />

function useCustomControls({ action }: Step): CustomControls {
  const { draft, view } = useEditing()
  const { preset, remote } = fieldsOf(action?.settings)
  const choices = useOperation(
    'workflows.choices',
    { cwd: draft.cwd, preset: textOf(preset) || undefined },
    { keepPrevious: true, follows: () => ({ topics: ['workflows', 'remotes'] }) },
  ).data
  const picker =
    (list: NamedChoice[] = []) =>
    (props: ControlProps) => <PickerControl {...props} choices={list} />
  const conversations = ['continue', ...(view?.workflow.steps.map(({ id }) => id) ?? [])]
  return {
    'agent.prompt': tall,
    'agent.instructions': tall,
    'agent.preset': picker(choices?.presets),
    'agent.model': picker(choices?.models),
    'agent.skill': picker(choices?.skills),
    'agent.output': (props) => <OutputFields {...props} />,
    'forge.body': tall,
    'a2a.message': tall,
    'a2a.remote': picker(choices?.remotes),
    'a2a.skill': picker(choices?.remotes.find(({ id }) => id === remote)?.skills),
    'workflow.id': picker(choices?.workflows.map((id) => ({ id, description: '' }))),
    'step.name': plain,
    'step.description': plain,
    'step.conversation': (props) => (
      <ChoiceControl {...props} options={conversations.map((id) => ({ value: id, label: id }))} />
    ),
  }
}

/** `schema` is that of any step. */
export function StepForm({ step, schema }: { step: Step; schema: JsonObject }) {
  const { executors, edit, select } = useEditing()
  const { id } = step
  const bind = useBind('steps', id)
  const custom = useCustomControls(step)
  const kind = step.action?.kind
  const executor = executors.find((other) => other.kind === kind)
  const variant =
    executor && variantOf(fieldsOf(executor.settings), fieldsOf(step.action?.settings))
  const kinds = [
    ...inOrder(executors).map((other) => other.kind),
    ...(executor || !kind ? [] : [kind]),
  ]
  const isAction = (key: string) => executors.some((other) => other.kind === key)
  const keys = Object.keys(fieldsOf(schema.properties)).filter(
    (key) => !ELSEWHERE.has(key) && !isAction(key),
  )

  function rename(to: string): boolean {
    const isRenamed = edit([{ op: 'rename_step', id, to }])
    if (isRenamed) select({ step: to })
    return isRenamed
  }

  function changeKind(to: string): void {
    edit([
      ...(kind === undefined ? [] : [{ op: 'unset' as const, path: ['steps', id, kind] }]),
      ...(to === '' ? [] : [{ op: 'set' as const, path: ['steps', id, to], value: {} }]),
    ])
  }

  return (
    <>
      <div className={css.fields}>
        <Field label={t('id')} hint={useHint(['steps', id], undefined, true)}>
          <div className={css.line}>
            <NameInput label={t('id')} name={id} onRename={rename} />
            <IconButton
              icon={Trash2}
              label={t('step.delete')}
              onClick={() => edit([{ op: 'remove_step', id }])}
            />
          </div>
        </Field>
        <Field label={t('action')} hint={useHint(['steps', id, kind ?? ''], undefined, true)}>
          <Select
            value={kind ?? ''}
            onChange={changeKind}
            options={[...kinds, undefined].map((one) => ({
              value: one ?? '',
              label: appearanceOf(one).name,
            }))}
          />
        </Field>
        {executor && (
          <Fields
            key={`${executor.kind} ${variant?.value}`}
            name={executor.kind}
            schema={fieldsOf(executor.settings)}
            custom={custom}
            keys={variant?.keys}
            usual={
              variant?.usual ??
              (Object.hasOwn(USUAL, executor.kind) ? USUAL[executor.kind] : undefined)
            }
            bind={(key) => bind(executor.kind, key)}
          />
        )}
      </div>
      <Section title={t('then')}>
        <div className={css.fields}>
          <Routes id={id} />
          {kind && <Targets {...bind('onError')} label={t('onError')} none={t('onError.none')} />}
        </div>
      </Section>
      <Section title={t('options')}>
        <div className={css.fields}>
          <Fields
            name="step"
            schema={schema}
            custom={custom}
            keys={keys.filter(
              (key) => kind ?? (FOR_ANY_STEP.includes(key) || bind(key).value !== undefined),
            )}
            usual={['name', 'retry', 'timeout']}
            bind={bind}
          />
        </div>
      </Section>
    </>
  )
}
