import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import type { Cluster } from '@dsh-errand/task-store'
import { z } from 'zod'
import { time } from './schemas.ts'

const host = z.object({
  name: z.string(),
  state: z.enum(['running', 'stopped', 'lost']),
  since: time,
  seenAt: time,
  slots: z.int(),
  turns: z.int().describe('How many turns it is running.'),
  tied: z.int().describe('How many unfinished tasks have a directory or conversation on it.'),
})

/** `hosts.*`, which only a cluster has. */
export function hostOperations(cluster: Cluster): Operation[] {
  return [
    defineOperation({
      name: 'hosts.list',
      description: 'Lists the hosts of the cluster.',
      input: z.strictObject({}),
      output: z.object({
        hosts: z.array(host),
        self: z.string().describe('The host that answered.'),
        sharedFilesystem: z.boolean(),
      }),
      handler: async () => ({
        hosts: await cluster.hosts(),
        self: cluster.host,
        sharedFilesystem: cluster.sharesFiles,
      }),
    }),
    defineOperation({
      name: 'hosts.retire',
      description:
        'Forgets a host that is gone for good. Its tasks go on elsewhere, without the directories and conversations that it had.',
      input: z.strictObject({ name: z.string().min(1).max(200) }),
      output: z.object({ name: z.string() }),
      async handler({ name }) {
        await cluster.retire(name)
        return { name }
      },
    }),
  ]
}
