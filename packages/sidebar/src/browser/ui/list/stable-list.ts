import { useEffect, useRef, useState, type PointerEvent } from 'react'
import { route } from '../../route.ts'

export type StableItem<Item> = { key: string; item: Item; gone: boolean }

/**
 * A live list that, while `hold` is on, keeps each item in its place. One that has left stays as
 * it last was, marked `gone`, and new ones join at the end.
 */
export function useStableList<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
  hold: boolean,
): StableItem<Item>[] {
  const shown = useRef<StableItem<Item>[]>([])
  const before = hold ? shown.current : []
  const byKey = new Map(before.map((kept) => [kept.key, { ...kept, gone: true }]))
  for (const item of items) byKey.set(keyOf(item), { key: keyOf(item), item, gone: false })
  const kept = [...byKey.values()]
  useEffect(() => {
    shown.current = kept
  })
  return kept
}

/** Whether the pointer is on an element, and was the last thing used. Spread `handlers` on it. */
export function usePointedAt() {
  const [pointedAt, setPointedAt] = useState(false)
  useEffect(() => {
    if (!pointedAt) return undefined
    const release = () => setPointedAt(false)
    const unsubscribe = route.subscribe(release)
    addEventListener('keydown', release, true)
    return () => {
      unsubscribe()
      removeEventListener('keydown', release, true)
    }
  }, [pointedAt])
  const handlers = {
    onPointerMove: ({ target }: PointerEvent) =>
      setPointedAt(target instanceof Element && !target.closest('dialog')),
    onPointerLeave: () => setPointedAt(false),
  }
  return { pointedAt, handlers }
}
