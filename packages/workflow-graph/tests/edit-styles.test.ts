/** An edit changes only what it names, however the file is written. */
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { applyEdits, changeBetween, valueAt } from '../src/edit/index.ts'
import { dice, seeds } from './random.ts'
import { handWritten } from './styles.ts'

const dataOf = (text) => parse(text, { merge: true })
const lf = (text) => text.replaceAll('\r\n', '\n')
const set = (source, path, value) => applyEdits(source, [{ op: 'set', path, value }])

function forAnyFile(holds) {
  const property = fc.asyncProperty(seeds, async (seed) => {
    const roll = dice(seed)
    const file = handWritten(roll)
    // A line that changes ends as the one above it does, which only a mixed file can tell.
    const source = file.isMixed ? lf(file.source) : file.source
    holds({ ...file, source, mixed: file.source }, (list) => list[roll(list.length)])
  })
  return fc.assert(property, { seed: 23, numRuns: process.env.ERRAND_LONG ? 300 : 20 })
}

/** Sets a value, and expects that nothing else in the data has changed. */
function setOnly(source, path, value) {
  const expected = JSON.parse(JSON.stringify(dataOf(source)))
  valueAt(expected, path.slice(0, -1))[path.at(-1)] = value
  const after = set(source, path, value)
  expect(dataOf(after)).toEqual(expected)
  return after
}

test('renaming a step changes its name wherever it stands, anchors included, and no other byte', async () => {
  await forAnyFile(({ source, ids }, pick) => {
    const id = pick(ids)
    const renamed = applyEdits(source, [{ op: 'rename_step', id, to: '新的-name' }])
    expect(renamed).toBe(source.replaceAll(id, '新的-name'))
  })
})

test('removing a step takes it out of the anchors, and keeps every merge', async () => {
  await forAnyFile(({ source, ids }) => {
    const after = applyEdits(source, [{ op: 'remove_step', id: ids[0] }])
    expect(dataOf(after)['x-base']).toEqual({ timeout: '30m' })
    expect(after.match(/<<: (?:\*base\b(?!,)|\[\*more)/gu)).toHaveLength(ids.length - 1)
  })
})

test('words that are changed, added or removed in a text are all that changes', async () => {
  await forAnyFile(({ source, texts }, pick) => {
    for (const { path } of texts) {
      const old = valueAt(dataOf(source), path)
      const word = pick(old.match(/w\d+/gu))
      const instead = pick(['other', `${word} and more`, '中文', word.slice(0, 1)])
      expect(setOnly(source, path, old.replace(word, instead))).toBe(source.replace(word, instead))
    }
  })
})

test('a space that is typed at the end of a block or in quotes is all that changes', async () => {
  await forAnyFile(({ source, texts }) => {
    for (const { path } of texts.filter(({ style }) => style !== 'plain')) {
      const after = setOnly(source, path, valueAt(dataOf(source), path).replace(/\n?$/u, ' $&'))
      expect(changeBetween(source, after)).toMatchObject({ removed: '', inserted: ' ' })
    }
  })
})

test('whatever is typed into a text, all else stays as it is written, and a block stays one', async () => {
  const typed = [' ', '\n', '\n\n', '\n ', ': ', ' #!', '"', "'", '\\', ', }', 'x'.repeat(90), '\t']
  await forAnyFile(({ mixed, texts }, pick) => {
    for (const { path, style } of [pick(texts), pick(texts)].filter(Boolean)) {
      const old = valueAt(dataOf(mixed), path)
      const at = pick([0, old.length, old.length - 1, old.indexOf(' ', 1)])
      const next = old.slice(0, at) + pick(typed) + old.slice(at)
      const after = setOnly(mixed, path, next)
      const words = old.match(/w\d+/gu)
      const isOwn = (line) =>
        line.trim() === '' || /[|>]/u.test(line) || words.some((word) => line.includes(word))
      for (const line of mixed.split(/(?<=\n)/u)) if (!isOwn(line)) expect(after).toContain(line)
      const marks = (text) => text.match(/# w\d+|[&*]\w+|<<|0x10|agent: \{/gu)
      if (!/^# w/mu.test(old)) expect(marks(after)).toEqual(marks(mixed))
      const blocks = (text) => text.match(/(?<=: +(?:&\w+ )?)[|>]/gu)
      // The parser drops a last line of spaces from a block that begins with one, so that takes quotes.
      const fitsBlock = !/^ [^]*\n +\n?$/u.test(next)
      if (style === 'block' && fitsBlock) expect(blocks(after)).toEqual(blocks(mixed))
    }
  })
})

test('a new setting, or a merged or aliased value that is set, only adds to the file', async () => {
  await forAnyFile(({ source, ids }, pick) => {
    const step = ['steps', pick(ids)]
    for (const keys of [['timeout'], ['name'], ['agent', 'skill']]) {
      const after = setOnly(source, [...step, ...keys], 'x'.repeat(80))
      expect(changeBetween(source, after).removed.trim()).toMatch(/^(?:\*agent)?$/u)
      expect(after.match(/\*\w+/gu)).toEqual(source.match(/\*\w+/gu))
    }
  })
})

test('a merged value that is emptied and typed again keeps its merge', async () => {
  await forAnyFile(({ source, ids }, pick) => {
    const path = ['steps', pick(ids), 'timeout']
    const emptied = applyEdits(source, [{ op: 'unset', path }])
    expect(valueAt(dataOf(emptied), path)).toBeNull()
    expect(set(emptied, path, '5m')).toBe(set(source, path, '5m'))
  })
})
