import { ErrandError } from '@dsh-errand/plugin-kit'
import { runOverrides } from '@dsh-errand/secrets'
import type { Tasks, Turn } from '@dsh-errand/tasks'
import { taskEnvironment, type Overrides } from '@dsh-errand/tasks/inside-task'
import { asText, credentialsOf, whyNotPassable, type ShellSettings } from './settings.ts'

/** Nobody is at a terminal to see colours or turn pages. */
const UNATTENDED = { NO_COLOR: '1', TERM: 'dumb', PAGER: 'cat', GIT_PAGER: 'cat' }

export interface CommandEnvironment {
  /** What changes in the environment that the command inherits. */
  inherited: Overrides
  /** What the command gets on top of that. */
  variables: Record<string, string>
  /** The values to keep out of the output. */
  secrets: string[]
}

/** Credentials are read afresh for each run. */
export async function environmentFor(
  tasks: Tasks,
  turn: Turn<ShellSettings>,
): Promise<CommandEnvironment> {
  const [{ credentials }, { task, settings }] = [tasks, turn]
  const variables = new Map(Object.entries(UNATTENDED))
  for (const [name, value] of Object.entries(settings.env ?? {})) variables.set(name, asText(value))
  const known = await credentials.known(task)
  const secrets = [...known.values]
  for (const [variable, name] of credentialsOf(settings)) {
    const value = await credentials.read(name)
    const problem = whyNotPassable(value)
    if (problem) throw new ErrandError('invalid-credential', `The credential ${name} ${problem}.`)
    variables.set(variable, value)
    secrets.push(value)
  }
  const inherited = {
    ...(await runOverrides({ tasks, turn }, known.names)),
    ...taskEnvironment(task.id, known.names),
  }
  return { inherited, variables: Object.fromEntries(variables), secrets }
}
