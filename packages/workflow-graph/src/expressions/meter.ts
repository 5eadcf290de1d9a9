import { ErrandError } from '@dsh-errand/plugin-kit'
import { LIMITS } from '../limits.ts'

/**
 * Counts the work of expressions and stops them at the limit. It counts operations and not time,
 * so an expression passes or fails alike on every machine.
 */
export class Meter {
  spent = 0

  spend(operations: number): void {
    this.spent += operations
    if (this.spent <= LIMITS.operations) return
    throw new ErrandError(
      'expression-too-costly',
      `it needs more than ${LIMITS.operations} operations. Do this work in a step instead`,
    )
  }

  spendOnText(characters: number): void {
    this.spend(characters / LIMITS.charactersPerOperation)
  }
}
