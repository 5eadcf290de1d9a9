import type { Task } from '@dsh-errand/tasks'
import { z } from 'zod'

export const a2aSettings = z.strictObject({
  remote: z.string().min(1).describe('The name of a remote.'),
  message: z.string().optional().describe('Default: the brief, with its data and files.'),
  skill: z.string().optional().describe("The id of a skill on the remote's card."),
  data: z.json().optional().describe('Sent as a data part.'),
  files: z.array(z.string()).optional().describe('Paths in the working directory, or URLs.'),
  ask: z
    .enum(['caller', 'operator'])
    .optional()
    .describe("Who gets the remote's questions. Default: the remote's own setting."),
  full: z
    .boolean()
    .optional()
    .describe(
      'Gives {state, text, status, data, files, taskId, contextId} in place of the answer.',
    ),
})

export type A2ASettings = z.infer<typeof a2aSettings>

const toolOrigin = z.object({
  a2aTool: z.object({ contextId: z.string().optional(), taskId: z.string().optional() }),
})

export type ToolOrigin = z.infer<typeof toolOrigin>

/**
 * A tool's call is a task that has this origin. Its caller is waiting and can answer for itself,
 * so a question ends such a task, and so does a remote that cannot be reached.
 */
export function toolCallOf(task: Task): ToolOrigin['a2aTool'] | undefined {
  return toolOrigin.safeParse(task.origin).data?.a2aTool
}
