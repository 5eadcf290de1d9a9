import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { changesBetween, merged } from '../src/browser/json.ts'

vi.stubGlobal('document', { documentElement: { lang: 'en' } })
const { language } = await import('../src/browser/language.ts')
const { codeText, errorText } = await import('../src/browser/messages/translate.ts')

const read = (file) =>
  JSON.parse(readFileSync(new URL(`../src/browser/messages/${file}`, import.meta.url), 'utf8'))
const blanksOf = (text) => text.match(/\{\w+\}/gu) ?? []

test.each([
  [
    'en',
    'invalid-input',
    'remotes.add: oauth.clientId: Too small: expected string to have >=1 characters; url: must not hold a user name or password',
    'Client id: this must not be empty; Address: must not hold a user name or password',
  ],
  [
    'en',
    'invalid-endpoint',
    'The endpoint "a" is not saved. peers: list who may call it, or set anonymous: true',
    'The endpoint "a" is not saved. Choose who may call it',
  ],
  ['en', 'git-failed', 'It said:\n  fatal. No such thing.', 'It said:\n  fatal. No such thing.'],
  [
    'zh',
    'question-expired',
    'Nobody answered "Ship it? Really. $& {why}" in time.',
    '没有人及时答复“Ship it? Really. $& {why}”。',
  ],
  [
    'zh',
    'remote-unreachable',
    'Cannot reach http://a.test/x: ECONNREFUSED. Check the URL, and that the agent is running.',
    '无法连接 http://a.test/x：连接被拒绝。请检查地址，并确认该智能体正在运行。',
  ],
  ['zh', 'asked', 'Allow the agent to use bash? it writes', '允许智能体使用 bash 吗？it writes'],
  [
    'zh',
    'price-unknown',
    'The run has a budget in money, but the price of acme/v1.5 is unknown. Add it to the prices of errand-usage, then resume the run.',
    '这次运行设有金额预算，但 acme/v1.5 的价格未知。请把它的价格加到 errand-usage 的 prices 里，然后继续运行。',
  ],
  [
    'zh',
    undefined,
    'This run has used 5 of its 9 tokens and 1m of its 1h and $0.30 of its $0.25, and look would take it over.',
    '这次运行已用去 9 个 Token 中的 5 个、1h 中的 1m、$0.25 中的 $0.30，再执行 look 就会超出。',
  ],
  ['zh', undefined, 'Nine is none of its widgets.', 'Nine is none of its widgets.'],
  ['zh', 'widget-not-found', 'No widget 7.', '找不到所指的对象。No widget 7.'],
  ['zh', 'invalid-widget', 'Too round.', '填写的内容有误。Too round.'],
  ['zh', 'remote-exists', 'Twice.', '这个名称已被占用。Twice.'],
  ['zh', 'constructor', 'Odd.', '出错了。Odd.'],
])('in %s, %s: %j', (lang, code, message, shown) => {
  language.set(lang)
  expect(errorText({ code, message })).toBe(shown)
})

test.each(['sentences.zh.json', 'sentences.en.json'])(
  '%s fills only blanks that the original has',
  (file) => {
    for (const [original, shown] of Object.entries(read(file))) {
      expect(blanksOf(original), original).toEqual(expect.arrayContaining(blanksOf(shown)))
    }
  },
)

/** All that may write a message which the panel shows. */
const source = globSync(join(import.meta.dirname, '../../*/src/**/*.ts'))
  .filter((file) => !/packages.(?:sidebar|testkit|compat|cli).src/u.test(file))
  .map((file) => readFileSync(file, 'utf8').replaceAll(String.raw`\'`, "'"))
  .join('\n')

test('every code that a package throws has its words in Chinese', () => {
  language.set('zh')
  const thrown = source.matchAll(/(?:Error\(|\bcode:|\b(?:fail|refus)\w*\()\s*'([a-z][a-z-]*)'/gu)
  // `custom` is zod's.
  const codes = new Set(Array.from(thrown, ([, code]) => code)).difference(new Set(['custom']))
  expect(codes).toContain('forge-refused')
  const lacking = [...codes].filter((code) => codeText(code).startsWith('出错了'))
  expect(lacking, 'Add these to src/browser/messages/codes.zh.json').toEqual([])
})

/** Zod, Croner and Node write these. */
const FOREIGN = /^(?:Invalid |Too (?:small|big):|Unrecognized key)|\bE[A-Z]{5,}\b/u

/** The source puts these together, and has only the part that is given. */
const COMPOSED = {
  'expected a duration with a unit, such as {examples}': 'a duration with a unit, such as ',
  'an unknown part of its {budget}': 'an unknown part',
  'There are no inputs': 'There are no ${plural}',
  'The inputs are: {names}': 'The ${plural} are: ',
  'There is no endpoint "{id}"': 'There is no ${noun} "',
  'Cannot describe the skill "{id}": {why}': 'Cannot describe ${what}: ',
  'peers: list who may call it, or set anonymous: true':
    'list who may call it, or set anonymous: true',
  'The endpoint "{id}" is not saved. peers: list who may call it, or set anonymous: true':
    '" is not saved. ',
}

test.each(['sentences.zh.json', 'sentences.en.json'])(
  '%s has only sentences that the packages still write',
  (file) => {
    const isWritten = (sentence) =>
      (COMPOSED[sentence] ?? sentence)
        .split(/(?<!\$)\{\w+\}/u)
        .every((part) => source.includes(part.replaceAll(/^[ .:"()]+|[ .:"()]+$/gu, '')))
    const own = Object.keys(read(file)).filter((sentence) => !FOREIGN.test(sentence))
    expect(
      own.filter((sentence) => !isWritten(sentence)),
      `Reword these in ${file} too`,
    ).toEqual([])
  },
)

test('two edits of one definition are joined, and neither gives back what the other took away', () => {
  const base = { access: 'full', peers: ['a', 'b'], skills: { x: 1, y: 2 }, note: 'old' }
  const mine = { access: 'full', peers: ['a', 'b', 'c'], skills: { x: 5, y: 2 } }
  const theirs = { access: 'chat', peers: ['a'], skills: { x: 1 }, note: 'old' }
  expect(changesBetween(theirs, merged(base, mine, theirs))).toEqual({
    peers: ['a', 'c'],
    skills: { x: 5 },
    note: null,
  })
})
