import {
  CARD_PATH,
  fromHttpError,
  LEGACY_CARD_PATH,
  readCard,
  verifyCard,
  VERSION,
  VERSION_HEADER,
  type AgentCard,
} from '@dsh-errand/a2a-protocol'
import { codeOf } from '@dsh-errand/plugin-kit'
import { RemoteError, displayUrl } from '../error.ts'
import { notJson, readJson } from '../http/http.ts'
import type { Transport } from '../http/transport.ts'

const MAX_CARD_BYTES = 1024 * 1024
const WELL_KNOWN = [CARD_PATH, LEGACY_CARD_PATH]

/** What a server says at a path that holds no card. A web app may also answer with its page. */
const NO_CARD_HERE = [
  'remote-invalid-reply',
  'remote-invalid-params',
  'remote-invalid-request',
  'remote-method-not-found',
  'remote-method-not-allowed',
  'remote-unsupported-operation',
  'remote-error',
]
const LOCKED = ['remote-unauthenticated', 'remote-permission-denied']

const pathOf = (url: URL) => url.pathname.replace(/\/+$/u, '')

async function fetchCard(transport: Transport, url: URL, signal: AbortSignal | undefined) {
  const headers = { accept: 'application/json', [VERSION_HEADER]: VERSION }
  const request = { method: 'GET', url, headers, timeoutMs: transport.shortTimeoutMs, signal }
  let reply = await transport.anonymous(request)
  if ((reply.status === 401 || reply.status === 403) && transport.auth.hasCredentials) {
    reply.discard()
    reply = await transport.signed(request, undefined)
  }
  const body = await readJson(reply, MAX_CARD_BYTES)
  const card = transport.read(reply, () => {
    if (reply.status >= 300) throw fromHttpError(reply.status, body)
    if (body === undefined) throw notJson(reply)
    return readCard(body)
  })
  const keys = transport.connection.cardKeys
  // The official SDKs sign other bytes than the specification does, for a card with empty fields.
  return keys ? (await verifyCard(body, { keys, sdkFallback: true })).card : card
}

/** A host may serve many agents, and the card at its root must not stand in for another one. */
function describes(card: AgentCard, base: URL): boolean {
  return card.supportedInterfaces.some(({ url }) => {
    const at = URL.parse(url, base.href)
    return at !== null && `${pathOf(at)}/`.startsWith(`${pathOf(base)}/`)
  })
}

/** Finds the card from the agent's base URL or from the card's own. */
export async function discover(
  transport: Transport,
  signal: AbortSignal | undefined,
): Promise<AgentCard> {
  const base = new URL(transport.connection.url)
  const at = (path: string) => new URL(`${base.origin}${path}${base.search}`)
  const isCardUrl = base.pathname.endsWith('.json')
  const own = isCardUrl ? [base] : [...WELL_KNOWN.map((path) => at(pathOf(base) + path)), base]
  const atRoot = isCardUrl || pathOf(base) === '' ? [] : WELL_KNOWN.map(at)
  let locked: unknown
  let reason = ''
  for (const url of [...own, ...atRoot]) {
    try {
      const card = await fetchCard(transport, url, signal)
      if (own.includes(url) || describes(card, base)) return card
    } catch (error) {
      if (!(error instanceof RemoteError)) throw error
      const code = codeOf(error) ?? ''
      if (LOCKED.includes(code)) locked ??= error
      else if (code === 'remote-invalid-reply') reason ||= ` ${error.message}`
      else if (!NO_CARD_HERE.includes(code)) throw error
    }
  }
  const tried = own.map(displayUrl).join(', ')
  const message = `No agent card was found at ${tried}. Check the URL.${reason}`
  throw locked ?? new RemoteError('card-not-found', message)
}
