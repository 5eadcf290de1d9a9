import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, startHost } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'

let host

beforeAll(async () => {
  const home = scratchDir()
  const saved = 'BOTH: saved\nEMPTY: saved\nFILES: saved\n'
  writeFileSync(join(home, '.credentials.yaml'), saved, { mode: 0o600 })
  writeFileSync(join(home, '.env'), 'FILES=dotenv\nDOTENV=dotenv\n')
  host = await startHost({
    home,
    env: { BOTH: ' inherited\n', EMPTY: '' },
    fixtures: { secrets: new URL('fixtures/credentials.ts', import.meta.url) },
  })
})

const call = (name, ...args) =>
  host.evaluate((ctx, [method, rest]) => ctx.secrets[method](ctx, ...rest), [name, args])

test.each([
  ['BOTH', 'inherited'],
  ['EMPTY', 'saved'],
  ['FILES', 'saved'],
  ['DOTENV', 'dotenv'],
])('the environment comes first, then what is saved, then .env: %s', async (name, value) => {
  expect(await call('secretOf', name)).toBe(value)
})

test('a value that the environment would override is not saved', async () => {
  await expect(call('saveSecret', 'BOTH', 'new')).rejects.toThrow('that value wins')
  await call('saveSecret', 'DOTENV', 'new')
  expect(await call('secretOf', 'DOTENV')).toBe('new')
})
