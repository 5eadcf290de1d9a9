/** The controls for single values. */
import { EditorView } from '@codemirror/view'
import { head } from '@dsh-errand/plugin-kit'
import type { Json } from '@dsh-errand/tasks'
import { Pencil } from 'lucide-react'
import { useState } from 'react'
import { textOf } from '../../../../json.ts'
import { IconButton } from '../../../../ui/button.tsx'
import { Input, Select } from '../../../../ui/form/form.tsx'
import type { NamedChoice } from '../../api.ts'
import { CodeBox } from '../../code/code-box.tsx'
import code from '../../code/code.module.css'
import { useExpressions } from '../../code/extensions.ts'
import { useEditing } from '../../draft/editing.ts'
import { useUnapplied } from '../../draft/unapplied.ts'
import { t } from '../../texts.ts'
import type { FieldBinding } from '../binding.tsx'
import css from '../inspector.module.css'
import { useTyped } from './typed.ts'
import { YamlControl, YamlToggle } from './yaml-control.tsx'

export type ControlProps = FieldBinding & { label: string }

/** Text that may hold expressions. */
export function TextControl({ path, label, value, set, tall }: ControlProps & { tall?: boolean }) {
  const expressions = useExpressions(() => path)
  return (
    <CodeBox
      label={label}
      className={tall ? code.prose : code.field}
      value={textOf(value)}
      readOnly={useEditing().frozen}
      onChange={(text) => set(text === '' ? undefined : text)}
      extensions={() => [EditorView.lineWrapping, expressions()]}
    />
  )
}

export function PlainControl({ label, value, set }: ControlProps) {
  return (
    <Input aria-label={label} value={textOf(value)} onChange={(text) => set(text || undefined)} />
  )
}

/** What is not a number is kept as text: it may be an expression, and the checker judges it. */
export function NumberControl({ label, value, set }: ControlProps) {
  const [text, note] = useTyped(value, () => textOf(value))
  function onChange(typed: string): void {
    const next = /^\s*-?\d{1,15}(?:\.\d*)?\s*$/u.test(typed) ? Number(typed) : typed || undefined
    note(typed, next)
    set(next)
  }
  return <Input aria-label={label} inputMode="decimal" value={text} onChange={onChange} />
}

/** For a setting that takes any value: text, unless it is or is to be something else. */
export function AnyControl(props: ControlProps) {
  const isText = typeof (props.value ?? '') === 'string'
  const [asYaml, setAsYaml] = useState(!isText)
  // YAML that is half typed may read as text, which must not take the box away.
  if (!isText && !asYaml) setAsYaml(true)
  return (
    <div className={css.line}>
      {asYaml ? <YamlControl {...props} /> : <TextControl {...props} />}
      <YamlToggle isOn={asYaml} disabled={!isText} onChange={setAsYaml} />
    </div>
  )
}

export type JsonOption = { value: Json; label: string }

/** A value that is not among the options is offered too, so that opening a file changes nothing. */
export function ChoiceControl({
  label,
  value,
  set,
  options,
}: ControlProps & { options: JsonOption[] }) {
  const isKnown = value === undefined || options.some((option) => option.value === value)
  const all = isKnown ? options : [...options, { value, label: textOf(value) }]
  const choose = (key: string) => set(key === '' ? undefined : JSON.parse(key))
  return (
    <Select
      aria-label={label}
      value={JSON.stringify(value) ?? ''}
      onChange={choose}
      blank={t('unset')}
      options={all.map((option) => ({ ...option, value: JSON.stringify(option.value) }))}
    />
  )
}

/** One of the names that the host knows, or any other name or expression, typed. */
export function PickerControl({ choices, ...props }: ControlProps & { choices: NamedChoice[] }) {
  const [typing, setTyping] = useState(false)
  const options = choices.map(({ id, description }) => ({
    value: id,
    label: description && description !== id ? `${id} · ${head(description, 60)}` : id,
  }))
  return (
    <div className={css.line}>
      {typing ? <TextControl {...props} /> : <ChoiceControl {...props} options={options} />}
      <IconButton
        icon={Pencil}
        label={t('typeIt')}
        aria-pressed={typing}
        onClick={() => setTyping(!typing)}
      />
    </div>
  )
}

/**
 * A name that others refer to, so it changes only once the typing is done. `onRename` gives whether
 * it could, and a name that is refused stays to be mended.
 */
export function NameInput(props: {
  label: string
  name: string
  onRename: (to: string) => boolean
}) {
  const { label, name, onRename } = props
  const [typed, setTyped] = useState<string>()
  const isChanged = typed !== undefined && typed.trim() !== name
  function finish(): boolean {
    if (isChanged && !onRename(typed.trim())) return false
    setTyped(undefined)
    return true
  }
  useUnapplied(isChanged ? finish : undefined)
  return (
    <Input
      code
      aria-label={label}
      value={typed ?? name}
      data-own-undo={typed === undefined ? undefined : true}
      onChange={setTyped}
      onBlur={finish}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !nativeEvent.isComposing) finish()
        if (key === 'Escape') setTyped(undefined)
      }}
    />
  )
}

/** Gives the check for a new key of a map, which says why it refuses one. */
export function useFreeKey(taken: string[]): (key: string) => boolean {
  const { refuse } = useEditing()
  return (key) => {
    const isFree = key !== '' && !taken.includes(key)
    if (!isFree) refuse(key === '' ? t('name.empty') : t('name.taken', { name: key }))
    return isFree
  }
}
