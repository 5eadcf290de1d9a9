/** Following operations from outside React. */
import { QueryObserver } from '@tanstack/react-query'
import { runWhile } from '../run-while.ts'
import { cache } from './cache.ts'
import { optionsFor } from './hooks.ts'
import type { Input, Name, Output } from './operations.ts'

function watch<N extends Name>(name: N, input: Input<N>, listener: (output: Output<N>) => void) {
  const observer = new QueryObserver(cache, optionsFor(name, input))
  const tell = ({ data }: { data: Output<N> | undefined }) => data && listener(data)
  tell(observer.getCurrentResult())
  return observer.subscribe(tell)
}

/** Runs `start` while any of these operations is registered, and what it returns when none is. */
export function whileOffered(names: string[], start: () => () => void): () => void {
  const isOffered = ({ operations }: Output<'operations.list'>) =>
    operations.some(({ name }) => names.includes(name))
  return runWhile((report) => watch('operations.list', {}, (all) => report(isOffered(all))), start)
}

/** Hears each answer of an operation, while that is registered. */
export function watchOperation<N extends Name>(
  name: N,
  input: Input<N>,
  listener: (output: Output<N>) => void,
): () => void {
  return whileOffered([name], () => watch(name, input, listener))
}
