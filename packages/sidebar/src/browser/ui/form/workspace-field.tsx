import { useState } from 'react'
import { workspaces } from '../../host/workspaces.ts'
import { useStore } from '../../store.ts'
import { t } from '../texts.ts'
import { Field, Input, Select } from './form.tsx'

const OTHER = '?'

interface Props {
  /** An absolute path, or empty for none. */
  value: string
  onChange: (path: string) => void
  hint?: string
}

/** One of DSH's workspaces, or any folder by its path. */
export function WorkspaceField({ value, onChange, hint }: Props) {
  const known = useStore(workspaces)
  const [typing, setTyping] = useState(false)
  const other = typing || (value !== '' && !known.some(({ path }) => path === value))
  const options = known.map(({ path, title }) => ({ value: path, label: title }))
  const choose = (chosen: string) => {
    setTyping(chosen === OTHER)
    onChange(chosen === OTHER ? '' : chosen)
  }
  return (
    <Field label={t('workspace')} hint={hint ?? (other ? undefined : value)}>
      <Select
        value={other ? OTHER : value}
        onChange={choose}
        blank={t('workspace.none')}
        options={[...options, { value: OTHER, label: t('workspace.other') }]}
      />
      {other && (
        <Input
          code
          required
          id={undefined}
          aria-label={t('workspace.path')}
          placeholder={t('workspace.path')}
          value={value}
          onChange={(path) => {
            setTyping(true)
            onChange(path)
          }}
        />
      )}
    </Field>
  )
}
