import Schema from '@deepseek-ai/schemastery'
import { DURATION } from '@dsh-errand/plugin-kit'

export const PLUGIN = 'errand-executor-agent'

export interface Config {
  idleTimeout: string
  maxIdle: number
  questionTimeout: string
  keepDirectories: string
  maxFileBytes: number
  groupSessions: boolean
}

const duration = (fallback: string) => Schema.string().pattern(DURATION).default(fallback)

export const Config: Schema<Partial<Config>, Config> = Schema.object({
  idleTimeout: duration('10m').description('How long an idle agent stays in memory.'),
  maxIdle: Schema.natural().default(100).description('The most idle agents kept in memory.'),
  questionTimeout: duration('7d').description('The default of the setting questionTimeout.'),
  keepDirectories: duration('30d').description(
    "How long a conversation's private directory is kept after its last turn.",
  ),
  maxFileBytes: Schema.natural()
    .default(32 * 1024 * 1024)
    .description('The largest file that an agent may hand over.'),
  groupSessions: Schema.boolean()
    .default(true)
    .description("Whether the web app lists a session under its directory's workspace."),
})
