import { resolve } from 'node:path'
import Schema from '@deepseek-ai/schemastery'
import { ErrandError, toMilliseconds, type Duration } from '@dsh-errand/plugin-kit'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { checkHostName, keptHostName, machineName } from './hosts/name.ts'
import type { StoreOptions } from './store.ts'

export interface Config {
  urlEnv: string
  host?: string
  heartbeat: Duration
  sharedFilesystem: boolean
  connections: number
  dataRoot: string
}

export const Config: Schema<Config> = Schema.object({
  urlEnv: Schema.string()
    .default(DATABASE_URL_ENV)
    .description("The credential that holds the database's URL."),
  host: Schema.string().description(
    "This host's name in the cluster. By default one is made from the machine's, and kept in dataRoot.",
  ),
  heartbeat: Schema.union([Schema.string(), Schema.number()])
    .default('30s')
    .description('How long a host may be silent before others take over its work. At least 10s.'),
  sharedFilesystem: Schema.boolean()
    .default(false)
    .description("Whether all hosts see the same directories, dataRoot and DSH's sessions."),
  connections: Schema.natural()
    .min(2)
    .default(5)
    .description('The most connections that this process opens to the database.'),
  dataRoot: Schema.string()
    .default('errand')
    .description("The folder for Errand's files. A relative path starts at $DSH_HOME."),
})

const LEAST_HEARTBEAT_MS = 10_000

export async function optionsOf(config: Config): Promise<Omit<StoreOptions, 'url' | 'report'>> {
  const heartbeatMs = toMilliseconds(config.heartbeat)
  if (heartbeatMs < LEAST_HEARTBEAT_MS) {
    throw new ErrandError('invalid-config', `heartbeat must be 10s or more: ${config.heartbeat}`)
  }
  const dataRoot = resolve(dshHome(), config.dataRoot)
  const sharesFiles = config.sharedFilesystem
  const host = checkHostName(
    config.host ?? (sharesFiles ? machineName() : await keptHostName(dataRoot)),
  )
  return { dataRoot, host, sharesFiles, heartbeatMs, connections: config.connections - 1 }
}
