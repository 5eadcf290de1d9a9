import { randomUUID } from 'node:crypto'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startHost, startModel } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { errand } from './errand.ts'

// DSH boots four times.
test(
  'with no host, a step stops at its budget, goes on at an answer, and is deleted whole',
  { timeout: 300_000 },
  async () => {
    const search = () => ({ tools: [{ name: 'glob', args: { pattern: randomUUID() } }] })
    const model = await startModel({
      handler: ({ toolResults }) => (toolResults.length < 3 ? search() : 'Done'),
    })
    onTestFinished(() => model.close())
    const packages = ['task-store', 'tasks', 'control', 'executor-agent', 'workflow']
    const host = await startHost({ profile: 'web', packages, model })
    await host.stop()
    const at = { env: host.env, cwd: host.cwd }
    const look = { agent: { prompt: 'Look', access: 'read' } }
    writeFileSync(
      join(host.cwd, 'a.yaml'),
      JSON.stringify({ budget: { tokens: 200 }, steps: { look } }),
    )

    const first = await errand(['run', 'a.yaml', '--json'], at)
    const { id, questions } = JSON.parse(first.stdout)
    expect([first.code, questions, model.requests.length]).toMatchObject([
      3,
      [{ topic: 'budget' }],
      2,
    ])
    const second = await errand(['tasks', 'answer', id, 'continue'], at)
    expect([second.code, second.stdout.trim(), model.requests.length]).toEqual([0, 'Done', 4])

    const [{ sessionId }] = model.requests
    const traces = () =>
      ['sessions', 'storages']
        .flatMap((folder) => readdirSync(join(host.home, folder), { recursive: true }))
        .filter((path) => path.includes(sessionId))
    expect(traces()).not.toEqual([])
    expect((await errand(['tasks', 'delete', id], at)).code).toBe(0)
    expect(traces()).toEqual([])
  },
)
