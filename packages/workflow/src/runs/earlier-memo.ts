/**
 * What a run takes over from the one that it resumes. That one may have left a visit as it found it,
 * with finished items or a sub-workflow half done. Those are then read from the run before it.
 */
import { isDeepStrictEqual } from 'node:util'
import type { Json } from '@dsh-errand/plugin-kit'
import type { Tasks } from '@dsh-errand/tasks'
import type { TakesUp } from '../start/snapshot.ts'
import { findSnapshot, interpreterMemo, keys } from './memo.ts'
import { visitOf } from './origin.ts'
import type { OutputLinks } from './output-links.ts'

const OF_ITEM = /^(?:item|result)\/(.*)$/u

export class EarlierMemo {
  readonly #tasks: Tasks
  readonly #takesUp: TakesUp
  readonly #links: OutputLinks | undefined
  readonly #own: ReturnType<typeof interpreterMemo>
  /** By visit. */
  readonly #before = new Map<string, Promise<EarlierMemo | undefined>>()

  /** Give the `links` of a run that is to adopt the results. */
  constructor(tasks: Tasks, takesUp: TakesUp, links?: OutputLinks) {
    this.#tasks = tasks
    this.#takesUp = takesUp
    this.#links = links
    this.#own = interpreterMemo(tasks, takesUp.run, takesUp.attempt, links)
  }

  /** One of the interpreter's records. */
  readonly read = async (key: string): Promise<Json | undefined> => {
    const [, launch] = OF_ITEM.exec(key) ?? []
    const record = await this.#own(key)
    return record ?? (launch === undefined ? record : (await this.#holderOf(launch))?.read(key))
  }

  /** The sub-workflow that was begun for this launch, if it did not complete. */
  async unfinishedSubRun(launch: string): Promise<string | undefined> {
    const { run, attempt } = this.#takesUp
    const id = await this.#tasks.memo(run, keys.subRun(attempt, launch))
    if (typeof id !== 'string') return (await this.#holderOf(launch))?.unfinishedSubRun(launch)
    const task = await this.#tasks.get(id)
    if (!task || task.state === 'completed') return undefined
    // One that was stopped before its first turn has taken nothing over.
    return (await findSnapshot(this.#tasks, id)) ? id : visitOf(task)?.sub?.resumes
  }

  /** The run before this one, if what it did for the launch still holds. */
  async #holderOf(launch: string): Promise<EarlierMemo | undefined> {
    const visit = launch.split('/', 2).join('/')
    const found = this.#before.get(visit) ?? this.#findBefore(visit)
    this.#before.set(visit, found)
    const before = await found
    const item = before && (await this.#own(`item/${launch}`))
    if (item === undefined) return before
    return isDeepStrictEqual(item, await before?.read(`item/${launch}`)) ? before : undefined
  }

  async #findBefore(visit: string): Promise<EarlierMemo | undefined> {
    if (!(await this.#own(`continued/${visit}`))) return undefined
    const takesUp = (await findSnapshot(this.#tasks, this.#takesUp.run))?.takesUp
    return takesUp ? new EarlierMemo(this.#tasks, takesUp, this.#links) : undefined
  }
}
