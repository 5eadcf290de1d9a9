import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { createInbox, inboxOf, removeInbox } from '../src/attachments/inbox.ts'

test('runs that start and are deleted together in one folder each get their inbox', async () => {
  const cwd = scratchDir()
  const useInboxes = async (name) => {
    for (let round = 0; round < 100; round += 1) {
      const inbox = inboxOf(cwd, `${name}-${round}`)
      await createInbox(inbox)
      expect(existsSync(join(inbox, '.gitignore'))).toBe(true)
      await removeInbox(inbox)
    }
  }
  await Promise.all(['a', 'b', 'c'].map(useInboxes))
  expect(existsSync(join(cwd, '.errand'))).toBe(false)
})

test('a run gets its inbox while another host keeps making and removing the folder above', async () => {
  const cwd = scratchDir()
  const otherHost = new Worker(
    `const { mkdirSync, rmdirSync } = require('node:fs')
    const { workerData: folder } = require('node:worker_threads')
    for (;;) for (const change of [mkdirSync, rmdirSync]) try { change(folder) } catch {}`,
    { eval: true, workerData: join(cwd, '.errand') },
  )
  await once(otherHost, 'online')
  try {
    for (let round = 0; round < 500; round += 1) {
      const inbox = inboxOf(cwd, `run-${round}`)
      await createInbox(inbox)
      expect(readdirSync(inbox)).toEqual(['.gitignore'])
      await removeInbox(inbox)
    }
  } finally {
    await otherHost.terminate()
  }
})
