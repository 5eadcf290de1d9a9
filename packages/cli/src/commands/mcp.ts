import { statSync } from 'node:fs'
import { codeOf, ErrandError, toMilliseconds } from '@dsh-errand/plugin-kit'
import { Command } from 'commander'
import type { Cli } from '../cli.ts'
import type { HostClient } from '../host/host.ts'
import { refuseInsideTask } from '../inside-task.ts'
import { ownVersion } from '../version.ts'

interface McpFlags {
  cwd?: string
  wait?: string
}

async function serve(cli: Cli, { cwd: typed = '.', wait }: McpFlags): Promise<void> {
  refuseInsideTask('errand mcp')
  if (cli.json) throw new ErrandError('invalid-usage', 'errand mcp takes no --json.')
  if (wait !== undefined) toMilliseconds(wait)
  const cwd = cli.resolve(typed)
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ErrandError('directory-not-found', `There is no directory ${cwd}.`)
  }

  const lost = new AbortController()
  /** DSH may start or stop while a client stays, so each operation looks for the host anew. */
  async function onHost<Output>(
    work: (host: HostClient) => Promise<Output>,
    tries = 2,
  ): Promise<Output> {
    const host = await cli.connect()
    try {
      return await work(host)
    } catch (error) {
      if (codeOf(error) !== 'host-unavailable') throw error
      // A client starts this command again, and that boots another DSH.
      if (host.own) lost.abort(error)
      if (host.own || tries === 1) throw error
      // Each start has a key, and each answer names its question, so none takes effect twice.
      return onHost(work, tries - 1)
    }
  }

  const { serveWorkflows } = await import('@dsh-errand/mcp-server/stdio')
  await serveWorkflows({
    host: {
      call: (operation, input, signal) =>
        onHost((host) => host.call(operation, input, signal, 'mcp')),
      adopt: (id) => onHost((host) => host.adopt(id)),
    },
    cwd,
    version: ownVersion(),
    wait,
    signal: AbortSignal.any([cli.signal, lost.signal]),
  })
  lost.signal.throwIfAborted()
}

export function mcpCommand(cli: Cli): Command {
  return new Command('mcp')
    .description('serve your workflows as MCP tools, on stdin and stdout')
    .option('--cwd <dir>', 'whose workflows to serve, and where they work (default: here)')
    .option(
      '--wait <duration>',
      "how long a call waits before it gives the run's id (default: 25s)",
    )
    .action((flags: McpFlags) => serve(cli, flags))
}
