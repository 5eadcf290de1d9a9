import type { Json } from '@dsh-errand/tasks'
import { useState } from 'react'
import { Field, TextArea } from '../ui/form/form.tsx'
import { t } from './texts.ts'

/** While the text is not JSON, the browser refuses to submit its form. */
export function JsonField({
  hint,
  value,
  onChange,
}: {
  hint?: string
  value: Json
  onChange: (value: Json) => void
}) {
  const [text, setText] = useState(() => JSON.stringify(value, null, 2))
  return (
    <Field label={t('settings')} hint={hint}>
      <TextArea
        code
        value={text}
        onChange={setText}
        onInput={({ currentTarget: area }) => {
          try {
            onChange(JSON.parse(area.value))
            area.setCustomValidity('')
          } catch {
            area.setCustomValidity(t('invalidJson'))
          }
        }}
      />
    </Field>
  )
}
