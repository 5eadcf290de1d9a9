import {
  LEGACY_VERSION,
  parseVersion,
  VERSION,
  type AgentCard,
  type AgentInterface,
} from '@dsh-errand/a2a-protocol'
import { RemoteError } from '../error.ts'
import type { Transport } from '../http/transport.ts'

/** The interface of a card that is used. */
export interface ChosenInterface {
  url: URL
  binding: 'JSONRPC' | 'HTTP+JSON'
  /** The versions to try, the card's first: some cards claim one that their agent does not speak. */
  versions: string[]
  tenant: string | undefined
}

const isLocal = ({ hostname }: URL) => /^(?:localhost|127\.[\d.]+|\[::1\])$/u.test(hostname)
const isWildcard = ({ hostname }: URL) => hostname === '0.0.0.0' || hostname === '[::]'

/**
 * Many cards give the address that their server is bound to, which means nothing behind a proxy or
 * a container's port. Such an interface is at the origin that the card itself was found at.
 */
function locate(declared: string, base: URL): URL | undefined {
  const url = URL.parse(declared, base.href)
  if (!url || !/^https?:$/u.test(url.protocol)) return undefined
  const bound = isWildcard(url) || (isLocal(url) && (!isLocal(base) || url.port === base.port))
  const behindTls = base.protocol === 'https:' && url.host === base.host
  return new URL(`${bound || behindTls ? base.origin : url.origin}${url.pathname}${url.search}`)
}

function usable(offered: AgentInterface, { connection }: Transport): ChosenInterface[] {
  const name = offered.protocolBinding.toUpperCase().replace('JSON-RPC', 'JSONRPC')
  const binding = (['JSONRPC', 'HTTP+JSON'] as const).find((known) => known === name)
  const url = locate(offered.url, new URL(connection.url))
  const major = parseVersion(offered.protocolVersion)?.split('.')[0]
  if (!url || !binding || binding !== (connection.binding ?? binding)) return []
  if (major !== '0' && major !== '1') return []
  const [claimed, other] = major === '1' ? [VERSION, LEGACY_VERSION] : [LEGACY_VERSION, VERSION]
  const pinned =
    connection.version === undefined ? undefined : parseVersion(`${connection.version}`)
  if (claimed !== (pinned ?? claimed)) return []
  // HTTP+JSON had a different shape in 0.3, which this client does not speak.
  if (binding === 'HTTP+JSON' && claimed !== VERSION) return []
  const versions = pinned || binding === 'HTTP+JSON' ? [claimed] : [claimed, other]
  return [{ url, binding, versions, tenant: offered.tenant || undefined }]
}

/** The card's first interface that this client speaks and may send its credentials to. */
export function chooseInterface(card: AgentCard, transport: Transport): ChosenInterface {
  const spoken = card.supportedInterfaces.flatMap((offered) => usable(offered, transport))
  const chosen = spoken.find(
    ({ url }) => !transport.auth.hasCredentials || transport.auth.trusts(url),
  )
  if (chosen) return chosen
  if (spoken[0]) throw transport.auth.untrusted(spoken[0].url, 'has a card that points to')
  const offers = card.supportedInterfaces.map(
    (one) => `${one.protocolBinding} ${one.protocolVersion}`,
  )
  const { binding, version } = transport.connection
  const supportedHere =
    (binding ?? version)
      ? "the remote's binding and version settings allow none of them"
      : 'this client speaks JSONRPC 1.0 and 0.3, and HTTP+JSON 1.0, over http or https'
  throw new RemoteError(
    'no-usable-interface',
    `The card of "${card.name}" offers ${offers.join(', ') || 'no interface'}, but ${supportedHere}.`,
  )
}
