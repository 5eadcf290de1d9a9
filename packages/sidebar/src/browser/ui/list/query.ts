import { createContext, useContext } from 'react'
import { route, setQuery } from '../../route.ts'
import { useStore } from '../../store.ts'

type QueryState = [query: URLSearchParams, change: typeof setQuery]

/** For a list that stands outside the panel, and so cannot keep its filter and page in the address. */
export const OwnQuery = createContext<QueryState | undefined>(undefined)

export function useListQuery(): QueryState {
  const place = useStore(route)
  return useContext(OwnQuery) ?? [place?.query ?? new URLSearchParams(), setQuery]
}
