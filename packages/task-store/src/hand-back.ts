import type { Change } from './batch.ts'
import type { Claim, Store } from './store.ts'

/**
 * Gives back a turn that was on its way when its worker stopped taking any. A later one is left to be
 * recovered when that closes, but a task that has never begun must not look interrupted.
 */
export function handBack({ task: { id: task, epoch } }: Claim, store: Pick<Store, 'write'>): void {
  if (epoch > 1) return
  const changes: Change[] = [
    { do: 'wake', task, wake: { type: 'again' } },
    { do: 'end-turn', task, consumed: [], seen: 0, dueAt: null, urgent: false },
  ]
  store.write({ if: [{ is: 'turn', task, epoch }], changes }).catch(() => undefined)
}
