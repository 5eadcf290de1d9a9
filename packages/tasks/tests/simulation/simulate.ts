import { transition } from '../../src/machine/transition.ts'
import { History } from './history.ts'

/** Runs the histories of `count` seeds, and throws for the first that breaks the model. */
export function simulate(count, { from = 1, decide = transition } = {}) {
  for (let seed = from; seed < from + count; seed++) {
    try {
      new History(seed, decide).run()
    } catch (error) {
      throw new Error(`In the history of seed ${seed}, ${error.message}`, { cause: error })
    }
  }
}
