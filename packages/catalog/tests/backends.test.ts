import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Storage from '@deepseek-ai/dsh-storage'
import * as storageDomain from '@deepseek-ai/dsh-storage-domain'
import * as storageJson from '@deepseek-ai/dsh-storage-json'
import { scratchDir, startInProcess } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { backUpCatalog } from '../src/backup.ts'

const packages = ['task-store', 'catalog']
const DOMAIN = '@deepseek-ai/dsh-storage-domain'

/** With the storage plugins that DSH's web profile has. */
const startWithStorage = (home) =>
  startInProcess({
    home,
    profile: 'web',
    packages,
    plugins: { storage: Storage, json: storageJson, [DOMAIN]: storageDomain },
    config: { json: { root: join(home, 'storages') }, [DOMAIN]: { backend: 'json' } },
  })

let web
let base

beforeAll(async () => {
  web = await startWithStorage(scratchDir())
  await put(web, 'auditor')
})

const put = (host, id) => host.evaluate((ctx, key) => ctx.errandCatalog.put('remotes', key, 1), id)
const ids = (host) =>
  host.evaluate(async (ctx) => (await ctx.errandCatalog.list('remotes')).map(({ id }) => id))
const domainFile = () => join(web.home, 'storages', 'errand_catalog.json')
const useBackend = (host, backend) => host.update({ config: { 'errand-catalog': { backend } } })

test('a profile with no storage boots on that home, says what it lacks and writes nowhere', async () => {
  base = await startInProcess({ home: web.home, packages })
  await expect.poll(() => base.output).toContain('this profile has no storage')
  expect(await ids(base)).toEqual([])
  await expect(put(base, 'lost')).rejects.toMatchObject({ code: 'catalog-read-only' })
})

test('that profile makes no backup, which would lack the entries', async () => {
  const backup = base.evaluate((ctx) => backUpCatalog(ctx.errandCatalog, ctx.errandStore))
  await expect(backup).rejects.toMatchObject({
    code: 'catalog-read-only',
    message: expect.stringContaining('this profile has no storage'),
  })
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

test('entries that a profile with no storage wrote first are found by the web profile', async () => {
  const first = await startInProcess({ packages })
  await put(first, 'early')
  await first.crash()
  const later = await startWithStorage(first.home)
  expect(await ids(later)).toEqual(['early'])
})
