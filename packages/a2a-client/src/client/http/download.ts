import { buffer } from 'node:stream/consumers'
import { fromHttpError, type AgentCard } from '@dsh-errand/a2a-protocol'
import { RemoteError } from '../error.ts'
import { limited } from './http.ts'
import type { Transport } from './transport.ts'

/** Fetches only from the agent's own origins: it must not make this host read any address. */
export async function download(
  transport: Transport,
  card: AgentCard | undefined,
  address: string,
  signal: AbortSignal | undefined,
): Promise<Uint8Array> {
  const url = URL.parse(address)
  if (!url) throw new RemoteError('remote-invalid-reply', "The file's URL is not valid.")
  const request = { method: 'GET', url, headers: {}, timeoutMs: transport.timeoutMs, signal }
  const reply = await transport.signed(request, card, { trustedOnly: true })
  const bytes = await buffer(limited(reply, transport.maxReplyBytes))
  return transport.read(reply, () => {
    if (reply.status >= 300) throw fromHttpError(reply.status, undefined)
    return bytes
  })
}
