/** Lets another plugin serve an endpoint in a protocol of its own, on the same terms as A2A. */
import { A2AError, decodeRequest } from '@dsh-errand/a2a-protocol'
import { codeOf } from '@dsh-errand/plugin-kit'
import { ANONYMOUS } from '../directory/definitions.ts'
import { speaks, type Directory } from '../directory/directory.ts'
import { ENDED_BY_SERVER, type OpenRequest } from '../gate/gate.ts'
import { owned, type CallContext } from '../handler/call.ts'
import { interrupted, toA2AError } from '../handler/faults.ts'
import { handle, rejectEarly } from '../handler/handler.ts'
import { receive } from '../handler/receive.ts'
import type { PeerRequest, ProtocolRequest } from '../service.ts'
import { TaskView } from '../view/task-view.ts'
import { readJson } from './body.ts'
import { refuseOtherHosts, refuseOtherOrigins } from './browsers.ts'
import { dropOnTimeout, enter, type Site } from './endpoint-route.ts'

function fail(error: unknown): never {
  throw toA2AError(error)
}

function peerRequest({ deps }: Site, opened: OpenRequest, arrival: ProtocolRequest): PeerRequest {
  const { caller, signal } = opened
  const { endpoint, peer, owner, limits } = caller
  const { id, name = id, version, description } = endpoint
  const call: CallContext = {
    caller,
    signal,
    legacy: false,
    extensions: [],
    via: arrival.protocol,
    baseUrl: () => arrival.routed.baseUrl(),
  }
  const task = (taskId: string) => owned(deps.tasks, caller, taskId).catch(fail)
  return {
    endpoint: { name, version, description },
    owner,
    isAnonymous: peer === ANONYMOUS,
    signal,
    task,
    body: () =>
      readJson(arrival, limits.bodyBytes).catch((error: unknown) =>
        rejectEarly(deps, endpoint, error),
      ),
    async skills() {
      const { skills } = await deps.offers.of(endpoint)
      return [...skills.values()]
        .filter((skill) => !skill.private || peer !== ANONYMOUS)
        .map((skill) => ({
          id: skill.id,
          name: skill.name,
          description: skill.description,
          input: skill.described?.input,
          fileInputs: skill.described?.fileInputs,
          needsBrief: 'agent' in skill.action,
        }))
    },
    async send(message, options) {
      if (signal.reason === ENDED_BY_SERVER) throw interrupted()
      const request = decodeRequest('SendMessage', { message })
      return (await receive(deps, request, { ...call, ...options }).catch(fail)).task.id
    },
    view: async (taskId) => (await TaskView.at(deps.tasks, await task(taskId))).snapshot(0),
    async cancel(taskId) {
      await handle(deps, 'CancelTask', { id: taskId }, call).catch((error: unknown) => {
        if (codeOf(error) !== 'task-not-cancelable') throw error
      })
    },
  }
}

export async function accept(site: Site, directory: Directory, arrival: ProtocolRequest) {
  const { protocol, response } = arrival
  const endpoint = directory.served((one) => one.id === arrival.endpoint && speaks(one, protocol))
  if (!endpoint) throw new A2AError('method-not-found', 'There is no such endpoint.')
  try {
    refuseOtherOrigins(arrival, site.listener.publicUrl)
    const opened = await enter(site, endpoint, arrival)
    const { peer } = opened.caller
    if (peer === ANONYMOUS) refuseOtherHosts(arrival, site.listener.publicUrl)
    dropOnTimeout(site, response, { endpoint: endpoint.id, peer })
    response.once('prefinish', () => response.setTimeout(site.timing.readerTimeoutMs))
    site.deps.counters.add('requests', {
      endpoint: endpoint.id,
      operation: protocol,
      outcome: 'ok',
    })
    return peerRequest(site, opened, arrival)
  } catch (error) {
    return rejectEarly(site.deps, endpoint, error)
  }
}
