import { subcommand } from '@dsh-errand/commands'
import type { Services } from '../services.ts'

const load = () => import('./replies.ts')

/** The slash command `/dev-task`. */
export function devTaskCommand(services: Services) {
  const subcommands = [
    subcommand({
      name: 'new',
      description: 'Starts a task on the first workflow.',
      args: { title: 'rest' },
      run: async ({ args, cwd }) => (await load()).newTask(services, args.title, cwd),
    }),
    subcommand({
      name: 'list',
      description: 'Lists every task, archived ones too.',
      run: async () => (await load()).taskList(services),
    }),
    subcommand({
      name: 'status',
      description: 'Shows a task with its stages.',
      args: { id: 'required' },
      run: async ({ args }) => (await load()).taskStatus(services, args.id),
    }),
    subcommand({
      name: 'wf',
      description: 'Lists the workflows.',
      run: async ({ cwd }) => (await load()).workflowList(services, cwd),
    }),
  ]
  return { name: 'dev-task', description: "Runs workflows, with KNJ's subcommands", subcommands }
}
