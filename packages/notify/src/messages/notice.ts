import { z } from 'zod'

/** Something that a person should hear of, and that no change of a task's state tells. */
export const notice = z.object({
  event: z.enum(['failed', 'input-required']),
  title: z.string(),
  text: z.string(),
  at: z.int().nonnegative(),
  /** The task to link to. */
  task: z.string().optional(),
  labels: z.record(z.string(), z.string()),
})

export type Notice = z.infer<typeof notice>

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /**
     * Any plugin may put a notice here, and this one deletes each as it takes it. It may be absent,
     * so use a few fixed keys and overwrite them.
     */
    notices: Notice
  }
}
