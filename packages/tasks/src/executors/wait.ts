import { duration, toMilliseconds } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { Executor } from '../executor.ts'

const settings = z.strictObject({ for: duration.describe('How long to wait.') })

/** Waits for a while, as nothing but a row with a due time. */
export const wait: Executor<z.infer<typeof settings>> = {
  kind: 'wait',
  description: 'Waits for a duration.',
  settings,
  output: z.null(),
  sample: null,
  repeatable: true,
  takesSlot: false,
  keeps: 'nothing',
  run({ settings: asked, checkpoint, reason }) {
    const until =
      typeof checkpoint === 'number' ? checkpoint : Date.now() + toMilliseconds(asked.for)
    if (reason === 'stopping' || Date.now() >= until) return { status: 'completed', output: null }
    return { status: 'waiting', until, checkpoint: until }
  },
}
