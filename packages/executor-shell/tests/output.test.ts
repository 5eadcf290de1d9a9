import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { StreamCapture } from '../src/capture.ts'

const RUNS = { seed: 7, numRuns: 500 }
const ROOMY = { maxKept: 10_000, maxStreamed: 10_000 }

function captured(chunks, limits, secrets = []) {
  let shown = ''
  const capture = new StreamCapture(limits, secrets, (text) => (shown += text))
  for (const chunk of chunks) capture.write(chunk)
  capture.write('', true)
  return { kept: capture.text, truncated: capture.truncated, shown }
}

it('masks the same however the output is split, and hides secrets whole and nothing else', async () => {
  const text = (minLength) => fc.string({ unit: fc.constantFrom('a', 'b', '😀'), minLength })
  const secrets = fc.array(text(1), { minLength: 1, maxLength: 3 })
  const property = fc.property(fc.array(text(0)), secrets, (chunks, values) => {
    const { kept, shown } = captured(chunks, ROOMY, values)
    expect(kept).toBe(captured([chunks.join('')], ROOMY, values).kept)
    expect(shown).toBe(kept)
    const whole = chunks.join('')
    const isSecret = (index) =>
      values.some((value) =>
        whole.slice(Math.max(0, index - value.length + 1), index + value.length).includes(value),
      )
    const others = whole.split('').filter((_, index) => !isSecret(index))
    expect(kept.replaceAll('***', '')).toBe(others.join(''))
    for (const value of values) expect(kept).not.toContain(value)
  })
  await fc.assert(property, RUNS)
})

it('masks a secret that was trimmed, and each long line of one', () => {
  const secrets = ['token\n', '{\r\n  "key": "abcdefgh"\r\n}']
  expect(captured(['token {"key": "abcdefgh"} tok'], ROOMY, secrets).kept).toBe('*** {***} tok')
})

it('keeps the start and the end in whole characters, and counts what it cut', async () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '汉', '😀'), maxLength: 30 }))
  const limit = fc.integer({ min: 4, max: 40 })
  const property = fc.property(chunks, limit, limit, (pieces, maxKept, maxStreamed) => {
    const whole = pieces.join('')
    const { kept, truncated, shown } = captured(pieces, { maxKept, maxStreamed })
    const [head, cut = 0, tail = ''] = kept.split(/\n\[(\d+) characters were cut here\.\]\n/u)
    expect(truncated).toBe(whole.length > maxKept)
    expect(head + whole.slice(head.length, head.length + Number(cut)) + tail).toBe(whole)
    expect(Math.min(whole.length, maxKept) - head.length - tail.length).toBeOneOf([0, 1])
    const [live, ...notices] = shown.split(/\n\[Live output was cut.*\n/u)
    expect(notices).toEqual(whole.length > maxStreamed ? [''] : [])
    expect(live).toBe(whole.slice(0, live.length))
    expect(Math.min(whole.length, maxStreamed) - live.length).toBeOneOf([0, 1])
    expect([head, tail, live].every((text) => text.isWellFormed())).toBe(true)
  })
  await fc.assert(property, RUNS)
})
