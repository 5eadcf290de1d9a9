import { subcommand } from '@dsh-errand/commands'
import type { Host } from './host.ts'

const load = () => import('./devtask/texts.ts')

/** The slash command `/dev-task`. */
export function devTaskCommand(host: Host) {
  const subcommands = [
    subcommand({
      name: 'new',
      description: 'Starts a task on the first workflow.',
      args: { title: 'rest' },
      run: async ({ args, cwd }) => (await load()).newTask(host, args.title, cwd),
    }),
    subcommand({
      name: 'list',
      description: 'Lists every task, archived ones too.',
      run: async () => (await load()).taskList(host),
    }),
    subcommand({
      name: 'status',
      description: 'Shows a task with its stages.',
      args: { id: 'required' },
      run: async ({ args }) => (await load()).taskStatus(host, args.id),
    }),
    subcommand({
      name: 'wf',
      description: 'Lists the workflows.',
      run: async ({ cwd }) => (await load()).workflowList(host, cwd),
    }),
  ]
  return { name: 'dev-task', description: "Runs workflows, with KNJ's subcommands", subcommands }
}
