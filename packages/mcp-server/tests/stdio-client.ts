import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { connect } from './clients.ts'

/** Starts a server's command. `problems` gets whatever it writes to stdout that is not MCP. */
export async function connectToCommand(revision, args, { cwd, env, ...options }) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    cwd,
    env,
    stderr: 'ignore',
  })
  const connected = await connect(revision, transport, options)
  const problems = []
  Object.assign(connected.client, { onerror: (error) => problems.push(error.message) })
  return { ...connected, problems, pid: transport.pid }
}
