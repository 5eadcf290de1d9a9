/** Medians of interleaved rounds, and the targets that their ratios are held to. */

export interface Figure {
  name: string
  value: number
  unit: string
}

/** A figure with a bound is a target. */
export type Measurement = Figure & { atLeast?: number; atMost?: number }

export type Benchmark = () => Promise<Measurement[]>

export const isMissed = ({ value, atLeast = -Infinity, atMost = Infinity }: Measurement) =>
  !(value >= atLeast && value <= atMost)

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** Takes the trials in turn, so that a change in the machine's load falls on all. Round 0 warms up. */
export async function interleave<Name extends string>(
  rounds: number,
  trials: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const all = Object.entries<() => Promise<number>>(trials).map(([name, trial]) => ({
    name,
    trial,
    values: new Array<number>(),
  }))
  for (let round = 0; round <= rounds; round += 1) {
    for (const { trial, values } of all) values.push(await trial())
  }
  const medians = all.map(({ name, values }) => [name, median(values.slice(1))])
  return Object.fromEntries(medians)
}

export const figures = (unit: string, values: Record<string, number>): Figure[] =>
  Object.entries(values).map(([name, value]) => ({ name, value, unit }))

export const ratio = (
  name: string,
  value: number,
  bound: Pick<Measurement, 'atLeast' | 'atMost'> = {},
) => ({
  name,
  value,
  unit: '×',
  ...bound,
})
