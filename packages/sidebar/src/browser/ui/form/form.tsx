import { clsx } from 'clsx'
import { ChevronDown, Search } from 'lucide-react'
import {
  createContext,
  useContext,
  useId,
  type InputHTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
  type SelectHTMLAttributes,
  type TextareaHTMLAttributes,
} from 'react'
import { t } from '../texts.ts'
import css from './form.module.css'

/** What a field tells the control inside it. */
const FieldContext = createContext<{ id?: string; 'aria-describedby'?: string }>({})

interface FieldProps {
  label: string
  hint?: ReactNode
  optional?: boolean
  children: ReactNode
}

/** A label and a hint for the one control inside it. */
export function Field({ label, hint, optional, children }: FieldProps) {
  const id = useId()
  const hintId = hint ? `${id}-hint` : undefined
  return (
    <div className={css.field}>
      <div className={css.label}>
        <label htmlFor={id}>{label}</label>
        {optional && <span className={css.hint}>{t('optional')}</span>}
      </div>
      <FieldContext.Provider value={{ id, 'aria-describedby': hintId }}>
        {children}
      </FieldContext.Provider>
      {hint && (
        <p id={hintId} className={css.hint}>
          {hint}
        </p>
      )}
    </div>
  )
}

/** A label for several controls. */
export function FieldGroup({ label, hint, children }: Omit<FieldProps, 'optional'>) {
  return (
    <fieldset>
      <legend className={css.legend}>{label}</legend>
      <div className={css.field}>
        {children}
        {hint && <p className={css.hint}>{hint}</p>}
      </div>
    </fieldset>
  )
}

/** The controls give their value, not an event. `code` sets them in the fixed-width font. */
type Control<Native> = Omit<Native, 'value' | 'onChange'> & {
  value: string
  onChange: (value: string) => void
  code?: boolean
}

export function Input({
  onChange,
  code,
  ...props
}: Control<InputHTMLAttributes<HTMLInputElement>>) {
  return (
    <input
      autoComplete="off"
      spellCheck={!code}
      {...useContext(FieldContext)}
      {...props}
      className={clsx(css.control, code && css.code, props.className)}
      onChange={(event) => onChange(event.target.value)}
    />
  )
}

export function TextArea({
  onChange,
  code,
  rows = 3,
  ...props
}: Control<TextareaHTMLAttributes<HTMLTextAreaElement>>) {
  return (
    <textarea
      spellCheck={!code}
      {...useContext(FieldContext)}
      {...props}
      rows={rows}
      style={{ minHeight: rows * 22 + 10 }}
      className={clsx(css.control, css.area, code && css.code, props.className)}
      onChange={(event) => onChange(event.target.value)}
    />
  )
}

type Option<Value = string> = { value: Value; label: string }

export function labelled<Value>(values: Iterable<Value>, labelOf: (value: Value) => string) {
  return Array.from(values, (value): Option<Value> => ({ value, label: labelOf(value) }))
}

type SelectProps = Control<SelectHTMLAttributes<HTMLSelectElement>> & {
  /** A text is its own label. */
  options: (Option | string)[]
  /** The label of a first option, whose value is empty. */
  blank?: string | false
}

export function Select({ options, blank, onChange, code, className, ...props }: SelectProps) {
  const all = options.map((one) => (typeof one === 'string' ? { value: one, label: one } : one))
  return (
    <span className={clsx(css.select, className)}>
      <select
        {...useContext(FieldContext)}
        {...props}
        className={clsx(css.control, code && css.code)}
        onChange={(event) => onChange(event.target.value)}
      >
        {typeof blank === 'string' && <option value="">{blank}</option>}
        {all.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  )
}

/** Calls `submit` for Enter, but not for Shift+Enter or while a character is being composed. */
export const onEnter =
  (submit: (area: HTMLTextAreaElement) => void) => (event: KeyboardEvent<HTMLTextAreaElement>) => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
    event.preventDefault()
    submit(event.currentTarget)
  }

export function SearchInput({
  label,
  ...props
}: {
  label: string
  value: string
  onChange: (value: string) => void
}) {
  return (
    <span className={css.search}>
      <Search />
      <Input type="search" aria-label={label} placeholder={label} maxLength={500} {...props} />
    </span>
  )
}

interface ToggleProps {
  label: string
  checked: boolean
  onChange: (checked: boolean) => void
  disabled?: boolean
}

/** A checkbox, or with `group`, one radio button of that group. */
export function Choice({
  label,
  hint,
  group,
  onChange,
  ...props
}: ToggleProps & { hint?: string; group?: string }) {
  return (
    <label className={css.choice}>
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        {...props}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {label}
        {hint && <span className={css.hint}>{hint}</span>}
      </span>
    </label>
  )
}

/** For what takes effect at once. Its label is only a tooltip. */
export function Switch({ label, checked, onChange, disabled }: ToggleProps) {
  return (
    <button
      type="button"
      role="switch"
      aria-label={label}
      title={label}
      aria-checked={checked}
      disabled={disabled}
      className={css.switch}
      onClick={() => onChange(!checked)}
    />
  )
}

interface SegmentsProps<Value> {
  label: string
  value: Value
  options: Option<Value>[]
  onChange: (value: Value) => void
}

/** One of a few views. */
export function Segments<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentsProps<Value>) {
  return (
    <div role="group" aria-label={label} className={css.segments}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  )
}

/** A column of fields, which Enter submits. */
export function Form({
  onSubmit,
  onChange,
  children,
}: {
  onSubmit: () => void
  onChange?: () => void
  children: ReactNode
}) {
  return (
    <form
      className={css.form}
      onChange={onChange}
      onSubmit={(event) => {
        event.preventDefault()
        event.stopPropagation()
        onSubmit()
      }}
    >
      {children}
    </form>
  )
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={css.row}>{children}</div>
}
