import { useLayoutEffect, type RefObject } from 'react'
import { link, route } from '../route.ts'
import { readSessionStorage, writeSessionStorage } from '../session-storage.ts'

/** How long a page may take to grow as tall as it was. */
const RESTORE_TIMEOUT_MS = 10_000

type Offsets = Record<string, number>

function storageName(): string {
  const place = route.get()
  return place ? `scroll ${link([place.page, ...place.path], Object.fromEntries(place.query))}` : ''
}

function keepScroll(panel: HTMLElement): () => void {
  const scrollers = () => [...panel.querySelectorAll<HTMLElement>('[data-scroll]')]
  const wanted = new Map(Object.entries(readSessionStorage<Offsets>(storageName(), {})))
  const visit = route.get()?.visit
  const listening = new AbortController()
  const options = { capture: true, passive: true, signal: listening.signal }

  function restore(): void {
    for (const element of scrollers()) {
      const name = element.dataset.scroll ?? ''
      const offset = wanted.get(name)
      if (offset === undefined) continue
      element.scrollTop = offset
      if (Math.abs(element.scrollTop - offset) < 1) wanted.delete(name)
    }
    if (wanted.size === 0) growth.disconnect()
  }
  function record(): void {
    if (wanted.size > 0 || route.get()?.visit !== visit) return
    const scrolled = scrollers().filter(({ scrollTop }) => scrollTop > 0)
    const offsets = scrolled.map(({ dataset, scrollTop }) => [dataset.scroll, scrollTop])
    writeSessionStorage(storageName(), Object.fromEntries(offsets))
  }

  const growth = new MutationObserver(restore)
  growth.observe(panel, { childList: true, subtree: true, attributeFilter: ['style'] })
  for (const element of scrollers()) element.scrollTop = 0
  restore()
  const giveUp = () => wanted.clear()
  const timer = setTimeout(giveUp, RESTORE_TIMEOUT_MS)
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    panel.addEventListener(type, giveUp, options)
  // A click may leave before the scroll that led to it has been reported.
  for (const type of ['scroll', 'click']) panel.addEventListener(type, record, options)
  return () => {
    listening.abort()
    growth.disconnect()
    clearTimeout(timer)
  }
}

/** At each visit to a place, puts its elements that have `data-scroll` back where they were. */
export function useScrollRestoration(
  panel: RefObject<HTMLElement>,
  visit: number | undefined,
): void {
  useLayoutEffect(() => (panel.current ? keepScroll(panel.current) : undefined), [panel, visit])
}
