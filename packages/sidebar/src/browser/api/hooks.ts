import {
  keepPreviousData,
  useMutation,
  useQuery,
  type QueryObserverOptions,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query'
import { useRef } from 'react'
import { isSecondClick } from '../shell/double-click.ts'
import { useStore } from '../store.ts'
import { unsavedForms } from '../unsaved.ts'
import { cache, type Dependencies } from './cache.ts'
import { call } from './call.ts'
import type { Input, Name, Output } from './operations.ts'

export interface ReadOptions<Result> {
  enabled?: boolean
  /** Shows the last answer while that for a new input is on its way. */
  keepPrevious?: boolean
  /** Reads again each time that it is shown, for what the feed does not report, such as files. */
  fresh?: boolean
  /** Reads again this often while it is shown, for what changes unreported as one looks. */
  everyMs?: number | false
  /** Replaces what it follows by default: its prefix's topic, and for `tasks.*` and `runs.*` its task. */
  follows?: (output: Result | undefined) => Dependencies
}

function defaultDependencies(name: string, input: object): Dependencies {
  const [topic = ''] = name.split('.')
  if (topic !== 'tasks' && topic !== 'runs') return { topics: [topic] }
  return { tasks: 'id' in input && typeof input.id === 'string' ? [input.id] : 'all' }
}

export function optionsFor<N extends Name>(
  name: N,
  input: Input<N>,
  { enabled, keepPrevious, fresh, everyMs, follows }: ReadOptions<Output<N>> = {},
): QueryObserverOptions<Output<N>> {
  const queryKey = [name, input]
  const dependencies = () =>
    follows?.(cache.getQueryData(queryKey)) ?? defaultDependencies(name, input)
  return {
    queryKey,
    queryFn: () => call(name, input),
    meta: { dependencies },
    enabled,
    refetchOnMount: fresh ? 'always' : true,
    refetchInterval: everyMs,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  }
}

/** The answer of an operation that only reads, kept up to date by the change feed. */
export function useOperation<N extends Name>(
  name: N,
  input: Input<N>,
  options?: ReadOptions<Output<N>>,
): UseQueryResult<Output<N>> {
  return useQuery(optionsFor(name, input, options))
}

/** `call`, which takes a request for a repeat until it has been answered, and in a double click. */
export function useKeyedCall(): typeof call {
  const last = useRef({ request: '', key: '', answered: true })
  return async (name, input) => {
    const request = JSON.stringify([name, input])
    const before = last.current
    const repeats = before.request === request && (!before.answered || isSecondClick())
    const attempt = repeats ? before : { request, key: crypto.randomUUID(), answered: false }
    last.current = attempt
    const output = await call(name, input, attempt.key)
    attempt.answered = true
    return output
  }
}

/** An operation that changes something: `mutate(input)`, with `isPending` and `error` to show. */
export function useAction<N extends Name>(
  name: N,
  onSuccess?: (output: Output<N>) => void,
): UseMutationResult<Output<N>, Error, Input<N>> {
  const send = useKeyedCall()
  return useMutation({ mutationFn: (input: Input<N>) => send(name, input), onSuccess })
}

/** Tells whether an operation is registered, and so whether its plugin is mounted. */
export function useOffered(): (name: string) => boolean {
  const { data } = useOperation('operations.list', {})
  // A host that restarts has few operations at first, and a page that went would take its form along.
  const known = useRef(data)
  if (useStore(unsavedForms) === 0 || !known.current) known.current = data
  return (name) => known.current?.operations.some((operation) => operation.name === name) ?? false
}
