import { globSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { call } from '../support/host.ts'
import { cwd, host } from '../support/shared.ts'

export function chatWorkspaceTests() {
  test("a chat-only agent's session makes no workspace, and the one that 0.2 made goes with nothing lost", async () => {
    const talk = async () => {
      const action = { agent: { prompt: 'Hi', access: 'chat' } }
      const { id } = (await call(host, 'tasks.start', { action })).task
      const read = async () => (await call(host, 'tasks.get', { id })).task
      await expect.poll(read).toMatchObject({ state: 'completed' })
      return read()
    }
    const { refs } = await talk()
    const paths = () => host.evaluate((ctx) => ctx.workspaceRegistry.list().map(({ path }) => path))
    expect(await paths()).toEqual([realpathSync(cwd)])

    await host.update({ disabled: ['errand-executor-agent'] })
    const [chat, own] = [join(host.home, 'errand', 'agent', 'chat'), scratchDir()]
    writeFileSync(join(chat, 'notes.txt'), 'Mine')
    const sessions = () => globSync('sessions/*/*', { cwd: host.home })
    const before = sessions()
    expect(before).not.toEqual([])
    const ownId = await host.evaluate(
      async (ctx, { folders, session }) => {
        const named = (path) => ctx.workspaceRegistry.create(path, 'Errand chats')
        await (await named(folders[0])).attachSession(session)
        return (await named(folders[1])).id
      },
      { folders: [chat, own], session: refs.session },
    )
    await host.update({ disabled: [] })
    await expect.poll(paths).toEqual([realpathSync(own), realpathSync(cwd)])
    expect(sessions()).toEqual(expect.arrayContaining(before))
    expect(readFileSync(join(chat, 'notes.txt'), 'utf8')).toBe('Mine')

    const remove = (id) => host.evaluate((ctx, one) => ctx.workspaceRegistry.delete(one), id)
    await host.update({ disabled: ['errand-executor-agent'] })
    const renamedId = await host.evaluate(
      async (ctx, path) => (await ctx.workspaceRegistry.create(path, 'Scribbles')).id,
      chat,
    )
    await host.update({ disabled: [] })
    await talk()
    // Each is there still.
    expect([await remove(ownId), await remove(renamedId)]).toEqual([true, true])
  })
}
