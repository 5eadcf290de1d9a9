/** What the owner of any schedule's task begins with. */
export const SCHEDULES = 'schedule:'

export const scheduleOwner = (schedule: string) => `${SCHEDULES}${schedule}`

/** Undefined for an owner that is no schedule. */
export const scheduleOf = (owner: string) =>
  owner.startsWith(SCHEDULES) ? owner.slice(SCHEDULES.length) : undefined

/** What the owner of any peer's task begins with. */
export const PEERS = 'a2a:'

/** The same, for the peers of one endpoint. */
export const peersAt = (endpoint: string) => `${PEERS}${endpoint}:`

/** An endpoint's id has no colon and a peer's no space, so no two peers have one owner. */
export const peerOwner = (endpoint: string, peer: string, generation = 0) =>
  `${peersAt(endpoint)}${peer}${generation > 0 ? ` #${generation}` : ''}`

const PEER_OWNER = new RegExp(`^${PEERS}([^:]*):(.*?)(?: #\\d+)?$`, 'su')

/** Undefined for an owner that is no peer. */
export function peerOf(owner: string): { endpoint: string; peer: string } | undefined {
  const [, endpoint, peer = ''] = PEER_OWNER.exec(owner) ?? []
  return endpoint === undefined ? undefined : { endpoint, peer }
}
