/** Tools for models. None of them makes or changes a schedule: that is for the operator. */
import { defineTool, type Tool } from '@dsh-errand/commands'
import { z } from 'zod'
import { listText, previewText } from '../command-line/text.ts'
import { timing } from '../definition.ts'
import type { SchedulerDeps } from '../engine/transaction.ts'
import type { Schedules } from '../service.ts'
import { propose } from './proposals.ts'

export function scheduleTools(deps: SchedulerDeps, schedules: Schedules): Tool[] {
  const { cron, every, at, zone } = timing
  return [
    defineTool({
      name: 'cron_list',
      description: 'Lists the schedules on this host, with their next times and last outcomes.',
      input: z.object({ search: z.string().optional() }),
      run: async ({ search }) => listText((await schedules.list({ search })).schedules),
    }),
    defineTool({
      name: 'cron_propose',
      description:
        'Proposes work to run unattended, on a schedule or once at a later time. Nothing is created until the operator confirms it. Give one of cron, every and at.',
      input: z.object({
        id: z.string().describe('A short name, such as nightly-review.'),
        description: z.string().describe('What it is for.'),
        cron,
        every,
        at,
        zone,
        action: z
          .record(z.string(), z.record(z.string(), z.json()))
          .refine((action) => Object.keys(action).length === 1, 'give exactly one action')
          .describe(
            'One of {"agent": {"prompt"}}, {"workflow": {"id", "inputs"}}, {"shell": {"run"}}, {"a2a": {"remote", "message"}}.',
          ),
        brief: z.string().optional().describe("A workflow's brief."),
      }),
      async run({ id, action, ...keys }, { directory: cwd, sessionId, callId }) {
        const definition = { ...action, ...keys, ...(cwd && { cwd }) }
        const task = await propose(
          deps,
          schedules,
          { id, definition },
          `${sessionId} ${callId} ${id}`,
        )
        const times = previewText(await schedules.preview({ ...keys, count: 3 }))
        return `Proposed, and not yet created. The operator confirms it in Errand's inbox, or with: errand tasks answer ${task} create\n\n${times}`
      },
    }),
  ]
}
