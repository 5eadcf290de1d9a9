import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { project, startCheckouts, write } from './workflow-host.ts'

const wide = { steps: { a: { shell: { run: 'true', sandbox: 'danger-full-access' } } } }
const dir = write(project({ wide }), { 'shared/inside.json': wide })
const elsewhere = write(scratchDir(), { 'outside.json': wide })
const link = join(scratchDir(), 'link')
symlinkSync(dir, link)

let errand
beforeAll(async () => {
  const dirs = [join(dir, 'shared'), elsewhere]
  errand = await startCheckouts({ config: { 'errand-workflow': { dirs } } })
})

const startAsModel = (id, cwd) =>
  errand.tasks('start', { action: { workflow: { id } }, cwd, labels: { startedBy: 'model' } })

test.each([
  ['as it is', 'wide', dir],
  ['with a slash at its end', 'wide', `${dir}/`],
  ['with dots', 'wide', `${dir}/shared/..`],
  ['by a link', 'wide', link],
  ['by a link, and holds a shared folder', 'inside', link],
  ['as the root of all', 'outside', '/'],
])('a model cannot leave the sandbox through a directory that is named %s', async (_, id, cwd) => {
  await expect(startAsModel(id, cwd)).rejects.toMatchObject({ code: 'needs-operator' })
})

test('it can through a workflow outside its directory, which only the operator wrote', async () => {
  expect(await startAsModel('outside', dir)).toMatchObject({ created: true })
})
