import { ErrandError } from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import type { Change } from '@dsh-errand/task-store'
import { waking } from '../machine/wakes.ts'
import type { Stopwatch } from '../turn/clock.ts'
import type { InPlaceWaits } from '../turn/in-place.ts'
import type { TurnWriter } from '../turn/writer.ts'
import type { ModelUsage } from '../usage.ts'
import type { Amount, BudgetUpdate, RequestSize, Reservation, TurnBudget } from './contract.ts'
import * as lines from './ledger.ts'
import type { LedgerLine, Ledger, RequestSizes } from './ledger.ts'
import { editLedger, readLedger, watchLedger } from './record.ts'

/** Providers refuse a limit of a few tokens. */
const LEAST_OUTPUT = 256

function priceUnknown({ provider, model = 'a model with no name' }: RequestSize) {
  const name = provider === undefined ? model : `${provider}/${model}`
  const message = `The run has a budget in money, but the price of ${name} is unknown. Add it to the prices of errand-usage, then resume the run.`
  return new ErrandError('price-unknown', message)
}

/** What one turn reserves and spends in its tree's ledger. */
export class BudgetAccount implements TurnBudget {
  /** Whether the task waits for a budget above it to be renewed, which will wake it. */
  isOverBudget = false
  readonly #writer: TurnWriter
  readonly #inPlace: InPlaceWaits
  readonly #stopwatch: Stopwatch
  /** The settled children that the turn was given, and the task's totals with them. */
  readonly #settled: string[]
  readonly #totals: Amount
  #above: Promise<string[]> | undefined
  /** How much of the turn's working time the ledger has. */
  #chargedMs = 0

  constructor(writer: TurnWriter, inPlace: InPlaceWaits, stopwatch: Stopwatch, settled: string[]) {
    const { usage, charges, activeMs } = writer.state
    this.#writer = writer
    this.#inPlace = inPlace
    this.#stopwatch = stopwatch
    this.#settled = settled
    this.#totals = { tokens: usage.input + usage.output, ms: activeMs, cost: charges?.cost ?? 0 }
  }

