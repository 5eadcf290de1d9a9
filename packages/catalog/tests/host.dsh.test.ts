import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, startHost } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'

let host

beforeAll(async () => {
  // From 0.1.2 the base bundle has storage too.
  host = await startHost({ profile: dshAtLeast('0.1.2') ? 'base' : 'web', packages: ['catalog'] })
})

const domainFile = () => join(host.home, 'storages', 'errand_catalog.json')

test('in a profile with storage, entries go to a storage domain and outlast a reload', async () => {
  await host.evaluate((ctx) => ctx.errandCatalog.put('remotes', 'auditor', 1))
  expect(readFileSync(domainFile(), 'utf8')).toContain('remotes/auditor')
  await host.update({ disabled: ['errand-catalog'] })
  expect(await host.evaluate((ctx) => !!ctx.storageDomain.get('errand_catalog'))).toBe(false)
  await host.update({ disabled: [] })
  expect(await host.evaluate((ctx) => ctx.errandCatalog.list('remotes'))).toEqual([
    { id: 'auditor', value: 1 },
  ])
})

test('a damaged domain is reported and left as it is, and DSH runs on', async () => {
  await host.update({ disabled: ['errand-catalog'] })
  writeFileSync(domainFile(), '{"unit":')
  await host.update({ disabled: [] })
  await expect.poll(() => host.output).toMatch(/errand-catalog: not started.*errand_catalog/)
  expect(await host.evaluate((ctx) => !!ctx.get('errandCatalog'))).toBe(false)
  expect(readFileSync(domainFile(), 'utf8')).toBe('{"unit":')
  await host.stop()
})
