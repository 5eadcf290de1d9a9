/** The webhooks of a host: their route on the listener, and the log of their deliveries. */
import type { Context } from '@deepseek-ai/cordis'
import type { Listener, RouteHandler } from '@dsh-errand/listener'
import { secretOf } from '@dsh-errand/secrets'
import { needsForge, type SchedulePlan } from '../definition.ts'
import { DeliveryLog } from './deliveries.ts'
import { HOOKS } from './route.ts'

/** What the host lacks for the schedule's webhook to take deliveries. */
export async function webhookProblem(
  ctx: Context,
  { webhook }: SchedulePlan,
): Promise<string | undefined> {
  if (!webhook) return undefined
  const listener = ctx.get('errandListener')
  if (!listener) return 'Webhooks come in on the listener. Install @dsh-errand/listener.'
  if (!listener.mayOpen) return 'Webhooks need a port. Set listen on the row errand-listener.'
  if (needsForge(webhook) && !ctx.get('errandForges'))
    return 'Its events are those of a git host. Install @dsh-errand/forge.'
  if (await secretOf(ctx, webhook.secretEnv)) return undefined
  return `The credential ${webhook.secretEnv} is not set, so every delivery is refused.`
}

/** A route opens the listener, so there is one only while some schedule has a webhook. */
export class ScheduleWebhooks {
  readonly log = new DeliveryLog()
  readonly #schedules = new Set<string>()
  #addRoute: (() => () => void) | undefined
  #removeRoute: (() => void) | undefined

  set(schedule: string, hasWebhook: boolean): void {
    if (hasWebhook) this.#schedules.add(schedule)
    else if (this.#schedules.delete(schedule)) this.log.forget(schedule)
    this.#updateRoute()
  }

  /** Serves them on the listener, until the returned function is called. */
  serve(listener: Listener, route: RouteHandler): () => void {
    this.#addRoute = () => listener.addRoute(HOOKS, route)
    this.#updateRoute()
    return () => {
      this.#addRoute = undefined
      this.#updateRoute()
    }
  }

  #updateRoute(): void {
    const add = this.#schedules.size > 0 ? this.#addRoute : undefined
    if (!add) this.#removeRoute?.()
    this.#removeRoute = add && (this.#removeRoute ?? add())
  }
}
