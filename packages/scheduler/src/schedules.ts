import { isDeepStrictEqual } from 'node:util'
import { checkVersion, versionOf } from '@dsh-errand/control/operation'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import type { SecretStore } from '@dsh-errand/secrets'
import { type ScheduleDefinition, type SchedulePlan, toPlan } from './definition.ts'
import { checkAction } from './engine/action.ts'
import type { ScheduleEngine } from './engine/engine.ts'
import { ScheduleMachine, tokensOf } from './engine/machine.ts'
import { type StoredEntry, entryKey, HISTORY, type ScheduleState } from './engine/state.ts'
import {
  ScheduleTransaction,
  deleteRecords,
  type RunnableSchedule,
  storedState,
  type SchedulerDeps,
} from './engine/transaction.ts'
import { invalid } from './invalid.ts'
import type { ListedSchedule, ScheduleRegistry } from './registry.ts'
import type { HistoryEntry, HistoryQuery, Schedule, Schedules } from './service.ts'
import { preview, toWords } from './time/preview.ts'
import { checkFires, ambiguityOf, refuseAmbiguous } from './time/trigger.ts'
import { webhookPath } from './webhooks/route.ts'
import { checkSecretName, dropOwnSecret, ownSecretOf, withOwnSecret } from './webhooks/secret.ts'

const RECENT = 10

/** Says what the host lacks for a schedule to fire, apart from its action: a listener, say. */
export type SetupCheck = (plan: SchedulePlan) => Promise<string | undefined>

