import { z } from 'zod'
import type { Services } from '../services.ts'
import { own } from '../mapping.ts'
import { text } from '../knj/graph.ts'
import { allChains, findChain, requireChain, type Chain } from '../tasks/chain.ts'
import { createTask } from '../tasks/create.ts'
import { preview } from './preview.ts'
import { originReader, TaskRecord } from '../tasks/record.ts'
import type { DevTaskRequest, RouteHandlers } from './route.ts'
import * as actions from '../tasks/actions.ts'

const OK = { ok: true }
const filled = z.string().min(1)
const resumption = z.object({ mode: z.enum(['resume', 'rerun']).nullish() })

async function listTasks(services: Services, query: URLSearchParams) {
  const archived = ['1', 'true'].includes(query.get('archived') ?? '')
  const wanted = (query.get('q') ?? '').trim().toLowerCase()
  const originOf = originReader(services)
  const tasks = []
  for (const chain of await allChains(services)) {
    const { title, brief, refs } = chain.latest
    const matches = [title, brief.text, refs.workflow].some((one) =>
      one?.toLowerCase().includes(wanted),
    )
    if (chain.latest.archived !== archived || !matches) continue
    const record = await TaskRecord.read(services, chain, originOf)
    tasks.push({ ...record.summary(), descriptionChars: Array.from(brief.text).length })
  }
  return { tasks }
}

export function taskRoutes(services: Services): RouteHandlers {
  const chainOf = ({ params: [id = ''] }: Pick<DevTaskRequest, 'params'>) =>
    requireChain(services, id)
  const recordOf = async (request: Pick<DevTaskRequest, 'params'>) =>
    TaskRecord.read(services, await chainOf(request))
  const taskOf = async (request: Pick<DevTaskRequest, 'params'>) => ({
    task: (await recordOf(request)).whole(),
  })

  /** Acts on the task, and gives it as it then is. */
  const acting =
    (act: (chain: Chain, request: DevTaskRequest) => Promise<object | void>) =>
    async (request: DevTaskRequest) => {
      const more = await act(await chainOf(request), request)
      const { task } = await taskOf(request)
      return { task, runId: task.runId, ...more }
    }
  const outputsOf = async ({ params: [id = ''] }: DevTaskRequest) => {
    const chain = await findChain(services, id)
    return chain ? (await TaskRecord.read(services, chain)).outputs : {}
  }
  const archiving = (archived: boolean) => async (request: DevTaskRequest) => {
    await actions.setArchived(services, await chainOf(request), archived)
    return OK
  }

  return {
    'GET /tasks': ({ query }) => listTasks(services, query),
    'POST /tasks': async (request) =>
      taskOf({ params: [(await createTask(services, await request.body())).id] }),
    'GET /tasks/:id': taskOf,
    async 'DELETE /tasks/:id'({ params: [id = ''] }) {
      const chain = await findChain(services, id)
      if (chain) await actions.remove(services, chain)
      return OK
    },
    'POST /tasks/:id/start': acting((chain) => actions.start(services, chain)),
    'POST /tasks/:id/cancel': acting((chain) => actions.cancel(services, chain)),
    'POST /tasks/:id/resume': acting(async (chain, request) => {
      const mode = (await request.input(resumption)).mode ?? 'resume'
      await (mode === 'rerun' ? actions.restart(services, chain) : actions.resume(services, chain))
      return { mode }
    }),
    'POST /tasks/:id/rerun-stage': acting(async (chain, request) => {
      const { stageId } = await request.input(z.object({ stageId: filled }))
      await actions.rerunStage(services, chain, stageId)
    }),
    'POST /tasks/:id/decide': acting(async (chain, request) => {
      const { decision, feedback } = await request.input(
        z.object({ decision: filled, feedback: text }),
      )
      await actions.decide(services, chain, decision, feedback)
    }),
    'POST /tasks/:id/archive': archiving(true),
    'POST /tasks/:id/restore': archiving(false),
    async 'GET /tasks/:id/stages/:stage'(request) {
      return { data: own(await outputsOf(request), request.params[1] ?? '') ?? null }
    },
    async 'GET /tasks/:id/results'(request) {
      const outputs = await outputsOf(request)
      return { results: Object.keys(outputs).length > 0 ? outputs : null }
    },
    'GET /tasks/:id/file': async (request) =>
      preview((await chainOf(request)).latest.cwd, request.query.get('path')),
  }
}
