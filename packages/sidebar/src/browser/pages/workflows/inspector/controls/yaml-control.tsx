import type { Json } from '@dsh-errand/tasks'
import { Braces } from 'lucide-react'
import { useRef } from 'react'
import { parse, stringify } from 'yaml'
import { textOf } from '../../../../json.ts'
import { IconButton } from '../../../../ui/button.tsx'
import { CodeBox } from '../../code/code-box.tsx'
import code from '../../code/code.module.css'
import { useExpressions, yamlSyntax } from '../../code/extensions.ts'
import { useEditing } from '../../draft/editing.ts'
import { useUnapplied } from '../../draft/unapplied.ts'
import { yamlFaultText } from '../../problem-text.ts'
import { t } from '../../texts.ts'
import type { FieldBinding } from '../binding.tsx'
import css from '../inspector.module.css'
import { useTyped } from './typed.ts'

/** Texts that could not be applied, by field, for when their form is opened again. */
const faults = new Map<string, { text: string; message: string; value: string }>()

/** Text that is not YAML is not applied at all: not even as much of it as was YAML a key earlier. */
export function YamlControl({ path, label, value, set }: FieldBinding & { label: string }) {
  const { draft, frozen, refuse } = useEditing()
  const field = JSON.stringify([draft.key, path])
  const fault = faults.get(field)?.value === textOf(value) ? faults.get(field) : undefined
  const [valid, note] = useTyped(value, () =>
    value === undefined ? '' : stringify(value, { lineWidth: 0 }).trimEnd(),
  )
  const text = fault?.text ?? valid
  const typing = useRef<{ before: Json | undefined; text: string }>()
  const expressions = useExpressions(() => path)

  function onChange(typed: string): void {
    const before = typing.current?.text === text ? typing.current.before : value
    typing.current = { before, text: typed }
    let next = before
    try {
      next = JSON.parse(JSON.stringify(parse(typed, { logLevel: 'error' }))) ?? undefined
      faults.delete(field)
    } catch (error) {
      faults.set(field, { text: typed, message: yamlFaultText(error), value: textOf(before) })
    }
    note(typed, next)
    set(next)
  }

  function refuseToSave(): boolean {
    refuse(t('yaml.unsaved', { label }))
    return false
  }
  useUnapplied(fault && refuseToSave)

  return (
    <div className={css.column} onBlur={() => (typing.current = undefined)}>
      <CodeBox
        label={label}
        className={code.field}
        value={text}
        readOnly={frozen}
        onChange={onChange}
        extensions={() => [yamlSyntax(), expressions()]}
      />
      {fault && (
        <span data-tone="danger" className={css.problem}>
          {t('yaml.fault', { message: fault.message })}
        </span>
      )}
    </div>
  )
}

/** Switches a setting between its own control and YAML. */
export function YamlToggle(props: {
  isOn: boolean
  disabled: boolean
  onChange: (isOn: boolean) => void
}) {
  const { isOn, disabled, onChange } = props
  const toggle = () => onChange(!isOn)
  return (
    <IconButton
      icon={Braces}
      label={t('yaml')}
      aria-pressed={isOn}
      disabled={disabled}
      onClick={toggle}
    />
  )
}
