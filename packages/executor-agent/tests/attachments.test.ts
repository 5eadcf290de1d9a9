import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MessageAttachments } from '../src/input/attachments.ts'
import { folderWith } from './agent-host.ts'

const GBK = Buffer.from('c4e3bac3', 'hex')
const utf16 = (text) => Buffer.from(text, 'utf16le')

describe.each([
  { name: 'gbk.txt', content: GBK },
  { name: 'gbk.py', content: GBK },
  { name: 'marked.ps1', content: utf16('\uFEFFHello') },
  { name: 'big-endian.csv', content: utf16('\uFEFFHello').swap16() },
  { name: 'unmarked.json', content: utf16('{}') },
])('$name', ({ name, content }) => {
  const file = { name, path: join(folderWith({ [name]: content }), name) }
  const cause = expect.stringContaining(`"${name}" is not UTF-8`)

  test('is refused where the agent cannot convert it, with file tools or not, and for a child too', async () => {
    for (const inline of [true, false]) {
      for (const lenient of [true, false]) {
        const described = new MessageAttachments({ inline, lenient, converts: false }).describe(
          file,
        )
        await expect(described).rejects.toMatchObject({
          code: 'unsupported-content',
          message: cause,
        })
      }
    }
  })

  test('goes to an agent that can convert it, and the person is told', async () => {
    const attachments = new MessageAttachments({ inline: false, lenient: true, converts: true })
    expect(await attachments.describe(file)).toContain('convert a copy')
    expect(attachments.notices).toEqual([cause])
  })
})
