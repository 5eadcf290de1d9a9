import { expect, test } from 'vitest'
import { Mask, masked } from '../src/mask.ts'

const [ONE, OTHER] = ['first-secret', 'second-secret']

test('a secret is hidden in the keys of a map too, at any depth', () => {
  const data = { found: [{ [`token ${ONE}`]: { in: `a ${OTHER}` } }] }
  expect(masked(data, [ONE, OTHER])).toEqual({ found: [{ 'token ***': { in: 'a ***' } }] })
  expect(masked({ [ONE]: 1 }, [ONE])).toEqual({ '***': 1 })
})

test('keys that look alike once they are masked all keep their values', () => {
  const data = { [ONE]: 1, [OTHER]: 2, '***': 3 }
  expect(masked(data, [ONE, OTHER])).toEqual({ '*** (2)': 1, '*** (3)': 2, '***': 3 })
})

test('data with no secret is given back as it is', () => {
  const data = { list: [null, 1, { text: 'plain' }], at: new Date(0) }
  expect(masked(data, [ONE])).toBe(data)
})

test.each([
  [
    'the end of one is the start of the other',
    ['alpha-shared', 'shared-omega'],
    'alpha-shared-omega',
  ],
  ['the shorter comes first', ['ab-shared', 'shared-omega'], 'ab-shared-omega'],
  ['one is inside the other', ['shared', 'alpha-shared-omega'], 'alpha-shared-omega'],
  ['three form a chain', ['aaa-bbb', 'bbb-ccc', 'ccc-ddd'], 'aaa-bbb-ccc-ddd'],
  ['one overlaps itself', ['key-1-key'], 'key-1-key-1-key'],
])('nothing of secrets shows where %s, however the text is split', (_, secrets, overlapping) => {
  const text = `<${overlapping}> <${secrets[0]}>`
  for (let size = 1; size <= text.length; size += 1) {
    const mask = new Mask(secrets)
    const shown = text.match(new RegExp(`.{1,${size}}`, 'gu')).map((chunk) => mask.write(chunk))
    expect(shown.join('') + mask.write('', true)).toBe('<***> <***>')
  }
})

test('a text that ends in a secret does not hide the start of the next text', () => {
  expect(masked([`a ${ONE}`, 'plain'], [ONE])).toEqual(['a ***', 'plain'])
})
