import { scratchDir } from '@dsh-errand/testkit'
import { load, send } from '../caller.ts'
import { type Benchmark, figures, interleave, ratio } from '../measure.ts'
import { startErrand, startPeer } from '../subjects.ts'

const ROUND_MS = 3000

const throughputOf =
  ({ url }: { url: string }) =>
  async () => {
    const began = performance.now()
    const made = await load(
      () => send(url),
      () => performance.now() - began < ROUND_MS,
    )
    return (made * 1000) / (performance.now() - began)
  }

export const sendMessage: Benchmark = async () => {
  const rates = await interleave(5, {
    Errand: throughputOf(await startErrand()),
    'SDK, SQLite': throughputOf(await startPeer('sdk', { sqlite: scratchDir() })),
    'SDK, memory': throughputOf(await startPeer('sdk')),
    'node:http': throughputOf(await startPeer('bare')),
  })
  return [
    ...figures('requests/s', rates),
    ratio('Errand / SDK, SQLite', rates.Errand / rates['SDK, SQLite'], { atLeast: 4 }),
    ratio('Errand / SDK, memory', rates.Errand / rates['SDK, memory'], { atLeast: 1.2 }),
    ratio('Errand / node:http', rates.Errand / rates['node:http']),
  ]
}
