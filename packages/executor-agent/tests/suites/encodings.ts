import { join } from 'node:path'
import { script } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { call, folderWith } from '../agent-host.ts'

const GBK = Buffer.from('c4e3bac3', 'hex')

function briefWith(name, content) {
  return { text: '', files: [{ name, path: join(folderWith({ [name]: content }), name) }] }
}

export function encodingsSuite(agents) {
  /** A child is given the files of its parent, as a workflow's step is. */
  async function childWith(access, name, content) {
    const actions = { step: { description: 'Reads', action: { agent: { access } } } }
    const prompt = script(call('start_step', { brief: 'Read it' }), 'Done')
    const parent = await agents.run({ prompt, actions }, { brief: briefWith(name, content) })
    const [child] = await agents.children(parent.id)
    return { ...child, statuses: (await agents.events(child.id, 'status')).map(({ text }) => text) }
  }

  describe('a file in GBK', () => {
    const [name, content] = ['gbk.txt', GBK]
    const cause = expect.stringContaining(`"${name}" is not UTF-8`)
    const error = { code: 'unsupported-content', message: cause }

    test.each(['chat', 'read'])('refuses a task at %s, and fails a child', async (access) => {
      const brief = briefWith(name, content)
      await expect(agents.start({ access }, { brief })).rejects.toMatchObject(error)
      expect((await childWith(access, name, content)).error).toMatchObject(error)
    })

    test('goes to an agent that can convert it, and the person is told', async () => {
      const child = await childWith('full', name, content)
      expect(child).toMatchObject({ state: 'completed', statuses: [cause] })
    })
  })

  test('a child goes on without a file that was never text, and the person is told', async () => {
    const child = await childWith('chat', 'book.xlsx', Buffer.from('504b03040000ff', 'hex'))
    const cause = expect.stringContaining('"book.xlsx" is not text')
    expect(child).toMatchObject({ state: 'completed', statuses: [cause] })
  })

  test('UTF-8 with a byte-order mark is read as it is without one', async () => {
    const task = await agents.run({ access: 'chat' }, { brief: briefWith('a.txt', '\uFEFF你好') })
    expect(agents.requests(task)[0].prompt).toContain('```\n你好\n```')
  })
}
