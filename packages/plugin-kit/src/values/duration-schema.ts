import { z } from 'zod'
import { DURATION, DURATION_HINT } from './duration.ts'

/** A duration as a file or a config spells it. A bare number is refused: it has no unit. */
export const duration = z
  .string({ error: `expected ${DURATION_HINT}` })
  .regex(DURATION, `expected ${DURATION_HINT}`)
