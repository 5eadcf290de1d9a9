import { dshBin } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { DEFAULT_RELEASE, installRelease } from '../../../scripts/dsh/releases.ts'
import { ask, call, said, useAgentHost } from './agent-host.ts'

const ROUNDS = dshBin() === installRelease(DEFAULT_RELEASE) ? 24 : 3
const TASKS = 4

/** Goes by what the conversation holds, as a model would, so a lost step is made again. */
const agents = useAgentHost({
  handler(request) {
    const heard = said(request)
    if (!heard.includes('THE-PROMPT')) return 'THE-RESULT'
    if (heard.includes('THE-ANSWER')) return { text: ['Do', 'ne'] }
    const helped = [heard, ...request.toolResults].some((text) => text.includes('THE-RESULT'))
    return helped ? ask('Go on?') : call('start_help', { brief: 'Help' })
  },
})

/** Runs inside the host: starts the tasks, answers their questions, and dies at the nth event. */
async function work(ctx, { round, tasks, dieAt }) {
  const { errandTasks } = ctx
  let events = 0
  ctx.on('session/event', () => {
    if (++events === dieAt) process.kill(process.pid, 'SIGKILL')
  })
  const answer = ({ id }) => errandTasks.answer(id, { text: 'THE-ANSWER' }).catch(() => {})
  ctx.on('errand/input-required', answer)
  await Promise.all((await errandTasks.questions()).map(answer))
  const actions = { help: { description: 'Helps', action: { agent: {} } } }
  const action = { agent: { prompt: 'THE-PROMPT', access: 'chat', actions } }
  const runs = Array.from({ length: tasks }, async (_, index) => {
    const { task } = await errandTasks.start({ action, key: `${round}/${index}` })
    return errandTasks.settled(task.id)
  })
  return { ended: await Promise.all(runs), events }
}

// How many events the work makes depends on the release of DSH. The kills are spread over them.
let spacing
beforeAll(async () => {
  const { events } = await agents.host.evaluate(work, { round: 'whole', tasks: TASKS })
  spacing = (events - 10) / ROUNDS
})

test.each(Array.from({ length: ROUNDS }, (_, round) => round))(
  'SIGKILL at point %i loses and repeats no prompt, answer or child',
  async (round) => {
    const dying = agents.host.evaluate(work, {
      round,
      tasks: TASKS,
      dieAt: 5 + Math.floor(round * spacing),
    })
    await expect(dying).rejects.toThrow('SIGKILL')
    await agents.host.restart()
    for (const task of (await agents.host.evaluate(work, { round, tasks: TASKS })).ended) {
      expect(task).toMatchObject({ output: 'Done', attempt: 1 })
      expect(await agents.streamed(task.id)).toBe('Done')
      expect(await agents.children(task.id)).toMatchObject([{ output: 'THE-RESULT' }])
      expect(await agents.events(task.id, 'question')).toHaveLength(1)
      const heard = said(agents.requests(task).at(-1))
      expect(heard.match(/THE-PROMPT|THE-ANSWER/gu)).toEqual(['THE-PROMPT', 'THE-ANSWER'])
    }
  },
)
