import type { Json, JsonObject } from '@dsh-errand/tasks'
import { useOperation } from '../api/hooks.ts'
import { fieldsOf, textOf } from '../json.ts'
import { Field, labelled, Select, TextArea } from '../ui/form/form.tsx'
import { filledInputs, InputFields } from './inputs.tsx'
import { JsonField } from './json-field.tsx'
import { StaleInputs } from './stale-inputs.tsx'
import { t } from './texts.ts'
import { useWorkflows, WorkflowField } from './workflow-field.tsx'

/** An action while it is edited. Settings that have no field here are kept as they are. */
export type ActionDraft = {
  kind: string
  settings: Json
  /** A workflow's inputs as they were saved. An empty one among them is meant, and stays. */
  savedInputs?: JsonObject
}

/** The action of a schedule or a skill: its one key that is not among its `own`. */
export function actionIn(definition: JsonObject, own: string[]): ActionDraft {
  const [kind = 'agent', settings = {}] =
    Object.entries(definition).find(([key]) => !own.includes(key)) ?? []
  return { kind, settings, savedInputs: fieldsOf(fieldsOf(settings).inputs) }
}

export function toAction({ kind, settings, savedInputs }: ActionDraft): JsonObject {
  if (kind !== 'workflow') return { [kind]: settings }
  const fields = fieldsOf(settings)
  // One expression may give all the inputs.
  if (typeof fields.inputs === 'string') return { workflow: fields }
  return { workflow: { ...fields, inputs: filledInputs(fieldsOf(fields.inputs), savedInputs) } }
}

/** A setting that is emptied is left out. One that was empty already is meant, and stays. */
function withChanges(settings: JsonObject, changes: JsonObject): JsonObject {
  const all = Object.entries({ ...settings, ...changes })
  return Object.fromEntries(all.filter(([key]) => changes[key] !== ''))
}

interface SettingsProps {
  settings: JsonObject
  change: (changes: JsonObject) => void
  cwd: string
  /** Whether a caller's message is the brief, so that a prompt or an input may be left out. */
  briefed?: boolean
  /** A schedule's `data`, which a workflow takes as inputs too. */
  data?: { values: JsonObject; onChange: (values: JsonObject) => void }
}

function WorkflowSettings({ settings, change, cwd, briefed, data }: SettingsProps) {
  const id = textOf(settings.id)
  const { workflows, inputs, declared } = useWorkflows(cwd, id)
  const given = {
    values: fieldsOf(settings.inputs),
    onChange: (values: JsonObject) => change({ inputs: values }),
  }
  return (
    <>
      <WorkflowField
        workflows={workflows}
        value={id}
        onChange={(next) => change({ id: next, inputs: {} })}
      />
      <StaleInputs key={id} inputs={declared} {...given} />
      {data && <StaleInputs key={`${id} data`} inputs={declared} {...data} />}
      <InputFields inputs={inputs} lenient={briefed || data !== undefined} {...given} />
    </>
  )
}

/** A setting that a brief can stand in for. */
function BriefField({
  name,
  settings,
  change,
  briefed,
}: SettingsProps & { name: 'message' | 'prompt' }) {
  return (
    <Field label={t(name)} optional={briefed}>
      <TextArea
        required={!briefed}
        value={textOf(settings[name])}
        onChange={(text) => change({ [name]: text })}
      />
    </Field>
  )
}

function RemoteSettings(props: SettingsProps) {
  const { settings, change } = props
  const remotes = useOperation('remotes.list', {}).data?.remotes ?? []
  return (
    <>
      <Field label={t('remote')}>
        <Select
          required
          value={textOf(settings.remote)}
          onChange={(remote) => change({ remote })}
          blank={t('choose')}
          options={remotes.map(({ name }) => name)}
        />
      </Field>
      <BriefField name="message" {...props} />
    </>
  )
}

const AgentSettings = (props: SettingsProps) => <BriefField name="prompt" {...props} />

function ShellSettings({ settings, change }: SettingsProps) {
  return (
    <Field label={t('run')}>
      <TextArea
        code
        required
        rows={1}
        value={textOf(settings.run)}
        onChange={(run) => change({ run })}
      />
    </Field>
  )
}

const FORMS = new Map([
  ['workflow', WorkflowSettings],
  ['agent', AgentSettings],
  ['shell', ShellSettings],
  ['a2a', RemoteSettings],
])

interface Props extends Pick<SettingsProps, 'cwd' | 'briefed' | 'data'> {
  action: ActionDraft
  onChange: (action: ActionDraft) => void
}

/** Picks an executor and takes its main settings. One that has no form here gets them as JSON. */
export function ActionFields({ action, onChange, ...context }: Props) {
  const { kind, settings } = action
  const executors = useOperation('executors.list', {}).data?.executors ?? []
  const fields = fieldsOf(settings)
  const kinds = new Set([...executors.map((executor) => executor.kind), kind])
  // The form has no place for a workflow that is named by its file, or for computed inputs.
  const Form =
    kind === 'workflow' && (fields.file || typeof fields.inputs === 'string')
      ? undefined
      : FORMS.get(kind)
  return (
    <>
      <Field label={t('action')}>
        <Select
          value={kind}
          onChange={(next) => onChange({ kind: next, settings: {} })}
          options={labelled(kinds, (one) => t.find(`kind.${one}`) ?? one)}
        />
      </Field>
      {Form ? (
        <Form
          {...context}
          settings={fields}
          change={(changes) => onChange({ ...action, settings: withChanges(fields, changes) })}
        />
      ) : (
        <JsonField
          key={kind}
          hint={Object.keys(
            Object(executors.find((executor) => executor.kind === kind)?.settings.properties),
          ).join(', ')}
          value={settings}
          onChange={(next) => onChange({ ...action, settings: next })}
        />
      )}
    </>
  )
}
