import type { ReactNode } from 'react'
import { t } from '../texts.ts'
import { Field, Input } from './form.tsx'

interface Props {
  label: string
  hint?: string
  /** Whether one is saved already, so that none need be given. */
  saved: boolean
  optional?: boolean
  value: string
  onChange: (value: string) => void
  children?: ReactNode
}

/** Takes a secret's value, which the host keeps in DSH's credentials under a name of its own. */
export function SecretField({ label, hint, saved, optional, children, ...control }: Props) {
  const hints = [hint, t(saved ? 'secret.keep' : 'secret.kept')]
  return (
    <Field label={label} optional={optional} hint={hints.filter(Boolean).join(' ')}>
      <Input
        code
        type="password"
        autoComplete="new-password"
        required={!saved && !optional}
        {...control}
      />
      {children}
    </Field>
  )
}
