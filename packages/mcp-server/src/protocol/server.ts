import { ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server'
import { callTool } from './call-tool.ts'
import type { ClientConnection } from './connection.ts'
import { serveTasks, TASK_CAPABILITIES } from './mcp-tasks.ts'
import { ANSWER, FOLLOW, TASK_TOOLS, toolOf } from './tools.ts'

const INSTRUCTIONS = `Each tool here starts a durable task. One that takes long gives the task's id and goes on in the background: do not start it again, but call ${FOLLOW} until it has ended.`

/**
 * The SDK's server for one connection. It is the low-level one, since the tools are read afresh for
 * each request and their arguments are checked by what they start.
 */
export function createServer(connection: ClientConnection): Server {
  const { backend, era } = connection
  const { name, version, description } = backend.about
  const server = new Server(
    { name, version },
    {
      capabilities: { tools: {}, ...TASK_CAPABILITIES[era] },
      instructions: [description, INSTRUCTIONS].filter(Boolean).join('\n\n'),
    },
  )
  server.setRequestHandler('tools/list', async () => {
    const skills = await backend.skills().catch((error: unknown) => {
      throw new ProtocolError(ProtocolErrorCode.InternalError, backend.explain(error))
    })
    const own = TASK_TOOLS.filter((tool) => !(backend.isOperators && tool.name === ANSWER))
    return { tools: [...skills.map(toolOf), ...own] }
  })
  server.setRequestHandler('tools/call', ({ params }, ctx) =>
    callTool({ server, connection, ctx }, params),
  )
  serveTasks(server, connection)
  return server
}
