import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { safeName, uniqueName, writeAtomically } from '../src/files/index.ts'

test.each([
  ['需求 说明.md', '需求 说明.md'],
  ['../../notes.txt', 'notes.txt'],
  ['C:\\Users\\me\\notes.txt', 'notes.txt'],
  ['..', 'file'],
  ['.gitignore', 'gitignore'],
  ['what?\u0000 "now".txt. ', 'what now.txt'],
  ['NUL.txt', '_NUL.txt'],
  [`${'长'.repeat(300)}.pdf`, `${'长'.repeat(65)}.pdf`],
])('the name %j is made safe', (name, safe) => {
  expect(safeName(name)).toBe(safe)
})

test('names that differ only in case never overwrite each other', () => {
  const taken = new Set<string>()
  const names = ['a.txt', 'A.txt', '2-a.txt', 'a.txt'].map((name) => uniqueName(name, taken))
  expect(names).toEqual(['a.txt', '2-A.txt', '2-2-a.txt', '3-a.txt'])
})

test('a file is replaced with the mode given, and a write that fails leaves nothing behind', async () => {
  const folder = scratchDir()
  const file = join(folder, 'file')
  await writeAtomically(file, 'old')
  await writeAtomically(file, 'new', 0o600)
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600])
  mkdirSync(join(folder, 'taken'))
  await expect(writeAtomically(join(folder, 'taken'), '')).rejects.toMatchObject({ code: 'EISDIR' })
  expect(readdirSync(folder)).toEqual(['file', 'taken'])
})
