import { z } from 'zod'
import type { Problem } from './workflow.ts'

/** A `Problem`, for the operations that give one. */
export const problemSchema = z.object({
  severity: z.enum(['error', 'warning']),
  code: z.string(),
  message: z.string(),
  suggestion: z.string(),
  line: z.int(),
  column: z.int(),
  path: z.array(z.union([z.string(), z.number()])),
}) satisfies z.ZodType<Problem>
