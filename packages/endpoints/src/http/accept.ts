/**
 * Lets a peer in for a protocol's plugin, such as MCP's, and gives that plugin what the peer may do.
 * A2A's own requests do not come this way: its server calls `enter` and `sendMessage` itself.
 */
import { decodeRequest } from '@dsh-errand/a2a-protocol'
import { skillsFor } from '../skills/offer.ts'
import { ANONYMOUS } from '../directory/definitions.ts'
import type { PeerRequest, ProtocolRequest } from '../service.ts'
import type { OpenRequest } from '../gate/gate.ts'
import { getOwned, type CallContext } from '../requests/call.ts'
import type { EndpointDeps } from '../deps.ts'
import { toA2AError } from '../requests/faults.ts'
import { receive } from '../requests/receive.ts'
import { cancelTask, rejectEarly, runOperation } from '../requests/operations.ts'
import { TaskView } from '../view/task-view.ts'
import { readJson } from './body.ts'
import { refuseOtherHosts, refuseOtherOrigins } from './browsers.ts'
import { dropOnTimeout, enter } from './exchange.ts'

function fail(error: unknown): never {
  throw toA2AError(error)
}

function peerRequest(
  deps: EndpointDeps,
  opened: OpenRequest,
  exchange: ProtocolRequest,
): PeerRequest {
  const { caller, signal } = opened
  const { endpoint, peer, owner, limits } = caller
  const { id, name = id, version, description } = endpoint
  const call: CallContext = { caller, signal, extensions: [], via: exchange.protocol }
  const task = (taskId: string) => getOwned(deps.tasks, caller, taskId).catch(fail)
  return {
    endpoint: { name, version, description },
    owner,
    isAnonymous: peer === ANONYMOUS,
    signal,
    task,
    body: () =>
      readJson(exchange, limits.bodyBytes).catch((error: unknown) =>
        rejectEarly(deps, endpoint, error),
      ),
    async skills() {
      return skillsFor(caller, await deps.offers.of(endpoint)).map((skill) => ({
        id: skill.id,
        name: skill.name,
        description: skill.description,
        input: skill.described?.input,
        fileInputs: skill.described?.fileInputs,
        needsBrief: 'agent' in skill.action,
      }))
    },
    send: (message, options) =>
      runOperation(deps, 'SendMessage', call, async () => {
        const request = decodeRequest('SendMessage', { message })
        return (await receive(deps, request, { ...call, ...options })).task.id
      }),
    view: async (taskId) => (await TaskView.at(deps.tasks, await task(taskId))).snapshot(0),
    async cancel(taskId) {
      await runOperation(deps, 'CancelTask', call, () => cancelTask(deps, taskId, call))
    },
  }
}

export async function accept(deps: EndpointDeps, exchange: ProtocolRequest) {
  const { protocol, response } = exchange
  const endpoint = deps.directory.servedOver(protocol, exchange.endpoint)
  try {
    refuseOtherOrigins(exchange, deps.listener.publicUrl)
    const opened = await enter(deps, endpoint, exchange)
    const { peer } = opened.caller
    if (peer === ANONYMOUS) refuseOtherHosts(exchange, deps.listener.publicUrl)
    dropOnTimeout(deps, response, { endpoint: endpoint.id, peer })
    response.once('prefinish', () => response.setTimeout(deps.readerTimeoutMs))
    deps.counters.add('requests', { endpoint: endpoint.id, operation: protocol, outcome: 'ok' })
    return peerRequest(deps, opened, exchange)
  } catch (error) {
    return rejectEarly(deps, endpoint, error)
  }
}
