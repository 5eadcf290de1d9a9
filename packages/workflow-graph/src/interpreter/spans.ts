/**
 * A set of positions, in order. Those in a row are kept as the first and the last, so the items that
 * a wide `forEach` has running take little room in the checkpoint that each of its turns writes.
 */
import type { Spans } from '../run.ts'

const endsOf = (span: Spans[number]): [number, number] =>
  typeof span === 'number' ? [span, span] : span

function placeOf(spans: Spans, position: number): number {
  return spans.map(endsOf).findIndex(([first, last]) => first <= position && position <= last)
}

export const has = (spans: Spans, position: number) => placeOf(spans, position) !== -1

export const countSpans = (spans: Spans) =>
  spans.map(endsOf).reduce((size, [first, last]) => size + last - first + 1, 0)

export const positionsOf = (spans: Spans) =>
  spans
    .map(endsOf)
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n))

/** `position` comes after all that the set has. */
export function withLast(spans: Spans, position: number): Spans {
  const [first, last] = endsOf(spans.at(-1) ?? NaN)
  return last === position - 1 ? spans.with(-1, [first, position]) : [...spans, position]
}

export function without(spans: Spans, position: number): Spans {
  const place = placeOf(spans, position)
  const span = spans[place]
  if (span === undefined) return spans
  const [first, last] = endsOf(span)
  const sides: [number, number][] = [
    [first, position - 1],
    [position + 1, last],
  ]
  return spans.toSpliced(place, 1, ...sides.filter(([from, to]) => from <= to))
}
