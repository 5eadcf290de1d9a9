/** What came of a webhook's latest deliveries. Its history has only those that were to fire it. */
import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import type { Listener } from '@dsh-errand/listener'
import { z } from 'zod'
import type { Schedules } from '../service.ts'

const KEPT = 20

const delivery = z.object({
  n: z.int(),
  at: z.number(),
  outcome: z.enum(['accepted', 'duplicate', 'ignored', 'refused']),
  reason: z.string().optional().describe('Why it was ignored.'),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
  event: z.string().optional(),
  delivery: z.string().optional(),
  count: z.int().describe('How many in a row were refused for the same cause.'),
})

const output = z.object({
  url: z.string().nullable().describe('Null while the listener has no address.'),
  isPublic: z.boolean().describe("Whether it starts with the listener's publicUrl."),
  problem: z.string().optional().describe('Why the listener is closed.'),
  deliveries: z.array(delivery),
})

export type Deliveries = z.infer<typeof output>
type LoggedDelivery = z.infer<typeof delivery>
export type DeliveryResult = Omit<LoggedDelivery, 'n' | 'at' | 'count'>

/** In memory, since anyone who reaches the listener can add to it. */
export class DeliveryLog {
  readonly #bySchedule = new Map<string, LoggedDelivery[]>()

  /** Newest first. */
  of(schedule: string): LoggedDelivery[] {
    return this.#bySchedule.get(schedule) ?? []
  }

  /** Refusals for one cause share an entry, so that a flood of them pushes nothing out. */
  add(schedule: string, result: DeliveryResult): void {
    const all = this.of(schedule)
    const [last] = all
    const repeated = result.error && last?.error?.code === result.error.code ? last : undefined
    const entry = {
      ...result,
      n: repeated?.n ?? (last?.n ?? 0) + 1,
      at: Date.now(),
      count: (repeated?.count ?? 0) + 1,
    }
    this.#bySchedule.set(schedule, [entry, ...all.filter((one) => one !== repeated)].slice(0, KEPT))
  }

  forget(schedule: string): void {
    this.#bySchedule.delete(schedule)
  }
}

export function deliveriesOperation(
  schedules: Schedules,
  log: DeliveryLog,
  listenerOf: () => Listener | undefined,
): Operation {
  return defineOperation({
    name: 'schedules.deliveries',
    description: `Gives a webhook's address, and its last ${KEPT} deliveries to this process.`,
    input: z.strictObject({ id: z.string().min(1) }),
    output,
    async handler({ id }) {
      const { webhookPath } = await schedules.get(id)
      const listener = listenerOf()
      const origin = await listener?.address()
      const base = listener?.publicUrl ?? origin
      return {
        url: base && webhookPath ? base + webhookPath : null,
        isPublic: listener?.publicUrl !== undefined,
        problem: listener?.problem,
        deliveries: log.of(id),
      }
    },
  })
}
