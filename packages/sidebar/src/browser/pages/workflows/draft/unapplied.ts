/** What a control holds that is not in the draft yet. Saving takes it in first. */
import { createContext, useContext, useLayoutEffect, useRef } from 'react'
import { ObservableStore } from '../../../store.ts'

/** Each puts its text into the draft, and gives whether it could. */
export type Unapplied = ObservableStore<(() => boolean)[]>

export const UnappliedContext = createContext<Unapplied>(new ObservableStore<(() => boolean)[]>([]))

/** Give `apply` for as long as there is something to apply. */
export function useUnapplied(apply: (() => boolean) | undefined): void {
  const all = useContext(UnappliedContext)
  const latest = useRef(apply)
  latest.current = apply
  const isHolding = apply !== undefined
  useLayoutEffect(() => {
    if (!isHolding) return undefined
    const mine = () => latest.current?.() ?? true
    all.set([...all.get(), mine])
    return () => all.set(all.get().filter((other) => other !== mine))
  }, [all, isHolding])
}
