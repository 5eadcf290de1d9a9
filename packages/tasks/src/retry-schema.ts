/** The `retry` setting, for a plugin whose definitions start tasks. It does no I/O. */
import { duration } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

/** `retry`, spelt the same in a step, a skill and a schedule. */
export const retry = z.strictObject({
  attempts: z.int().min(1).max(100).describe('Tries in all, the first included.'),
  delay: duration.optional().describe('The wait before the second try. Default: 1s.'),
  backoff: z.number().min(1).max(10).optional().describe('Each wait over the last. Default: 2.'),
  maxDelay: duration.optional().describe('The longest wait. Default: 1h.'),
})
