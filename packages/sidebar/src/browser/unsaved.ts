import { useEffect } from 'react'
import { ObservableStore } from './store.ts'

/** How many dialogs hold input that is not saved. While one does, nothing takes its page away. */
export const unsavedForms = new ObservableStore(0)

/** Guards a form's input against a reload and against Back, for which it calls `onHeldBack`. */
export function useUnsaved(isUnsaved: boolean, onHeldBack?: (held: true) => void): void {
  useEffect(() => {
    if (!isUnsaved) return undefined
    const listening = new AbortController()
    addEventListener('beforeunload', (event) => event.preventDefault(), listening)
    // Not every browser has `navigation`.
    window.navigation?.addEventListener(
      'navigate',
      (event) => {
        if (event.navigationType !== 'traverse' || !event.cancelable) return
        event.preventDefault()
        onHeldBack?.(true)
      },
      listening,
    )
    unsavedForms.set(unsavedForms.get() + 1)
    return () => {
      listening.abort()
      unsavedForms.set(unsavedForms.get() - 1)
    }
  }, [isUnsaved, onHeldBack])
}
