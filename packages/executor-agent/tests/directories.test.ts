import { existsSync, utimesSync } from 'node:fs'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { AgentDirectories } from '../src/sessions/directories.ts'

const DAY_MS = 86_400_000

test('another process removes an unused private directory, but not one whose conversation has gone on', async () => {
  const dataRoot = scratchDir()
  const [working, sweeping] = [1, 2].map(() => new AgentDirectories({ dataRoot }, undefined))
  const turnIn = (context) => ({
    task: { cwd: null, owner: 'operator', context, labels: {} },
    settings: {},
  })
  const leftLongAgo = async (context) => {
    const folder = await working.use(turnIn(context), 'workspace', async (it) => it.directory)
    utimesSync(folder, new Date(Date.now() - 40 * DAY_MS), new Date(Date.now() - 40 * DAY_MS))
    return folder
  }
  const folders = [await leftLongAgo('unused'), await leftLongAgo('continued')]
  await working.use(turnIn('continued'), 'workspace', () => sweeping.sweepRegularly(30 * DAY_MS)())
  expect(folders.map((folder) => existsSync(folder))).toEqual([false, true])
})
