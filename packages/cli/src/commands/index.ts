import type { Command } from 'commander'
import type { Cli } from '../cli.ts'
import { callCommand } from './call/call.ts'
import { checkCommand } from './workflows/check.ts'
import { compatCommand } from './compat/compat.ts'
import { doctorCommand } from './compat/doctor.ts'
import { exportCommand } from './knj/export.ts'
import { hostsCommand } from './hosts.ts'
import { importCommand } from './knj/import.ts'
import { initCommand } from './workflows/init.ts'
import { mcpCommand } from './mcp.ts'
import { resumeCommand } from './workflows/resume.ts'
import { runCommand } from './workflows/run.ts'
import { scheduleCommand } from './schedule.ts'
import { storeCommand } from './store/store.ts'
import { tasksCommand } from './tasks/tasks.ts'
import { testCommand } from './workflows/test.ts'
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
