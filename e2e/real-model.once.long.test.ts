import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, scratchDir, startHost } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { fullBundle } from '../scripts/workspace.ts'
import { program } from './programs.ts'
import { startRealModel } from './real-model/server.ts'
import { send } from './support/a2a.ts'

const micromamba = program('micromamba', 'Get it from conda-forge.')

const SMALL = { access: 'chat', preset: 'minimal' }

const CAPITAL = {
  type: 'object',
  properties: { capital: { type: 'string' } },
  required: ['capital'],
}

describe.skipIf(!micromamba)('with a real model that makes no tool calls', () => {
  const cwd = scratchDir()
  let model, host, url

  beforeAll(async () => {
    model = await startRealModel(micromamba)
    const port = await freePort()
    url = `http://127.0.0.1:${port}/a2a/main`
    const endpoints = { main: { name: 'Small', cwd, anonymous: true, ...SMALL } }
    const config = {
      'errand-a2a-server': { listen: { port }, endpoints },
      'errand-workflow': { dirs: [cwd] },
    }
    host = await startHost({ profile: 'web', packages: [fullBundle.dir], model, config })
  })
  afterAll(() => Promise.all([host?.stop(), model?.close()]))

  const finish = (action) =>
    host.evaluate(
      async (ctx, start) => ctx.errandTasks.settled((await ctx.errandTasks.start(start)).task.id),
      { action, cwd },
    )

  test('a peer gets an answer to its question', async () => {
    expect(await send(url, 'What is the capital of France?')).toMatchObject({
      state: 'TASK_STATE_COMPLETED',
      text: expect.stringContaining('Paris'),
    })
  })

  test('a task with `output` ends with data that fits it', async () => {
    const prompt = 'What is the capital of Japan?'
    const task = await finish({ agent: { ...SMALL, prompt, output: CAPITAL } })
    expect(task.error).toBeNull()
    expect(task).toMatchObject({ state: 'completed', output: { capital: 'Tokyo' } })
    expect(task.usage.output).toBeGreaterThan(0)
  })

  test("a workflow gives one step's result to the next", async () => {
    const ask = (prompt, rest) => ({ agent: { ...SMALL, prompt, ...rest } })
    const steps = {
      city: { ...ask('What is the capital of Italy?', { output: CAPITAL }), next: 'country' },
      country: ask('In which country is ${{ steps.city.output.capital }}?'),
    }
    const output = { city: '${{ steps.city.output.capital }}', said: '${{ steps.country.output }}' }
    writeFileSync(join(cwd, 'trip.yaml'), stringify({ steps, output }))
    const task = await finish({ workflow: { id: 'trip' } })
    expect(task.error).toBeNull()
    expect(task.output).toEqual({ city: 'Rome', said: expect.stringContaining('Italy') })
  })
})
