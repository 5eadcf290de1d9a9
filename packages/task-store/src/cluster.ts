/** A DSH home that uses the store. Its name stays the same over restarts. */
export interface StoredHost {
  name: string
  /** `stopped` has handed its work over; `lost` let its lease lapse. */
  state: 'running' | 'stopped' | 'lost'
  /** When it came into that state. */
  since: number
  /** Its last heartbeat. */
  seenAt: number
  slots: number
  /** How many turns it is running. */
  turns: number
  /** How many unfinished tasks have their place on it. */
  tied: number
}

/** A file that the store keeps for a tree, so that any host can have it. It goes with the tree. */
export interface StoredFile {
  root: string
  /** Where it is on `host`, which is how tasks refer to it. */
  path: string
  host: string
}

/** What hosts should have alike. Each key names a part, such as `workflow review`, and has its digest. */
export type HostSetup = Record<string, string>

/** What a store that several hosts share has beside the rest. */
export interface Cluster {
  /** This host's name. */
  readonly host: string
  /** Whether every host sees the same files at the same paths. */
  readonly sharesFiles: boolean
  /** In the order of their names. */
  hosts(): Promise<StoredHost[]>
  /** Forgets a host and frees its places. Refuses with `host-not-found` or `host-in-use`. */
  retire(host: string): Promise<void>
  /** The setups of the running hosts, by their names. */
  setups(): Promise<Record<string, HostSetup>>
  /** A secret that all hosts share. If there is none yet, `candidate` becomes it. */
  secret(name: string, candidate?: string): Promise<string | undefined>
  /** Keeps the first bytes that it is given for a root and a path. */
  putFile(root: string, path: string, bytes: Uint8Array): Promise<void>
  files(query: { root: string } | { path: string }): Promise<StoredFile[]>
  readFile(file: StoredFile): Promise<Uint8Array | undefined>
  /** For a root that was never created. */
  removeFiles(root: string): Promise<void>
}
