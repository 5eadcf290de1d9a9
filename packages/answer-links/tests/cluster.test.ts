import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hasPostgres, scratchDir, startPostgres } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { openStore } from '../../task-store-postgres/tests/database.ts'
import { answerByLink, openLink } from './answer-by-link.ts'
import { linkWorld, PUBLIC_URL } from './world.ts'

test.runIf(hasPostgres('answer links in a cluster'))(
  "any host takes a link, and shows the files of the task's host although that has gone",
  async () => {
    const database = await (await startPostgres()).createDatabase()
    const open = () => openStore(database)
    const [first, cwd] = [await linkWorld({ open }), scratchDir()]
    writeFileSync(join(cwd, 'plan.md'), 'The plan of the first host')
    const { made, task } = await first.ask({ file: 'plan.md' }, { cwd })
    await expect.poll(() => first.store.records('answer-links/copies')).toHaveLength(1)
    await first.unload()
    await first.close()
    writeFileSync(join(cwd, 'plan.md'), 'A file of the same name on the second')

    const second = await linkWorld({ open })
    const url = made.url.replace(PUBLIC_URL, second.origin)
    expect((await openLink(url)).text).toContain('The plan of the first host')
    expect((await answerByLink(url, { choice: 'ship' })).status).toBe(200)
    const events = await second.tasks.events(task.id)
    const { answer } = events.find(({ event }) => event.type === 'answered').event
    expect(answer).toMatchObject({ choice: 'ship', by: { via: 'link' } })
  },
)
