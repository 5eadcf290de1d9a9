import type { JsonObject } from '@dsh-errand/tasks'
import type { Input as Declared } from '@dsh-errand/workflow-graph'
import { useEffect, useState } from 'react'
import { textOf } from '../json.ts'
import { Button } from '../ui/button.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Row } from '../ui/layout.tsx'
import { t } from './texts.ts'

interface Props {
  /** Undefined until the workflow has been read. */
  inputs: Record<string, Declared> | undefined
  values: JsonObject
  onChange: (values: JsonObject) => void
}

/** Takes out values for inputs that the workflow no longer has, and offers each to those that it has. */
export function StaleInputs({ inputs, values, onChange }: Props) {
  const [removed, setRemoved] = useState<JsonObject>({})
  useEffect(() => {
    const all = Object.entries(values)
    const stale = all.filter(([name]) => inputs && !Object.hasOwn(inputs, name))
    if (stale.length === 0) return
    setRemoved((before) => ({ ...before, ...Object.fromEntries(stale) }))
    onChange(Object.fromEntries(all.filter((entry) => !stale.includes(entry))))
  })
  const empty = Object.keys(inputs ?? {}).filter((name) => textOf(values[name]) === '')
  return Object.entries(removed).map(([name, value]) => {
    const moveTo = (input: string) => {
      const { [name]: _, ...others } = removed
      setRemoved(others)
      onChange({ ...values, [input]: value })
    }
    return (
      <Notice key={name} tone="warning">
        <p>{t('stale', { name, value: textOf(value) })}</p>
        <Row>
          {empty.map((input) => (
            <Button key={input} small onClick={() => moveTo(input)}>
              {t('stale.move', { input })}
            </Button>
          ))}
        </Row>
      </Notice>
    )
  })
}