export function createSchedules(
  deps: SchedulerDeps & { setupProblem: SetupCheck; secrets: SecretStore },
  registry: ScheduleRegistry,
  engine: ScheduleEngine,
): Schedules {
  const { store, tasks, setupProblem, secrets } = deps

  function find(id: string): ListedSchedule {
    const listed = registry.get(id)
    if (listed) return listed
    const message = `There is no schedule ${id}. ${registry.warning ?? ''}`
    throw new ErrandError('schedule-not-found', message.trim())
  }

  /** An entry whose task is under way is shown as that task stands now. */
  async function live(entry: StoredEntry): Promise<HistoryEntry> {
    const task = entry.outcome === 'running' && entry.task ? await tasks.get(entry.task) : undefined
    if (!task) return entry
    return {
      ...entry,
      tokens: tokensOf(task),
      ...(task.state === 'input-required' && { outcome: task.state }),
    }
  }

  async function history(id: string, { before, limit = 50, bySlot }: HistoryQuery = {}) {
    const query = { prefix: `${find(id).id}/`, reverse: true }
    if (!bySlot) {
      const after = before === undefined ? undefined : entryKey(id, before)
      const records = await HISTORY.list(store, { ...query, after, limit })
      return Promise.all(records.map(({ value }) => live(value)))
    }
    const records = await HISTORY.list(store, query)
    const entries = records.map(({ value }) => value).toSorted((a, b) => b.slot - a.slot)
    const from = entries.findIndex(({ n }) => n === before) + 1
    // The entry that the last page ended with is no longer kept, and so neither are older ones.
    if (before !== undefined && from === 0) return []
    return Promise.all(entries.slice(from, from + limit).map(live))
  }

  /** As a host will see it. None may have run since the schedule was made or edited. */
  async function stateOf({ id, plan, since }: RunnableSchedule): Promise<ScheduleState> {
    const machine = new ScheduleMachine(id, plan, await storedState(store, id), since, deps.now())
    machine.advance(since)
    return machine.state
  }

  async function problemOf(
    plan: SchedulePlan,
    state: ScheduleState | undefined,
  ): Promise<string | undefined> {
    try {
      // One that has had its last slot is finished, not at fault.
      if (state?.isBarren) checkFires(plan.trigger, deps.now())
      await checkAction(tasks, plan)
      const ambiguity = ambiguityOf(plan.cron)
      return (await setupProblem(plan)) ?? (ambiguity && `It keeps its times, but ${ambiguity}`)
    } catch (error) {
      return messageOf(error)
    }
  }

  async function view({
    id,
    source,
    definition,
    since,
    plan,
    problem,
  }: ListedSchedule): Promise<Schedule> {
    const state = plan ? await stateOf({ id, plan, since }) : await storedState(store, id)
    return {
      id,
      source,
      definition,
      version: versionOf(definition),
      problem: (plan ? await problemOf(plan, state) : problem) ?? null,
      zone: plan?.trigger.zone ?? null,
      words: plan ? await toWords(plan.trigger) : null,
      webhookPath: plan?.webhook ? webhookPath(id) : null,
      next: plan && !state?.paused ? (state?.next ?? null) : null,
      paused: state?.paused ?? null,
      recent: await history(id, { limit: RECENT }),
    }
  }

  async function check(
    id: string,
    definition: ScheduleDefinition,
    earlier?: ListedSchedule,
  ): Promise<SchedulePlan> {
    registry.catalogFor(id)
    if (!earlier && registry.get(id)) {
      throw new ErrandError(
        'schedule-exists',
        `There is already a schedule ${id}. Edit it, or choose another id.`,
      )
    }
    if (definition.cron !== earlier?.plan?.cron) refuseAmbiguous(definition.cron)
    const plan = await toPlan(id, definition)
    if (!isDeepStrictEqual(plan.trigger, earlier?.plan?.trigger))
      checkFires(plan.trigger, deps.now())
    await checkSecretName(secrets, plan, earlier?.plan)
    await checkAction(tasks, plan)
    return plan
  }

  /** The zone is written down, so that the times stay put if the system's zone changes. */
  const save = (id: string, definition: ScheduleDefinition, { trigger }: SchedulePlan) =>
    registry.save(id, { ...definition, zone: trigger.zone }, deps.now())

  async function change<T>(id: string, apply: (transaction: ScheduleTransaction) => T): Promise<T> {
    const changed = await engine.update(find(id).id, (transaction) => ({
      result: apply(transaction),
    }))
    if (!changed) throw invalid(find(id).problem ?? `The schedule ${id} cannot run.`)
    return changed.result
  }

  return {
    history,
    async preview({ id, ...timing }) {
      const edited = id === undefined ? undefined : registry.runnable(id)
      return preview(timing, deps.now(), edited && (await stateOf(edited)))
    },
    get: async (id) => view(find(id)),
    async list({ search = '', after = '', limit = 100 } = {}) {
      const words = search.toLowerCase()
      const found = registry
        .all()
        .filter(({ id, plan }) => `${id} ${plan?.description ?? ''}`.toLowerCase().includes(words))
      const page = found.filter(({ id }) => id > after).slice(0, limit)
      const { warning } = registry
      const schedules = await Promise.all(page.map(view))
      return { schedules, total: found.length, ...(warning && { warning }) }
    },
    async check(id, definition) {
      await check(id, definition)
    },
    async create(id, written, { paused = false, secret } = {}) {
      const definition = secret ? withOwnSecret(id, written) : written
      await engine.exclusively(id, async () => {
        const plan = await check(id, definition)
        if (secret) await secrets.save(ownSecretOf(id), secret)
        // What a deleted schedule of this id has left must not pass for the new one's.
        await deleteRecords(store, id)
        if (paused) await startPaused(deps, { id, plan, since: deps.now() })
        await save(id, definition, plan)
      })
      await change(id, () => undefined)
      return view(find(id))
    },
    async update(id, written, { version, secret } = {}) {
      const definition = secret ? withOwnSecret(id, written) : written
      // Slots that are due are dealt with under the definition that they belong to.
      await engine.update(find(id).id, () => undefined)
      await engine.exclusively(id, async () => {
        const earlier = find(id)
        checkVersion(version, earlier.definition)
        const plan = await check(id, definition, earlier)
        if (secret) await secrets.save(ownSecretOf(id), secret)
        await save(id, definition, plan)
        await dropOwnSecret(secrets, id, earlier.plan, plan)
      })
      await change(id, () => undefined)
      return view(find(id))
    },
    delete: (id) =>
      engine.exclusively(id, async () => {
        const { plan } = find(id)
        await registry.delete(id)
        await deleteRecords(store, id)
        await dropOwnSecret(secrets, id, plan)
      }),
    async setPaused(id, paused) {
      await change(id, ({ machine }) => (paused ? machine.pause() : machine.resume()))
      return view(find(id))
    },
    async run(id) {
      const offered = await change(id, ({ machine }) =>
        machine.offer({ cause: 'manual', slot: deps.now() }),
      )
      const [entry = offered] = await history(id, { before: offered.n + 1, limit: 1 })
      return entry
    },
  }
}

/** Writes the pause before the definition exists, so that no slot can slip in between. */
async function startPaused(deps: SchedulerDeps, schedule: RunnableSchedule): Promise<void> {
  const transaction = await ScheduleTransaction.open(deps, schedule)
  transaction.machine.pause()
  await transaction.commit()
}
