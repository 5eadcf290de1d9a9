/** Errand's own executors, as built, under the suite that it asks others to pass. */
import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { executorContract } from '@dsh-errand/testkit/executor-contract'
import { afterAll, beforeAll, describe, expect } from 'vitest'
import { stringify } from 'yaml'
import { fullBundle } from '../scripts/workspace.ts'
import { isFullSize } from './size.ts'
import { startRemote } from './support/remote.ts'

const workflows = scratchDir()
let model
let remote

beforeAll(async () => {
  model = await startModel()
  remote = await startRemote(model)
})
afterAll(async () => {
  await remote.host.stop()
  await model.close()
})

const host = () =>
  startHost({
    packages: [fullBundle.dir],
    model,
    config: { 'errand-a2a-client': remote.config, 'errand-workflow': { dirs: [workflows] } },
  })

/** Work that the model holds up. `settingsFor` makes the settings from the prompt. */
function modelWork(settingsFor) {
  const hold = randomUUID()
  const asked = () => model.requests.filter(({ prompt }) => prompt.includes(hold))
  return {
    settings: settingsFor(hold + script({ hold, text: 'Done.' })),
    begun: () => model.held(hold),
    finish: () => model.release(hold),
    stopped: () => expect.poll(asked).toMatchObject([{ aborted: true }]),
    output: 'Done.',
  }
}

executorContract({
  kind: 'agent',
  row: 'errand-executor-agent',
  host,
  work: () => modelWork((prompt) => ({ prompt })),
})

executorContract({
  kind: 'a2a',
  row: 'errand-a2a-client',
  host,
  work: () => modelWork((message) => ({ remote: 'other', message })),
})

executorContract({
  kind: 'shell',
  row: 'errand-executor-shell',
  host,
  work() {
    const cwd = scratchDir()
    // It is found by a mark, since under bubblewrap its own process id is another one outside.
    const mark = randomUUID()
    const run = `sh -c 'touch begun; until [ -e gate ]; do sleep 0.1; done' ${mark}; echo Done.`
    const isRunning = () => spawnSync('pgrep', ['-f', mark]).status === 0
    return {
      settings: { run },
      cwd,
      begun: () => expect.poll(() => existsSync(join(cwd, 'begun')) && isRunning()).toBe(true),
      finish: () => writeFileSync(join(cwd, 'gate'), ''),
      stopped: () => expect(isRunning()).toBe(false),
      output: { exitCode: 0, stdout: expect.stringMatching(/^Done\.\n?$/u), stderr: '' },
    }
  },
})

describe.runIf(isFullSize)('those that use nothing of DSH', () => {
  executorContract({
    kind: 'workflow',
    row: 'errand-workflow',
    host,
    work: () =>
      modelWork((prompt) => {
        const id = `flow-${randomUUID()}`
        const workflow = {
          steps: { ask: { agent: { prompt } } },
          output: '${{ steps.ask.output }}',
        }
        writeFileSync(join(workflows, `${id}.yaml`), stringify(workflow))
        return { id }
      }),
  })

  executorContract({
    kind: 'human',
    row: 'errand-tasks',
    host,
    work(on) {
      const questions = (id) => on.evaluate((ctx, root) => ctx.errandTasks.questions({ root }), id)
      return {
        settings: { question: 'Ship it?', choices: ['ship', 'rework'] },
        begun: (id) => expect.poll(() => questions(id)).toHaveLength(1),
        async finish(id) {
          const [question] = await questions(id)
          await on.evaluate(
            (ctx, key) => ctx.errandTasks.answer(key, { text: 'ship' }),
            question.id,
          )
        },
        stopped: async (id) => expect(await questions(id)).toEqual([]),
        output: { choice: 'ship', comment: '', by: { name: null, via: 'plugin', verified: false } },
      }
    },
  })

  executorContract({
    kind: 'wait',
    row: 'errand-tasks',
    host,
    work: (_host, { endless }) => ({ settings: { for: endless ? '1h' : '2s' }, output: null }),
  })
})
