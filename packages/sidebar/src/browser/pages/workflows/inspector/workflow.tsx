import type { JsonObject } from '@dsh-errand/tasks'
import type { Workflow } from '@dsh-errand/workflow-graph'
import { X } from 'lucide-react'
import { fieldsOf, listOf } from '../../../json.ts'
import { IconButton } from '../../../ui/button.tsx'
import { Choice } from '../../../ui/form/form.tsx'
import { Section } from '../../../ui/layout.tsx'
import { freeName } from '../canvas/palette.tsx'
import { useEditing } from '../draft/editing.ts'
import { t } from '../texts.ts'
import { useBind } from './binding.tsx'
import { ChoiceControl, NameInput, type ControlProps } from './controls/controls.tsx'
import { AddButton, Fields, partOf, type CustomControls } from './fields.tsx'
import css from './inspector.module.css'
import { Targets } from './routes.tsx'
import { withoutNull } from './schema.ts'
import { plain } from './step.tsx'

/** These have a place of their own, or are not for people to set. */
const ELSEWHERE = new Set(['$schema', 'version', 'name', 'description', 'inputs', 'start', 'steps'])

function Inputs({ schema }: { schema: JsonObject }) {
  const { edit } = useEditing()
  const bind = useBind('inputs')
  const names = Object.keys(fieldsOf(bind().value))
  return (
    <div className={css.fields}>
      {names.map((name, index) => (
        <div key={index} role="group" aria-label={name} className={css.entry}>
          <div className={css.line}>
            <NameInput
              label={t('input.name')}
              name={name}
              onRename={(to) => edit([{ op: 'rename_input', name, to }])}
            />
            <IconButton
              icon={X}
              label={t('remove', { name })}
              onClick={() => partOf(bind(), name).set(undefined)}
            />
          </div>
          <Fields
            name="input"
            schema={schema}
            custom={{ 'input.description': plain }}
            usual={['type', 'default']}
            bind={(key) => bind(name, key)}
          />
        </div>
      ))}
      <AddButton
        label={t('addInput')}
        onClick={() => bind(freeName('input', names)).set({ type: 'text' })}
      />
    </div>
  )
}

/** `true`, or with settings a map of them. */
function Checkout({ schema, ...props }: ControlProps & { schema: JsonObject }) {
  const settings = { ...props, set: (value: ControlProps['value'] = true) => props.set(value) }
  return (
    <>
      <Choice
        label={t('checkout')}
        checked={Boolean(props.value)}
        onChange={(on) => props.set(on || undefined)}
      />
      {props.value && (
        <div className={css.group}>
          <Fields
            name="file.checkout"
            schema={fieldsOf(listOf(schema.anyOf).at(-1))}
            custom={{}}
            bind={(key) => partOf(settings, key)}
          />
        </div>
      )}
    </>
  )
}

/** `schema` is that of a file. */
export function WorkflowForm({ workflow, schema }: { workflow: Workflow; schema: JsonObject }) {
  const bind = useBind()
  const properties = fieldsOf(schema.properties)
  const steps = workflow.steps.map(({ id }) => ({ value: id, label: id }))
  const custom: CustomControls = {
    'file.name': plain,
    'file.finally': (props) => <ChoiceControl {...props} options={steps} />,
    'file.checkout': (props) => <Checkout {...props} schema={fieldsOf(properties.checkout)} />,
  }
  const shared = { name: 'file', schema, custom, bind }
  const about = ['name', 'description']
  return (
    <>
      <div className={css.fields}>
        <Fields {...shared} keys={about} usual={about} />
      </div>
      <Section title={t('inputs')}>
        <Inputs schema={withoutNull(fieldsOf(properties.inputs).additionalProperties)} />
      </Section>
      <Section title={t('options')}>
        <div className={css.fields}>
          <Targets {...bind('start')} label={t('start')} none={t('start.none')} />
          <Fields
            {...shared}
            keys={Object.keys(properties).filter((key) => !ELSEWHERE.has(key))}
            usual={['output']}
          />
        </div>
      </Section>
    </>
  )
}
