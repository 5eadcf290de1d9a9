import { useEffect, useState } from 'react'

const TYPING_MS = 250

/** A text once it has stopped changing, so that no request is made for each key. */
export function useDebounced(text: string): string {
  const [debounced, setDebounced] = useState(text)
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(text), TYPING_MS)
    return () => clearTimeout(timer)
  }, [text])
  return debounced
}
