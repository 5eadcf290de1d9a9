import type { ReactNode } from 'react'
import type { Page } from '../../service.ts'
import { ObservableStore } from '../store.ts'

const USUAL_ORDER = 100

/** In the order of their tabs. */
export const pages = new ObservableStore<Page<ReactNode>[]>([])

export function registerPage(page: Page<ReactNode>): () => void {
  if (pages.get().some(({ id }) => id === page.id)) {
    throw new Error(`Errand's sidebar already has a page "${page.id}".`)
  }
  const all = [...pages.get(), page]
  pages.set(all.toSorted((a, b) => (a.order ?? USUAL_ORDER) - (b.order ?? USUAL_ORDER)))
  return () => pages.set(pages.get().filter((other) => other !== page))
}
