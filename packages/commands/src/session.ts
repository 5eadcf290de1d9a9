import type { Context } from '@deepseek-ai/cordis'

/** The part of a DSH session that is used here. */
export interface HostSession {
  id: string
  header: { cwd?: string }
}

interface WorkingDirectories {
  get(session: HostSession): string
}

/** Where a session is now. Some releases of DSH let it leave the workspace that it began in. */
export function currentDirectory(ctx: Context, session: HostSession): string | undefined {
  const directories: WorkingDirectories | undefined = ctx.get('workingDirectory')
  // For a session with no workspace, that service gives DSH's own directory.
  return session.header.cwd && (directories?.get(session) ?? session.header.cwd)
}
