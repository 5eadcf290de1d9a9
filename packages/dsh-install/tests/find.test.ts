import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { findDsh } from '../src/find.ts'
import { dshAt } from '../src/inspect.ts'
import { dshRecordFile, recordDsh } from '../src/record.ts'

/** Only the choice is tested here, which reads no more of a DSH than this. */
function install(version, folder = scratchDir()) {
  const manifest = { name: '@deepseek-ai/dsh', version, bin: { dsh: 'lib/bin.js' } }
  mkdirSync(join(folder, 'lib'), { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest))
  writeFileSync(join(folder, 'lib', 'bin.js'), '')
  return folder
}

let home
let path
beforeEach(() => {
  home = scratchDir()
  path = scratchDir()
  vi.stubEnv('PATH', path)
})
afterEach(() => vi.unstubAllEnvs())

const putOnPath = (folder) => symlinkSync(join(folder, 'lib', 'bin.js'), join(path, 'dsh'))
const found = async () => (await findDsh(home)).version
async function run(version) {
  const folder = install(version)
  await recordDsh(home, await dshAt(folder))
  return folder
}

test('it is the one that last ran, though the PATH has a newer', async () => {
  await run('0.1.5-rc.1')
  putOnPath(install('0.2.1'))
  expect(await found()).toBe('0.1.5-rc.1')
})

test('after an upgrade in place it has its new version', async () => {
  install('0.2.1-rc.10', await run('0.2.1-rc.2'))
  expect(await found()).toBe('0.2.1-rc.10')
})

test('when that has gone it is the one on the PATH, unless that is older', async () => {
  rmSync(await run('0.2.1'), { recursive: true })
  const other = install('0.2.1-rc.2')
  putOnPath(other)
  await expect(found()).rejects.toMatchObject({ code: 'dsh-too-old' })
  install('0.2.2', other)
  expect(await found()).toBe('0.2.2')
})

test('an older one that ran later is passed over, and refused by name', async () => {
  await run('0.2.1')
  const older = await run('0.1.5')
  expect(await found()).toBe('0.2.1')
  await expect(findDsh(home, await dshAt(older))).rejects.toThrow(dshRecordFile(home))
})

test('sessions that a DSH with no Errand has migrated rule out the one on record', async () => {
  await run('0.1.5-rc.1')
  mkdirSync(join(home, 'sessions', 'a', 'b'), { recursive: true })
  writeFileSync(join(home, 'sessions', 'a', 'b', 'session.v4.jsonl.zstd'), '')
  await expect(found()).rejects.toThrow('A newer DSH has migrated it')
  putOnPath(install('0.2.1'))
  expect(await found()).toBe('0.2.1')
})

test('a damaged record counts as none', async () => {
  await run('0.3.0')
  writeFileSync(dshRecordFile(home), '{')
  putOnPath(install('0.2.1'))
  expect(await found()).toBe('0.2.1')
})

test('a path that is no DSH is named', async () => {
  await expect(dshAt(home)).rejects.toThrow(`There is no DSH at ${home}`)
})
