import type { Json } from '@dsh-errand/tasks'
import { useState } from 'react'

/** What was typed, for as long as it is what the value came from. `1.` must not turn into `1`. */
export function useTyped(value: Json | undefined, shown: () => string) {
  const [typed, setTyped] = useState<{ text: string; gave: string }>()
  const key = (of: Json | undefined) => JSON.stringify(of ?? null)
  const text = typed?.gave === key(value) ? typed.text : shown()
  return [
    text,
    (next: string, gave: Json | undefined) => setTyped({ text: next, gave: key(gave) }),
  ] as const
}
