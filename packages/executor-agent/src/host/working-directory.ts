/** Some releases let an agent leave the directory that its session began in. */
import { isFolder } from '../access/levels.ts'
import type { Agent, DshServices } from './types.ts'

/** Where the agent's tools will start a relative path. DSH goes back when a directory has gone. */
export function directoryOf(host: DshServices, { session }: Agent): string {
  const current = host.get('workingDirectory')?.get(session)
  return current !== undefined && isFolder(current)
    ? current
    : (session.header.cwd ?? process.cwd())
}

export async function moveTo(host: DshServices, agent: Agent, directory: string): Promise<void> {
  const directories = host.get('workingDirectory')
  if (directories?.get(agent.session) !== directory) await directories?.set(agent, directory)
}
