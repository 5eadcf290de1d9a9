import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { nameOn } from '../src/git/remotes.ts'
import { answerIn } from '../src/questions/wording.ts'
import { inert, inertBody } from '../src/text/inert.ts'
import { commandIn, markerOf, withMarker } from '../src/text/markers.ts'

const shown = (text) => inert(text).replaceAll('\u2060', '·')

test.each([
  [
    'Fixes #3, closes: team/app#4 and **Resolved** \\#5',
    'F·ixes #3, c·loses: team/app#4 and **R·esolved** \\#5',
  ],
  ['Implements issues #1, #2; reopen !7', 'I·mplements issues #1, #2; r·eopen !7'],
  [
    'fix https://host/team/app/issues/1, fix GH-2, fix #I4ABCD',
    'f·ix https://host/team/app/issues/1, f·ix GH-2, f·ix #I4ABCD',
  ],
  [
    '@all _@team/core_ (@dependabot merge) &#64;you',
    '@·all _@·team/core_ (@·dependabot merge) &#64;·you',
  ],
  [
    '/merge\r\n  /lgtm\r/assign me\n```\n/close\n```',
    '/·merge\n  /·lgtm\n/·assign me\n```\n/·close\n```',
  ],
  ['/approve.\n/ok-to-test', '/·approve.\n/·ok-to-test'],
  [`Fixes${' '.repeat(500)}#3`, `F·ixes${' '.repeat(500)}#3`],
  ['Closes [it](https://host/issues/3)', 'C·loses [it](https://host/issues/3)'],
  ['bors r+', 'b·ors r+'],
  [
    'Tidy [skip ci] [CI SKIP]\n\nskip-checks: true',
    'Tidy [·skip ci] [·CI SKIP]\n\ns·kip-checks: true',
  ],
])('%j sets nothing off', (text, made) => expect(shown(text)).toBe(made))

test.each([
  'See #3. The prefix #4 fixes the parser.',
  'Write to me@example.test, 3 @ 4',
  '/usr/bin/env\n// A comment\n/* Another */\n/index.html',
  '修复了空列表的问题 👍',
])('%j is left as it is', (text) => expect(inert(text)).toBe(text))

test("no text becomes one of Errand's commands or markers, and none reads differently", async () => {
  const pieces = [
    '/',
    'errand',
    ' yes',
    '\n',
    '\r',
    ' ',
    '\u00A0',
    '\0',
    '@',
    'fix',
    ' #1',
    '<!-- errand:a -->',
    '.',
    '```',
  ]
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(''))
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const [made, body] = [inert(text), await inertBody(text)]
      expect([commandIn(body), markerOf(body)]).toEqual([undefined, undefined])
      expect([commandIn(made), markerOf(made)]).toEqual([undefined, undefined])
      expect(markerOf(withMarker(made, 'key'))).toBe('key')
      expect(inert(made)).toBe(made)
      expect(made.replaceAll('\u2060', '')).toBe(
        text.replaceAll(/\r\n?/gu, '\n').replaceAll('\0', ''),
      )
    }),
    { seed: 1, numRuns: 2000 },
  )
  expect(commandIn(inert(`${' '.repeat(1000)}/errand yes`))).toBeUndefined()
})

test('a long body is cut to what forges take, and a suggestion with a joiner cannot be committed', async () => {
  expect((await inertBody('@a '.repeat(100_000))).length).toBeLessThan(61_000)
  expect(await inertBody('```suggestion\n@Override\n```')).toContain('suggestion')
  expect(await inertBody('```suggestion\n`a`\n// Fixes #3\n```')).not.toContain('suggestion')
})

test.each([
  '```java\n@Override\nvoid run() {}\n```',
  '1. Then:\n   ~~~sh\n   npm i @types/node\n   /usr/bin/env\n   ~~~',
  'Add `@Test`, or ``a ` @b``.',
  '```yaml\npaths:\n  /users:\n    get: {}\n/health:\n```',
  "```js\nresolve(!done); resolve('https://a.test'); resolve(n-1)\nfile.close()\n# Next\n```",
])('the code in %j can be copied', async (text) => expect(await inertBody(text)).toBe(text))

test.each([
  '`@a` @·all `@b`\n```\n@c\n```\n@·all',
  '```\n/·merge\nF·ixes #3, c·loses: team/app#4 [·skip ci]\n```',
  '\\`@·all` and \n\n`@·all\n\n`',
  '<div>\n```\n@·all\n```\n</div>',
  '- ```\n@·all\n  ```',
  '<a title="`">@·all`',
  '| a | b |\n| - | - |\n| `x | @·all` |',
  '``` `\n**F·ixes** #3 @·all',
])('what acts in or beside code is made inert: %j', async (made) => {
  expect(await inertBody(made.replaceAll('·', ''))).toBe(made.replaceAll('·', '\u2060'))
})

test('a body is read as it will be once a forge has trimmed it', async () => {
  expect(await inertBody('    ```\n```\n@all\n```')).toBe('```\n```\n@\u2060all\n```')
})

test.each([
  ['merge', { choice: 'merge', text: '' }],
  ['Merge later\nplease', { choice: 'merge later', text: 'please' }],
  ['返工：加个测试', { choice: '返工', text: '加个测试' }],
  ['merged', undefined],
  ['merge?', undefined],
  ['do not merge', undefined],
])('"/errand %s" is read as %j', (words, answer) => {
  expect(answerIn(words, { choices: ['merge', 'merge later', '返工'] })).toEqual(answer)
})

test.each([
  ['https://git.example', 'https://me:secret@GIT.example/team/app.git/', 'team/app'],
  ['https://git.example', 'git@git.example:group/sub/app.git', 'group/sub/app'],
  ['https://git.example:8443/forge', 'ssh://git@git.example:2222/team/app', 'team/app'],
  ['https://git.example/forge', 'https://git.example/forge/team/app', 'team/app'],
  ['https://github.com', 'ssh://git@ssh.github.com:443/team/app.git', 'team/app'],
  ['https://git.example/forge', 'https://git.example/forged/team/app', undefined],
  ['https://git.example', 'https://git.example.test/team/app', undefined],
  ['https://git.example', 'https://git.example:8443/team/app', undefined],
  ['https://git.example', '/srv/git.example/app', undefined],
])('on %s, the remote %s is %s', (url, remote, name) => expect(nameOn({ url }, remote)).toBe(name))
