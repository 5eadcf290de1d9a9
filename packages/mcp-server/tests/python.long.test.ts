import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { pythonWith } from '../../../e2e/support/python.ts'
import { mcpWorld, SHIP } from './world.ts'

test.each([
  ['2.4.1', 'auto', '2026-07-28'],
  ['2.4.1', 'legacy', '2025-11-25'],
  ['1.30.0', 'legacy', '2025-11-25'],
])(
  'the Python client %s in the mode %s runs a workflow with a question',
  async (version, mode, revision) => {
    const python = pythonWith(`mcp-${version}`, [`mcp==${version}`])
    const { url } = await mcpWorld({ workflows: { ship: SHIP } })
    const { stdout } = await promisify(execFile)(python, [
      join(import.meta.dirname, 'client.py'),
      url,
      mode,
    ])
    expect(JSON.parse(stdout)).toMatchObject({
      revision,
      tools: ['ship', 'follow_task', 'answer_task', 'cancel_task'],
      forms: ['Ship it?\n\nThe diff'],
      progress: expect.arrayContaining([expect.stringContaining('Step build completed')]),
      result: { isError: false, structuredContent: { output: { choice: 'ship', comment: '好' } } },
    })
  },
)
