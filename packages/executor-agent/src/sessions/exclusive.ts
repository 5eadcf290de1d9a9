import type { Turn } from '@dsh-errand/tasks'

/** By session: the end of its use. It outlasts a reload of the plugin, as a turn can. */
const uses = new Map<string, Promise<unknown>>()

/**
 * Runs `work` once no other turn of this process is using the session. The core goes on without a
 * turn that is slow to stop, and that one may still have its tools and listeners on the agent.
 */
export async function withExclusiveUse<T>(
  session: string,
  turn: Turn,
  work: () => Promise<T>,
): Promise<T> {
  for (let earlier = uses.get(session); earlier; earlier = uses.get(session)) {
    turn.emit({ type: 'status', text: 'Waiting for an earlier turn of this conversation to stop.' })
    await turn.park(earlier)
  }
  turn.signal.throwIfAborted()
  const done = work().finally(() => uses.delete(session))
  uses.set(session, Promise.allSettled([done]))
  return done
}
