import { proveAccess } from '@dsh-errand/control/access'
import { runningHosts, type RunningHost } from '@dsh-errand/control/running-host'
import { ErrandError, isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { HostClient } from './host.ts'

const failure = z.object({ error: z.object({ code: z.string(), message: z.string() }) })

/** Without leave to write in the home there is no proof, which only a DSH with a login misses. */
async function post(
  { home, url }: RunningHost,
  operation: string,
  init: RequestInit,
  via?: string,
) {
  const proof = await proveAccess(home, via).catch((error: unknown) => ({ error }))
  const authorization = 'token' in proof ? `Bearer ${proof.token}` : ''
  try {
    const headers = { 'content-type': 'application/json', authorization }
    const response = await fetch(`${url}/errand/api/${operation}`, {
      ...init,
      method: 'POST',
      headers,
    })
    if (response.status !== 401 || 'token' in proof) return response
    const message = `DSH has a login, which this command passes by writing in ${home}. It could not: ${messageOf(proof.error)}`
    throw new ErrandError('login-required', message)
  } finally {
    if ('token' in proof) await proof.withdraw()
  }
}

function connect(host: RunningHost): HostClient {
  return {
    own: false,
    adopt: async () => {},
    async call<Output>(operation: string, input: unknown = {}, signal?: AbortSignal, via?: string) {
      let response: Response
      let body: unknown
      try {
        response = await post(host, operation, { body: JSON.stringify(input), signal }, via)
        body = await response.json()
      } catch (cause) {
        signal?.throwIfAborted()
        if (isErrandError(cause)) throw cause
        const message = `The host at ${host.url} stopped answering during ${operation}. Check what was done with "errand tasks list".`
        throw new ErrandError('host-unavailable', message, { cause })
      }
      if (response.ok) return body as Output
      const { code, message } = failure.parse(body).error
      throw new ErrandError(code, message)
    },
  }
}

/** The home's running host. With `exact`, only one that runs `profile`; otherwise that first. */
export async function findRunningHost(
  home: string,
  profile: string,
  exact: boolean,
): Promise<HostClient | undefined> {
  const hosts = await runningHosts(home)
  const host = hosts.find((one) => one.profile === profile) ?? (exact ? undefined : hosts[0])
  return host && connect(host)
}
