import type { Command } from 'commander'
import type { Cli } from '../cli.ts'
import { callCommand } from './call.ts'
import { checkCommand } from './check.ts'
import { compatCommand } from './compat.ts'
import { doctorCommand } from './doctor.ts'
import { exportCommand } from './export.ts'
import { hostsCommand } from './hosts.ts'
import { importCommand } from './import.ts'
import { initCommand } from './init.ts'
import { mcpCommand } from './mcp.ts'
import { resumeCommand } from './resume.ts'
import { runCommand } from './run.ts'
import { scheduleCommand } from './schedule.ts'
import { storeCommand } from './store.ts'
import { tasksCommand } from './tasks.ts'
import { testCommand } from './test.ts'
import { tokensCommand } from './tokens.ts'
import { usageCommand } from './usage.ts'

/** In the order that help shows them. */
export const commands: ((cli: Cli) => Command)[] = [
  // One a line.
  initCommand,
  runCommand,
  resumeCommand,
  checkCommand,
  testCommand,
  callCommand,
  mcpCommand,
  tasksCommand,
  scheduleCommand,
  usageCommand,
  storeCommand,
  hostsCommand,
  tokensCommand,
  doctorCommand,
  compatCommand,
  importCommand,
  exportCommand,
]
