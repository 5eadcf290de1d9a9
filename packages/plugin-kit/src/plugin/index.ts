/** Starting a plugin in DSH. */

// Declaring the services that a plugin needs.
export { isOneShot, needs, unmetNeeds, using } from './needs.ts'

// What cannot be declared: the adapter to DSH's boot.
export {
  booted,
  hasRow,
  pluginsSettled,
  profileRows,
  readyToServe,
  rowsLoaded,
  rowsSettled,
  serviceArrived,
  type ProfileRow,
} from './host-boot.ts'

// DSH's web server.
export { webOrigin, type WebServer } from './web-server.ts'

// Telling the operator.
export { background, report } from './report.ts'

// Checking a row's config.
export { reportUnknownKeys, unknownKeys, type ConfigSchema } from './unknown-keys.ts'
export type { ConfigEntries } from './config-entries.ts'

// Joining what the config declares with what the catalog keeps.
export { mergeDefinitions } from './definitions.ts'
