import { join } from 'node:path'
import { TOKEN_ENV, type Profile } from './profile.ts'
import type { ServerConfig } from './rows.ts'
import { SCRIPTED_NOTICE } from './stand-in.ts'

export interface BannerFacts {
  profile: Profile
  /** DSH's. */
  version: string
  /** The web app's address, which logs a browser in. */
  web: string | undefined
  /** The A2A listener's origin, while it is open. */
  origin: string | undefined
  server: ServerConfig
  /** The generated token. The user's own credentials are shown by name only. */
  token: string | undefined
  /** Its name in a cluster. */
  clusterHost: string | undefined
  /** The default model, unless the scripted one stands in. */
  model: string | undefined
}

/** The shell makes a new id each time, because a repeated one gets the first answer again. */
const REQUEST = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'SendMessage',
  params: {
    message: { messageId: "'$(date +%s)$RANDOM'", role: 'ROLE_USER', parts: [{ text: 'Hello' }] },
  },
})

function authorization({ server, token }: BannerFacts, peers: string[] = []): string[] {
  const name = peers.map((peer) => server.peers?.[peer]?.tokenEnv).find(Boolean)
  if (name === undefined) return []
  return [`-H "Authorization: Bearer ${(name === TOKEN_ENV && token) || `$${name}`}"`]
}

export function banner(started: BannerFacts): string {
  const { profile, version, web, origin, server, model } = started
  const [id, endpoint] = Object.entries(server.endpoints ?? {})[0] ?? []
  const url = origin && id && `${origin}/a2a/${id}`
  const curl = [
    `curl -s ${url}`,
    ...authorization(started, endpoint?.peers),
    "-H 'Content-Type: application/json' -H 'A2A-Version: 1.0'",
    `-d '${REQUEST}'`,
  ]
  return [
    '',
    'Errand is running. Ctrl-C stops it.',
    '',
    `  Web UI      ${web ?? 'none: the profile has no web app'}`,
    `  Agent card  ${url ? `${url}/.well-known/agent-card.json` : 'none: the config serves no endpoint'}`,
    `  DSH         ${version}`,
    `  Config      ${join(profile.dir, 'cordis.patch.yml')}`,
    `  Model       ${model ?? SCRIPTED_NOTICE}`,
    ...(started.clusterHost ? [`  Cluster     this is the host ${started.clusterHost}`] : []),
    ...(url ? ['', 'Send it a message:', '', `  ${curl.join(' ')}`] : []),
    '',
  ].join('\n')
}