  async reserve(size: RequestSize, given?: AbortSignal): Promise<Reservation | undefined> {
    const writer = this.#writer
    const { parent, spec } = writer.task
    // Nobody can be asked about a task that is being stopped, and its clean-up has a deadline.
    if (parent === null || spec.cleansUp) return undefined
    const ledger = await this.#read()
    if (!(await this.#isBound(ledger))) return undefined
    const isInMoney = (await this.#ancestors()).some((id) => ledger[id]?.left?.cost !== undefined)
    if (isInMoney && this.#costOf({ ...size, cached: 0 }) === undefined) throw priceUnknown(size)
    const signal = AbortSignal.any([this.#inPlace.signal, ...(given ? [given] : [])])
    const granted = await this.#tryToReserve(size)
    if (granted) return granted
    return this.#inPlace.park(
      watchLedger(writer, signal, async () => {
        await this.#dropLostRequests()
        return this.#tryToReserve(size)
      }),
    )
  }

  async standing() {
    const { id } = this.#writer.task
    const ledger = await this.#read()
    if (!ledger[id]?.left && !(await this.#isBound(ledger))) return undefined
    lines.dropTrees(ledger, this.#settled)
    const currency = this.#writer.deps.prices?.()?.currency
    return { underWay: lines.usedBelow(ledger, id), held: lines.heldChildren(ledger, id), currency }
  }

  async update({ left, renewed, wants }: BudgetUpdate): Promise<boolean> {
    const writer = this.#writer
    const { id, spec } = writer.task
    const above = await this.#ancestors()
    const stopping = writer.state.phase.is === 'stopping' || undefined
    const mayWait = wants && !spec.cleansUp && !stopping
    const lifted = stopping ? [id, ...above] : renewed ? [id] : []
    this.isOverBudget = await editLedger(writer, (ledger, changes) => {
      lines.dropTrees(ledger, this.#settled)
      if (!left && lines.ownersAmong(ledger, above).length === 0) {
        lines.dropTrees(ledger, [id])
        return false
      }
      for (const [task, entry] of lifted.length > 0 ? lines.below(ledger, id) : []) {
        if (!entry.heldBy || !lifted.includes(entry.heldBy)) continue
        Object.assign(entry, { heldBy: undefined, approved: true })
        changes.push(waking(task, { type: 'budget' }))
      }
      const before = ledger[id]
      const own: LedgerLine = { above, used: this.#totals, left, heldBy: before?.heldBy, stopping }
      ledger[id] = own
      const owner = mayWait && lines.ownerInTheWay(ledger, above, before?.approved ? {} : wants)
      holdFor(own, owner || undefined, changes)
      return own.heldBy !== undefined
    })
    return !this.isOverBudget
  }

  async #tryToReserve(size: RequestSize): Promise<Reservation | undefined> {
    const request = newId()
    const costWith = (output: number) => this.#costOf({ ...size, output, cached: 0 }) ?? 0
    const perToken = costWith(1) - costWith(0)
    const output = await this.#charge({}, (ledger, own, inFlight, changes) => {
      const verdict = lines.judgeRequest(ledger, own.above)
      holdFor(own, verdict.is === 'spent' ? verdict.owner : undefined, changes)
      if (verdict.is !== 'room') return undefined
      const affordable = Math.min(verdict.tokens, Math.round(verdict.cost / perToken))
      const most = Math.min(size.output, Math.max(affordable, LEAST_OUTPUT))
      inFlight.tokens[request] = size.input + most
      inFlight.cost = { ...inFlight.cost, [request]: costWith(most) }
      return most
    })
    if (output === undefined) return undefined
    const settle = (given: number | ModelUsage) => {
      // A bare number is priced as output, until the task ends and its own totals count.
      const usage =
        typeof given === 'number' ? { ...size, input: 0, output: given, cached: 0 } : given
      // Cached input with no price of its own must not be free.
      const uncached = { ...usage, input: usage.input + usage.cached, cached: 0 }
      const cost = this.#costOf(usage) ?? this.#costOf(uncached)
      const spent = { tokens: usage.input + usage.output, cost }
      return this.#charge(spent, (_ledger, _own, inFlight) => {
        delete inFlight.tokens[request]
        delete inFlight.cost?.[request]
      })
    }
    return { output, settle }
  }

  #costOf(usage: ModelUsage): number | undefined {
    return this.#writer.deps.prices?.()?.costOf(usage)
  }

  /** Adds an amount and the time since the last charge to the task's line, in one commit with `edit`. */
  async #charge<T>(
    { tokens = 0, cost = 0 }: Amount,
    edit: (ledger: Ledger, own: LedgerLine, inFlight: RequestSizes, changes: Change[]) => T,
  ): Promise<T> {
    const { id, epoch } = this.#writer.task
    const above = await this.#ancestors()
    const ms = this.#stopwatch.totalMs - this.#chargedMs
    this.#chargedMs += ms
    return editLedger(this.#writer, (ledger, changes) => {
      const own = (ledger[id] ??= { above, used: {} })
      const used = { tokens: 0, ms: 0, cost: 0, ...own.used }
      own.used = { tokens: used.tokens + tokens, ms: used.ms + ms, cost: used.cost + cost }
      if (own.requests?.epoch !== epoch) own.requests = { epoch, tokens: {} }
      return edit(ledger, own, own.requests, changes)
    })
  }

  /** A request whose turn was cut short is never settled. */
  async #dropLostRequests(): Promise<void> {
    const writer = this.#writer
    const seen = await this.#read()
    const verdict = lines.judgeRequest(seen, await this.#ancestors())
    for (const id of verdict.is === 'reserved' ? verdict.by : []) {
      const epoch = seen[id]?.requests?.epoch
      const task = await writer.read((store) => store.task(id))
      if (task?.epoch === epoch && task?.turn !== 'none') continue
      await editLedger(writer, ({ [id]: entry }) => {
        if (entry?.requests?.epoch === epoch) delete entry?.requests
      })
    }
  }

  async #read(): Promise<Ledger> {
    const writer = this.#writer
    return (await writer.read((store) => readLedger(store, writer.task.root))).ledger
  }

  async #isBound(ledger: Ledger): Promise<boolean> {
    if (Object.keys(ledger).length === 0) return false
    return lines.ownersAmong(ledger, await this.#ancestors()).length > 0
  }

  #ancestors(): Promise<string[]> {
    const writer = this.#writer
    const from = async (id: string | null): Promise<string[]> => {
      if (id === null) return []
      if (id === writer.task.root) return [id]
      const task = await writer.read((store) => store.task(id))
      return [id, ...(await from(task?.parent ?? null))]
    }
    return (this.#above ??= from(writer.task.parent))
  }
}

/** Notes which budget a task waits for, if any, and gives that budget's owner a turn. */
function holdFor(entry: LedgerLine, owner: string | undefined, changes: Change[]): void {
  if (owner !== undefined && entry.heldBy !== owner) changes.push(waking(owner, { type: 'budget' }))
  entry.heldBy = owner
}
