import { expect, test, vi } from 'vitest'
import { maskArguments, maskText } from '../src/access/mask.ts'

const SECRET = 'Zq8xW2mN7pL4vB6kR9tY'

test.each([
  `curl -H "Authorization: Bearer ${SECRET}" x`,
  `curl -u ada:${SECRET} x`,
  `git clone https://ada:${SECRET}@example.com/x`,
  `GITHUB_TOKEN=${SECRET} make`,
  `AWS_SECRET_ACCESS_KEY='two words ${SECRET}'`,
  `login --password ${SECRET}`,
  `https://example.com/?api_key=${SECRET}&q=1`,
  `{"apiKey": "${SECRET}"}`,
  `echo ghp_${SECRET}`,
  `eyJhbGciOiJIUzI1NiJ9.e30.${SECRET}`,
  `-----BEGIN RSA PRIVATE KEY-----\nAAAA${SECRET}\n${SECRET}==\n-----END`,
  `${'x '.repeat(243)}token=${SECRET}`,
])('masks %s', (text) => {
  expect(maskText(text)).not.toContain(SECRET.slice(0, 6))
  expect(maskText(text)).toContain('***')
})

test('masks the values of secret variables and of secret arguments', () => {
  vi.stubEnv('DEPLOY_TOKEN', SECRET)
  const written = JSON.stringify({ command: `echo ${SECRET}`, auth: [{ password: 1234 }], n: 2 })
  expect(maskArguments(written)).toEqual({ command: 'echo ***', auth: [{ password: '***' }], n: 2 })
  vi.unstubAllEnvs()
})

test('masks a secret variable that has eight characters with its line break', () => {
  vi.stubEnv('DEPLOY_TOKEN', 'Zq8xW2m\n')
  expect(maskText('echo Zq8xW2m\n')).not.toContain('Zq8xW2m')
  vi.unstubAllEnvs()
})

test('masks all of a secret variable that holds another secret', () => {
  vi.stubEnv('DEPLOY_TOKEN', SECRET)
  vi.stubEnv('SIGNING_KEY', `${SECRET}.signed`)
  expect(maskText(`echo ${SECRET}.signed`)).toBe('echo ***')
  expect(maskText(`echo ${SECRET}`, [SECRET.slice(0, 10)])).toBe('echo ***')
  vi.unstubAllEnvs()
})

test.each([
  'token="$(remove-all)"',
  'key=a;remove-all',
  `echo "key='"; remove-all; echo "'"`,
  'x://a:$(remove-all)@b',
  '# -----BEGIN PRIVATE KEY-----\nremove-all',
])('leaves the command in %s to be seen', (text) => {
  expect(maskText(text)).toContain('remove-all')
})

test('leaves ordinary text, and says when it cuts a long one', () => {
  expect(maskText('grep -r keyword src/tokens.ts')).toBe('grep -r keyword src/tokens.ts')
  expect(maskArguments(`{"broken ${'y'.repeat(100_000)}`)).toMatch(/^\{"broken y{491}…$/u)
})
