/** The panel's place is the address's fragment, so links can be shared and Back works. */
import { runWhile } from './run-while.ts'
import { readSessionStorage, writeSessionStorage } from './session-storage.ts'
import { ObservableStore } from './store.ts'

const PREFIX = '#errand/'

export interface Route {
  page: string
  path: string[]
  query: URLSearchParams
  /** Counts the places gone to. It stays when a query is only adjusted, as a filter does. */
  visit: number
}

export type Query = Record<string, string | undefined>

function decode(part: string): string {
  try {
    return decodeURIComponent(part)
  } catch {
    return part
  }
}

let visits = 0

function read(): Route | null {
  if (!`${location.hash}/`.startsWith(PREFIX)) return null
  const [, place = '', search] = /^([^?]*)(.*)$/su.exec(location.hash.slice(PREFIX.length)) ?? []
  const [page = '', ...path] = place.split('/').filter(Boolean).map(decode)
  return { page, path, query: new URLSearchParams(search), visit: visits }
}

/** Null while the panel is closed. */
export const route = new ObservableStore(read())

let lastHash = PREFIX

function update(): void {
  const next = read()
  if (next) {
    lastHash = location.hash
    if (next.path.length <= 1)
      writeSessionStorage(`link ${link([next.page, ...next.path])}`, lastHash)
  }
  route.set(next)
}

function arrive(): void {
  visits += 1
  update()
}

export function followRoute(): () => void {
  update()
  addEventListener('hashchange', arrive)
  return () => removeEventListener('hashchange', arrive)
}

/** Runs `start` whenever the panel opens, and what it returns when the panel closes. */
export function whileOpen(start: () => () => void): () => void {
  return runWhile((report) => {
    report(route.get() !== null)
    return route.subscribe((place) => report(place !== null))
  }, start)
}

/** Empty values are left out. */
export function searchOf(query: Query): URLSearchParams {
  const search = new URLSearchParams()
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, value)
  return search
}

/** The `href` of a place: `link(['tasks', id], { view: 'files' })`. */
export function link(path: string[], query: Query = {}): string {
  const search = searchOf(query)
  return PREFIX + path.map(encodeURIComponent).join('/') + (search.size > 0 ? `?${search}` : '')
}

/** A place as it was last seen, with its view, filter and page: for the way back to a list. */
export const lastLink = (path: string[]): string =>
  readSessionStorage(`link ${link(path)}`, link(path))

/** Goes to a {@link link}. With `replace`, Back skips the place that it leaves. */
export function navigate(href: string, { replace = false } = {}): void {
  history[replace || href === location.hash ? 'replaceState' : 'pushState'](history.state, '', href)
  arrive()
}

/** A query with `changes`. A list goes back to its first page, unless they say otherwise. */
export function changedQuery(query: URLSearchParams, changes: Query): Query {
  return { ...Object.fromEntries(query), pages: undefined, ...changes }
}

/** Changes part of the current link's query. With `push`, Back undoes that. */
export function setQuery(changes: Query, { push = false } = {}): void {
  const current = route.get()
  if (!current) return
  const href = link([current.page, ...current.path], changedQuery(current.query, changes))
  if (push) return navigate(href)
  history.replaceState(history.state, '', href)
  update()
}

export function openPanel(path?: string): void {
  navigate(path === undefined ? lastHash : PREFIX + path)
}

export function closePanel(): void {
  if (route.get()) navigate(location.pathname + location.search)
}
