/** The scheduler in a host: its timer, and the other plugins that it works with when they are there. */
import { setImmediate } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/catalog'
import { addCommand, addTool } from '@dsh-errand/commands'
import type {} from '@dsh-errand/control'
import type {} from '@dsh-errand/listener'
import { messageOf } from '@dsh-errand/plugin-kit'
import { WorkLoop } from '@dsh-errand/plugin-kit/durable'
import {
  background,
  isOneShot,
  pluginsSettled,
  report,
  rowsLoaded,
  using,
} from '@dsh-errand/plugin-kit/plugin'
import { scheduleOwner } from '@dsh-errand/owners'
import { secretOf, secretStoreOf } from '@dsh-errand/secrets'
import { cronCommand } from './chat/command.ts'
import { followProposals, whyKeepProposal } from './chat/proposals.ts'
import { scheduleTools } from './chat/tools.ts'
import type { Config } from './config.ts'
import { isStoreAway } from './engine/engine.ts'
import { whyKeep } from './engine/keep-task.ts'
import { MissingExecutors } from './engine/missing-executors.ts'
import { RESUMPTIONS, STATES } from './engine/state.ts'
import { startTimer } from './engine/timer.ts'
import { addScheduleMetrics } from './metrics.ts'
import { scheduleOperations } from './operations.ts'
import { createScheduler } from './scheduler.ts'
import { deliveriesOperation } from './webhooks/deliveries.ts'
import { forgetOldDeliveries } from './webhooks/expiry.ts'
import { webhookRoute } from './webhooks/route.ts'
import { webhookProblem, ScheduleWebhooks } from './webhooks/webhooks.ts'

export const NAME = 'errand-scheduler'

const CLUSTER_RECHECK_MS = 30_000
/** Time for the core to take up the turns that the last stop cut short. */
const RECOVERY_MS = 3000

export async function mount(ctx: Context, config: Config): Promise<void> {
  const fires = !isOneShot(ctx)
  const missingExecutors = new MissingExecutors(ctx.errandTasks, () => Date.now())
  ctx.on('errand/executors-changed', () => missingExecutors.refresh())
  const deps = {
    store: ctx.errandStore,
    tasks: ctx.errandTasks,
    keep: config.history,
    now: () => Date.now(),
    mayReturn: (kind: string) => missingExecutors.mayReturn(kind),
    report: (message: string) => report(NAME, message),
  }
  const webhooks = new ScheduleWebhooks()
  let timer: ReturnType<typeof startTimer> | undefined
  let begunAt: number | undefined
  const publish = () => ctx.get('errandControl')?.publish('schedules')
  const { registry, engine, schedules } = createScheduler({
    ...deps,
    fires,
    setupProblem: (plan) => webhookProblem(ctx, plan),
    secrets: secretStoreOf(ctx),
    isReady: () => !fires || timer !== undefined,
    recoveredAt() {
      // By the process's own clock, which is never set back.
      const left = begunAt === undefined ? RECOVERY_MS : begunAt + RECOVERY_MS - performance.now()
      return fires && left > 0 ? Date.now() + left : 0
    },
    onChange() {
      timer?.arm()
      publish()
    },
    onDefined(id) {
      webhooks.set(id, registry.runnable(id)?.plan.webhook !== undefined)
      publish()
    },
  })
  await registry.declare(config.schedules, Date.now())

  let stopProposals: (() => Promise<void>) | undefined

  /** Waits for the other plugins: a slot missed in a restart must find its executor. */
  async function begin(signal: AbortSignal): Promise<void> {
    await rowsLoaded(ctx)
    await pluginsSettled(ctx)
    if (signal.aborted) return
    begunAt = performance.now()
    timer = startTimer(engine, (work) => background(NAME, 'firing schedules', work))
    stopProposals = followProposals(deps, schedules, (work) =>
      background(NAME, 'creating a confirmed schedule', work),
    )
    for (const id of Object.keys(config.schedules)) {
      await setImmediate()
      if (signal.aborted) return
      const { problem } = await schedules.get(id)
      if (problem) report(NAME, `the schedule ${id} has a problem: ${problem}`)
    }
  }

  ctx.effect(function* () {
    const stopping = new AbortController()
    if (fires) background(NAME, 'starting', begin(stopping.signal))
    yield async () => {
      stopping.abort()
      await Promise.all([timer?.stop(), stopProposals?.()])
      await engine.idle()
    }
    yield ctx.provide('errandSchedules', schedules)
  })

  ctx.on('errand/keep-task', (task) => whyKeep(ctx.errandStore, task))
  ctx.on('errand/keep-task', (task) => whyKeepProposal(ctx.errandStore, task))
  // Only for speed: a firing stays open in the store, and is looked at again, until its end is recorded.
  ctx.on('errand/task-settled', async ({ parent, owner, labels: { schedule } }) => {
    if (parent !== null || schedule === undefined || owner !== scheduleOwner(schedule)) return
    await engine
      .update(schedule, () => undefined)
      .catch((error: unknown) => {
        if (!isStoreAway(error)) throw error
      })
  })
  ctx.on('errand/input-required', publish)
  ctx.on('errand/metrics', (scrape) => addScheduleMetrics(scrape, { ...deps, schedules, registry }))

  using(ctx, NAME, ['errandCatalog'], async (inner) => {
    const follow = (work: Promise<void>) => background(NAME, 'reading the catalog', work)
    // A command is leaving by the time it hears of its own change, and DSH's storage is closed.
    await inner.effect(() => registry.attach(inner.errandCatalog, fires ? follow : undefined))
  })
  using(ctx, NAME, ['errandControl'], (inner) => {
    const ofWebhooks = deliveriesOperation(schedules, webhooks.log, () => ctx.get('errandListener'))
    for (const operation of [...scheduleOperations(schedules), ofWebhooks])
      inner.effect(() => inner.errandControl.register(operation))
  })
  addCommand(ctx, NAME, cronCommand(schedules))
  using(ctx, NAME, ['tools'], (inner) => {
    for (const tool of config.tools ? scheduleTools(deps, schedules) : []) addTool(inner, tool)
  })
  if (!fires) return

  const lookAtAll = () => registry.all().forEach(({ id }) => engine.touch(id))
  ctx.effect(() =>
    ctx.errandStore.onCommit(({ elsewhere, namespaces }) => {
      if (elsewhere || namespaces.includes(RESUMPTIONS.namespace)) lookAtAll()
    }),
  )
  if (ctx.errandStore.cluster) {
    // Another host may have queued a firing, and then gone.
    ctx.effect(() => {
      const recheck = setInterval(lookAtAll, CLUSTER_RECHECK_MS)
      return () => clearInterval(recheck)
    })
    ctx.effect(() =>
      ctx.errandStore.onCommit(
        ({ namespaces }) => namespaces.includes(STATES.namespace) && publish(),
      ),
    )
  }
  ctx.effect(() => {
    const expiry = new WorkLoop(() => forgetOldDeliveries(deps.store), {
      onFault(error) {
        if (!isStoreAway(error))
          report(NAME, `forgetting old deliveries failed: ${messageOf(error)}`)
      },
    })
    expiry.wake()
    return () => expiry.stop()
  })
  using(ctx, NAME, ['errandListener'], (inner) => {
    const route = webhookRoute({
      ...deps,
      engine,
      lookUp: (id) => registry.runnable(id),
      forges: () => ctx.get('errandForges'),
      secretOf: (name) => secretOf(ctx, name),
      onDelivery(id, result) {
        webhooks.log.add(id, result)
        publish()
      },
    })
    inner.effect(() => webhooks.serve(inner.errandListener, route))
  })
}
