/** What this plugin puts in the `origin` of the tasks that it starts. */
import type { Json } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

export const again = z.union([
  z.object({ mode: z.literal('resume') }),
  z.object({ mode: z.enum(['from', 'only']), step: z.string(), visit: z.int().optional() }),
])

/** Of a run that `continues` another. */
const rerun = z.object({ again, edited: z.boolean(), source: z.string().optional() })

/** Of a run's child. */
const visit = z.object({
  key: z.string(),
  step: z.string(),
  visit: z.int(),
  item: z.int().optional(),
  /** For a sub-workflow: where its definition is, and the one that it resumes. */
  sub: z
    .object({
      top: z.string(),
      file: z.string(),
      resumes: z.string().optional(),
      /** It takes over none of that one's results, but only a clone that could not be saved. */
      fresh: z.boolean().optional(),
    })
    .optional(),
})

export type RerunOrigin = z.infer<typeof rerun>
export type VisitOrigin = z.infer<typeof visit>

export const rerunOf = (origin: Json) => rerun.safeParse(origin).data
export const visitOf = (task: { parent: string | null; origin: Json }) =>
  task.parent === null ? undefined : visit.safeParse(task.origin).data
