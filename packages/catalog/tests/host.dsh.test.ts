import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshAtLeast, startHost } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'

const packages = ['task-store', 'catalog']
/** From 0.1.2 the base bundle has storage too, so it is taken out. */
const noStorage = dshAtLeast('0.1.2') ? ['storage-domain', 'session-projection-cache'] : []
let web
let base

beforeAll(async () => {
  web = await startHost({ profile: 'web', packages })
})

const put = (host, id) => host.evaluate((ctx, key) => ctx.errandCatalog.put('remotes', key, 1), id)
const ids = (host) =>
  host.evaluate(async (ctx) => (await ctx.errandCatalog.list('remotes')).map(({ id }) => id))
const domainFile = () => join(web.home, 'storages', 'errand_catalog.json')
const useBackend = (host, backend) => host.update({ config: { 'errand-catalog': { backend } } })

test('in the web profile, entries go to a storage domain and outlast a reload', async () => {
  await put(web, 'auditor')
  expect(readFileSync(domainFile(), 'utf8')).toContain('remotes/auditor')
  await web.update({ disabled: ['errand-catalog'] })
  expect(await web.evaluate((ctx) => !!ctx.storageDomain.get('errand_catalog'))).toBe(false)
  await web.update({ disabled: [] })
  expect(await ids(web)).toEqual(['auditor'])
})

test('a profile with no storage boots on that home, says what it lacks and writes nowhere', async () => {
  base = await startHost({ home: web.home, packages, disabled: noStorage })
  await expect.poll(() => base.output).toContain('this profile has no storage')
  expect(await ids(base)).toEqual([])
  await expect(put(base, 'lost')).rejects.toMatchObject({ code: 'catalog-read-only' })
})

test('naming the store moves the entries there, and both profiles then share them', async () => {
  await useBackend(web, 'store')
  expect(await ids(web)).toEqual(['auditor'])
  expect(readFileSync(domainFile(), 'utf8')).not.toContain('auditor')
  await useBackend(base, 'auto')
  await put(base, 'builder')
  expect(await ids(web)).toEqual(['auditor', 'builder'])
})

test('a process that missed a move refuses to write to the old place', async () => {
  await useBackend(web, 'domain')
  expect(await ids(web)).toEqual(['auditor', 'builder'])
  await expect(put(base, 'lost')).rejects.toMatchObject({ code: 'catalog-read-only' })
  await base.stop()
})

test('a damaged domain is reported and left as it is, and DSH runs on', async () => {
  await web.update({ disabled: ['errand-catalog'] })
  writeFileSync(domainFile(), '{"unit":')
  await web.update({ disabled: [] })
  await expect.poll(() => web.output).toMatch(/errand-catalog: not started.*errand_catalog/)
  expect(await web.evaluate((ctx) => !!ctx.get('errandCatalog'))).toBe(false)
  expect(readFileSync(domainFile(), 'utf8')).toBe('{"unit":')
  await web.stop()
})

test('entries that a profile with no storage wrote first are found by the web profile', async () => {
  const first = await startHost({ packages, disabled: noStorage })
  await put(first, 'early')
  await first.kill()
  const later = await startHost({ home: first.home, profile: 'web', packages })
  expect(await ids(later)).toEqual(['early'])
})
