import type { Json, JsonObject } from '@dsh-errand/tasks'
import type { Input as Declared } from '@dsh-errand/workflow-graph'
import { useId } from 'react'
import { isEqual, textOf, withoutBlanks } from '../json.ts'
import { Field, Input, labelled, Select, TextArea } from '../ui/form/form.tsx'
import { t } from './texts.ts'

interface InputProps {
  input: Declared
  value: Json | undefined
  onChange: (value: Json) => void
  /** The names of the attachments. */
  files: string[]
  /** Whether another source, such as a caller, may still give the value. */
  lenient?: boolean
}

const linesOf = (value: Json | undefined) =>
  Array.isArray(value) ? value.map(textOf).join('\n') : textOf(value)

/** Values stay text as they are typed: the host reads each by its input's type, and says what is wrong. */
function Control({ input, value, onChange, files, lenient }: InputProps) {
  const suggestions = useId()
  const { type, choices = type === 'boolean' ? ['true', 'false'] : undefined } = input
  const shared = { required: input.required && !lenient, value: textOf(value), onChange }
  const named = (choice: string) => (type === 'boolean' ? (t.find(choice) ?? choice) : choice)
  if (choices) {
    const fallback = textOf(input.default)
    const blank = fallback
      ? t('default', { value: named(fallback) })
      : t(shared.required ? 'choose' : 'unset')
    return <Select {...shared} blank={blank} options={labelled(choices, named)} />
  }
  const placeholder = linesOf(input.default)
  if (type === 'list' || type === 'files') {
    return (
      <TextArea
        {...shared}
        rows={2}
        placeholder={placeholder}
        value={linesOf(value)}
        onChange={(text) => onChange(text && text.split('\n'))}
      />
    )
  }
  if (type === 'text' || type === 'json')
    return <TextArea {...shared} rows={1} code={type === 'json'} placeholder={placeholder} />
  if (type === 'number') return <Input {...shared} inputMode="decimal" placeholder={placeholder} />
  return (
    <>
      <Input {...shared} list={suggestions} placeholder={placeholder} />
      <datalist id={suggestions}>
        {files.map((file) => (
          <option key={file} value={file} />
        ))}
      </datalist>
    </>
  )
}

/** What was typed, without empty fields and empty lines. What is still as it was `saved` stays so. */
export function filledInputs(values: JsonObject, saved: JsonObject = {}): JsonObject {
  const tidy = (value: Json | undefined) =>
    Array.isArray(value) ? value.filter((item) => textOf(item).trim() !== '') : value
  const all = Object.entries(values)
  return {
    ...withoutBlanks(Object.fromEntries(all.map(([name, value]) => [name, tidy(value)]))),
    ...Object.fromEntries(all.filter(([name, value]) => isEqual(value, saved[name]))),
  }
}

interface Props extends Pick<InputProps, 'lenient'> {
  inputs: Record<string, Declared>
  values: JsonObject
  onChange: (values: JsonObject) => void
  files?: string[]
}

/** A field for each input that a workflow declares. */
export function InputFields({ inputs, values, onChange, files = [], lenient }: Props) {
  return Object.entries(inputs).map(([name, input]) => {
    const { type, description } = input
    const hints = [
      description,
      type.startsWith('file') && t('file'),
      (type === 'list' || type === 'files') && t('list'),
    ]
    return (
      <Field
        key={name}
        label={name}
        optional={!input.required}
        hint={hints.filter(Boolean).join(' ')}
      >
        <Control
          {...{ input, files, lenient }}
          value={values[name]}
          onChange={(value) => onChange({ ...values, [name]: value })}
        />
      </Field>
    )
  })
}
