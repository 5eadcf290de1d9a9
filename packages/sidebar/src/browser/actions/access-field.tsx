import { Choice, FieldGroup } from '../ui/form/form.tsx'
import { t } from './texts.ts'

export const LEVELS = ['chat', 'read', 'workspace', 'full'] as const

export type Access = (typeof LEVELS)[number]

export const accessName = (access: Access): string => t(`access.${access}`)

export const accessHint = (access: Access): string => t(`access.${access}.hint`)

interface Props {
  hint?: string
  value: Access
  onChange: (access: Access) => void
}

export function AccessField({ hint, value, onChange }: Props) {
  return (
    <FieldGroup label={t('access')} hint={hint}>
      {LEVELS.map((access) => (
        <Choice
          key={access}
          group="access"
          label={accessName(access)}
          hint={accessHint(access)}
          checked={value === access}
          onChange={() => onChange(access)}
        />
      ))}
    </FieldGroup>
  )
}
