/** `hosts.*`, which only a cluster has. */
import type { Host } from '@dsh-errand/tasks'

declare module '../operations.ts' {
  interface Operations {
    'hosts.list'(input: object): { hosts: Host[]; self: string; sharedFilesystem: boolean }
    'hosts.retire'(input: { name: string }): object
  }
}
