/** Answers are kept until the change feed says that they are out of date. */
import type { Changes } from '@dsh-errand/control'
import { codeOf } from '@dsh-errand/plugin-kit'
import { QueryClient, type Query } from '@tanstack/react-query'
import { background } from '../background.ts'
import { answering, request } from './call.ts'
import { changes, offline } from './feed.ts'

/** What makes an answer out of date: a change to one of these tasks, or in one of these topics. */
export type Dependencies = { tasks?: string[] | 'all'; topics?: string[] }

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { dependencies(): Dependencies }
  }
}

/** However fast things change, a query is not repeated within `ms`, or `times` as long as it took. */
const REFRESH_PAUSE = { ms: 250, times: 4 }

const ASK_AGAIN_MS = 2000

export const cache = new QueryClient({
  defaultOptions: {
    // The host is on this machine, so it makes no difference whether the browser is online.
    queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
})

function overlap(changed: string[] | 'all', followed: string[] | 'all' = []): boolean {
  if (changed.length === 0 || followed.length === 0) return false
  return changed === 'all' || followed === 'all' || followed.some((it) => changed.includes(it))
}

const outdated = new Set<Query>()
const refreshing = new Set<Query>()

async function refresh(query: Query): Promise<void> {
  outdated.add(query)
  if (refreshing.has(query)) return
  refreshing.add(query)
  while (outdated.delete(query)) {
    // An answer that is on its way may be from before the change.
    await Promise.allSettled([query.promise])
    const began = performance.now()
    await cache.invalidateQueries({ queryKey: query.queryKey, exact: true })
    const pause = Math.max(REFRESH_PAUSE.ms, REFRESH_PAUSE.times * (performance.now() - began))
    await new Promise((resolve) => setTimeout(resolve, pause))
  }
  refreshing.delete(query)
}

function onChanges({ tasks, topics }: Changes): void {
  for (const query of cache.getQueryCache().getAll()) {
    const dependencies = query.meta?.dependencies() ?? {}
    const concerned = overlap(tasks, dependencies.tasks) || overlap(topics, dependencies.topics)
    if (topics === 'all' || concerned) background(refresh(query))
  }
}

/** Reads again, at once, what is shown of an operation's topic. It never rejects. */
export function refreshTopicOf(operation: string): Promise<void> {
  const prefix = operation.replace(/\..*/u, '.')
  return cache.invalidateQueries({
    predicate: ({ queryKey: [name] }) => String(name).startsWith(prefix),
  })
}

export const followChanges = (): (() => void) => changes.subscribe(onChanges)

/** A request can fail while the feed stays open, and then no reconnection would catch up. */
export function followOutages(): () => void {
  let timer: number | undefined
  const ask = () => {
    // A failure only leaves `answering` as it is.
    if (!offline.get()) request('operations.list').catch(() => {})
  }
  const stop = answering.subscribe((isAnswering) => {
    clearInterval(timer)
    if (!isAnswering) timer = window.setInterval(ask, ASK_AGAIN_MS)
    for (const query of isAnswering ? cache.getQueryCache().getAll() : []) {
      if (codeOf(query.state.error) === 'unreachable') background(refresh(query))
    }
  })
  return () => {
    stop()
    clearInterval(timer)
  }
}
