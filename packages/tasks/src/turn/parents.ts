/**
 * One commit for each step. When the only child of a waiting parent ends, the parent's next turn is
 * decided in memory, and is written in the child's batch on the condition that it is still idle.
 */
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import type { StoredTask, WriteResult } from '@dsh-errand/task-store'
import type { Returned } from '../machine/snapshot.ts'
import { bodyOf, type State, withChildEnded } from '../machine/state.ts'
import { transition } from '../machine/transition.ts'
import type { PendingWake } from '../machine/wakes.ts'
import { asCore, committed, type CoreTask } from '../stored.ts'
import { ExecutorCall } from './call.ts'
import type { TurnDeps } from './deps.ts'
import { snapshotOf } from './facts.ts'
import { TurnWriter, type TurnWrite } from './writer.ts'

const MAX_KEPT = 64
/** How long a child's end may wait for its parent. */
const PATIENCE_MS = 50

/** For a turn that has not been claimed, and so can write nothing by itself. */
class UnclaimedWriter extends TurnWriter {
  override flushSoon(): void {}

  override write(): Promise<never> {
    this.onLost()
    return Promise.reject(new ErrandError('turn-lost', 'This turn will be taken again.'))
  }
}

/** The tasks whose last turn was here and said `decidesOnly`, each as that turn's commit left it. */
export class WaitingParents {
  readonly #deps: TurnDeps
  readonly #byId = new Map<string, Promise<StoredTask | undefined>>()

  constructor(deps: TurnDeps) {
    this.#deps = deps
  }

  /** Call it before `written` settles, since the child may end first. */
  keep(id: string, written: Promise<WriteResult>): void {
    const task = written.then(
      (result) => committed(result, id),
      () => undefined,
    )
    this.#byId.set(id, task)
    if (this.#byId.size > MAX_KEPT) this.forget(this.#byId.keys().next().value ?? id)
  }

  forget(id: string): void {
    this.#byId.delete(id)
  }

  /** Writes a task's next state and, if that is its end and its parent is kept, the parent's turn. */
  write(writer: TurnWriter, state: State, write: TurnWrite): Promise<WriteResult> {
    const { task } = writer
    if (state.phase.is !== 'ended' || task.parent === null || !this.#byId.has(task.parent)) {
      return writer.write(write)
    }
    const child = { ...task, state: state.phase.ending.state, waitingOn: null, body: bodyOf(state) }
    return this.#writeBoth(writer, write, task.parent, child)
  }

  async #writeBoth(writer: TurnWriter, own: TurnWrite, parent: string, child: CoreTask) {
    const turn = await this.#nextTurn(parent, child)
    if (!turn) return writer.write(own)
    const changes = own.changes.filter((change) => change.do !== 'wake' || change.task !== parent)
    const written = writer.write({
      update: own.update,
      if: [...(own.if ?? []), ...turn.if],
      changes: [...changes, ...turn.changes],
    })
    if (turn.mayKeep) this.keep(parent, written)
    // What is wrong with the parent's part must not fail the child.
    return written.catch((error: unknown) => {
      if (codeOf(error) === 'invalid-batch') return writer.write(own)
      throw error
    })
  }

  /** The whole turn that `child` wakes its parent for, unless that does more than wait again. */
  async #nextTurn(id: string, child: CoreTask) {
    const kept = this.#byId.get(id)
    this.forget(id)
    const parent = await kept
    const executor = parent && this.#deps.registry.get(parent.kind)
    if (!executor || parent.turn !== 'none') return undefined

    const { promise: givenUp, resolve } = Promise.withResolvers<undefined>()
    const writer = new UnclaimedWriter(this.#deps, asCore(parent), () => resolve(undefined))
    const { usage, charges, activeMs } = child.body
    const data = { task: child.id, usage, charges, activeMs }
    // This wake-up is never stored, so it has no id by which to be counted.
    const wakes: PendingWake[] = [{ id: 0, type: 'child', data }]
    writer.update((state) => withChildEnded(state, data))
    const first = transition(snapshotOf(writer, executor, { wakes }))
    const [effect] = first.effects
    if (effect?.do !== 'call') return undefined

    writer.update(() => first.state)
    const call = new ExecutorCall(writer, executor, effect, [child])
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MS)
    const returned = await Promise.race([call.run(), givenUp])
    clearTimeout(timer)
    if (!returned) call.interrupt('unloaded')
    if (returned?.outcome?.status !== 'waiting' || returned.interruption) return undefined

    const { state, effects } = transition(snapshotOf(writer, executor, { wakes, returned }))
    const [commit] = effects
    if (commit?.do !== 'commit' || state.phase.is !== 'working') return undefined
    return {
      if: [{ is: 'idle', task: id, epoch: parent.epoch } as const, ...commit.if],
      changes: [...writer.unwritten(state), ...commit.changes],
      mayKeep: decidesWithChild(state, returned),
    }
  }
}

/** Whether the turn after this one can be decided together with the end of a child. */
export function decidesWithChild({ phase, openChildren }: State, returned: Returned | undefined) {
  const { outcome } = returned ?? {}
  const isOffered = outcome?.status === 'waiting' && outcome.decidesOnly === true
  return isOffered && phase.is === 'working' && openChildren === 1
}
