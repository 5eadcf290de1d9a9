import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { expect, onTestFinished, test, vi } from 'vitest'
import { secretFiles } from '../src/secret-files.ts'

test('the copies of secrets that a restore leaves in a home are secret too', () => {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'errand-home-')))
  vi.stubEnv('DSH_HOME', home)
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(home, { recursive: true })
  })
  const folders = ['before-restore', 'errand/home'].map((name) => join(home, name))
  for (const folder of folders) mkdirSync(folder, { recursive: true })
  expect(secretFiles(new Context()).stored).toEqual(
    expect.arrayContaining(folders.map((folder) => join(folder, '.credentials.yaml'))),
  )
})
