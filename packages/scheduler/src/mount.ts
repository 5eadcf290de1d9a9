/** The scheduler in a host: its timer, and the other plugins that it works with when they are there. */
import { setImmediate } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-errand/catalog'
import { addCommand, addTool } from '@dsh-errand/commands'
import type {} from '@dsh-errand/control'
import type {} from '@dsh-errand/listener'
import {
  background,
  isOneShot,
  pluginsSettled,
  report,
  rowsLoaded,
  using,
} from '@dsh-errand/plugin-kit/plugin'
import { secretOf, secretStoreOf } from '@dsh-errand/secrets'
import { Absences } from './absences.ts'
import { ownerOf } from './action.ts'
import { assemble } from './assemble.ts'
import { cronCommand } from './command.ts'
import type { Config } from './config.ts'
import { needsForge, type Plan } from './definition.ts'
import { deliveriesOperation, DeliveryLog } from './deliveries.ts'
import { startPulse } from './engine/pulse.ts'
import { STATES } from './engine/state.ts'
import { whyKeep } from './keep-task.ts'
import { addScheduleMetrics } from './metrics.ts'
import { scheduleOperations } from './operations.ts'
import { PROPOSER, settleProposals } from './proposals.ts'
import { scheduleTools } from './tools.ts'
import { HOOKS, webhookRoute } from './webhook.ts'

export const NAME = 'errand-scheduler'

const CLUSTER_PATROL_MS = 30_000
/** Time for the core to take up the turns that the last stop cut short. */
const RECOVERY_MS = 3000

async function obstacleIn(ctx: Context, { webhook }: Plan): Promise<string | undefined> {
  if (!webhook) return undefined
  const listener = ctx.get('errandListener')
  if (!listener) return 'Webhooks come in on the listener. Install @dsh-errand/listener.'
  if (!listener.mayOpen) return 'Webhooks need a port. Set listen on the row errand-listener.'
  if (needsForge(webhook) && !ctx.get('errandForges'))
    return 'Its events are those of a git host. Install @dsh-errand/forge.'
  if (await secretOf(ctx, webhook.secretEnv)) return undefined
  return `The credential ${webhook.secretEnv} is not set, so every delivery is refused.`
}

export async function mount(ctx: Context, config: Config): Promise<void> {
  const fires = !isOneShot(ctx)
  const absences = new Absences(ctx.errandTasks, () => Date.now())
  ctx.on('errand/executors-changed', () => absences.look())
  const around = {
    store: ctx.errandStore,
    tasks: ctx.errandTasks,
    keep: config.history,
    now: () => Date.now(),
    mayReturn: (kind: string) => absences.mayReturn(kind),
    report: (message: string) => report(NAME, message),
  }
  const hooks = new Set<string>()
  const deliveries = new DeliveryLog()
  let serveHooks: (() => void) | undefined
  let pulse: ReturnType<typeof startPulse> | undefined
  let begunAt: number | undefined
  const publish = () => ctx.get('errandControl')?.publish('schedules')
  const { roster, engine, schedules } = assemble({
    ...around,
    fires,
    obstacle: (plan) => obstacleIn(ctx, plan),
    secrets: secretStoreOf(ctx),
    isReady: () => !fires || pulse !== undefined,
    recoveredAt() {
      // By the process's own clock, which is never set back.
      const left = begunAt === undefined ? RECOVERY_MS : begunAt + RECOVERY_MS - performance.now()
      return fires && left > 0 ? Date.now() + left : 0
    },
    onChange() {
      pulse?.arm()
      publish()
    },
    onDefined(id) {
      if (roster.runnable(id)?.plan.webhook) hooks.add(id)
      else if (hooks.delete(id)) deliveries.forget(id)
      serveHooks?.()
      publish()
    },
  })
  await roster.declare(config.schedules, Date.now())

  let confirming: Promise<unknown> = Promise.resolve()
  const confirm = () => {
    const work = confirming.then(() => settleProposals(around, schedules))
    confirming = work.catch(() => undefined)
    background(NAME, 'creating a confirmed schedule', work)
  }

  /** Waits for the other plugins: a slot missed in a restart must find its executor. */
  async function begin(signal: AbortSignal): Promise<void> {
    await rowsLoaded(ctx)
    await pluginsSettled(ctx)
    if (signal.aborted) return
    begunAt = performance.now()
    pulse = startPulse(engine, (work) => background(NAME, 'firing schedules', work))
    confirm()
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
      await Promise.all([pulse?.stop(), confirming])
      await engine.idle()
    }
    yield ctx.provide('errandSchedules', schedules)
  })

  ctx.on('errand/keep-task', (task) => whyKeep(ctx.errandStore, task))
  ctx.on('errand/task-settled', async ({ parent, owner, labels: { schedule } }) => {
    if (parent !== null) return
    if (owner === PROPOSER && pulse) confirm()
    if (schedule !== undefined && owner === ownerOf(schedule))
      await engine.update(schedule, () => undefined)
  })
  ctx.on('errand/input-required', publish)
  ctx.on('errand/metrics', (scrape) => addScheduleMetrics(scrape, { ...around, schedules, roster }))

  using(ctx, NAME, ['errandCatalog'], async (inner) => {
    const follow = (work: Promise<void>) => background(NAME, 'reading the catalog', work)
    // A command is leaving by the time it hears of its own change, and DSH's storage is closed.
    await inner.effect(() => roster.attach(inner.errandCatalog, fires ? follow : undefined))
  })
  using(ctx, NAME, ['errandControl'], (inner) => {
    const ofWebhooks = deliveriesOperation(schedules, deliveries, () => ctx.get('errandListener'))
    for (const operation of [...scheduleOperations(schedules), ofWebhooks])
      inner.effect(() => inner.errandControl.register(operation))
  })
  addCommand(ctx, NAME, cronCommand(schedules))
  using(ctx, NAME, ['tools'], (inner) => {
    for (const tool of config.tools ? scheduleTools(around, schedules) : []) addTool(inner, tool)
  })
  if (!fires) return

  if (ctx.errandStore.cluster) {
    // Another host may have resumed a schedule or queued a firing, and then gone.
    const lookAtAll = () => roster.all().forEach(({ id }) => engine.touch(id))
    ctx.effect(() => {
      const timer = setInterval(lookAtAll, CLUSTER_PATROL_MS)
      return () => clearInterval(timer)
    })
    ctx.effect(() =>
      ctx.errandStore.onCommit(
        ({ namespaces }) => namespaces.includes(STATES.namespace) && publish(),
      ),
    )
  }
  using(ctx, NAME, ['errandListener'], (inner) => {
    const lookUp = (id: string) => roster.runnable(id)
    const route = webhookRoute({
      ...around,
      engine,
      lookUp,
      forges: () => ctx.get('errandForges'),
      secretOf: (name) => secretOf(ctx, name),
      onDelivery(id, result) {
        deliveries.add(id, result)
        publish()
      },
    })
    let remove: (() => void) | undefined
    // A route opens the listener, so there is one only while some schedule has a webhook.
    const serve = (isWanted: boolean) => {
      if (!isWanted) remove?.()
      remove = isWanted ? (remove ?? inner.errandListener.addRoute(HOOKS, route)) : undefined
    }
    inner.effect(() => {
      serveHooks = () => serve(hooks.size > 0)
      serveHooks()
      return () => {
        serveHooks = undefined
        serve(false)
      }
    })
  })
}
