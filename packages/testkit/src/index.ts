/**
 * Test DSH plugins on the real host, with only the model scripted. This entry needs no test runner.
 * @module @dsh-errand/testkit
 */
export { cleanUp } from './clean-up.ts'
export { dshAtLeast, dshBin, dshCommand, dshIsExecutable, dshVersion, hostEnv } from './dsh.ts'
export { startHost, type Host, type HostOptions } from './child-process/host.ts'
export { startInProcess, type InProcessHost, type InProcessOptions } from './in-process/host.ts'
export { logIn } from './child-process/login.ts'
export { startModel, type ModelOptions, type ScriptedModel } from './model/server.ts'
export {
  defaultReply,
  type ModelMessage,
  type ModelRequest,
  type ModelTool,
} from './model/request.ts'
export { freePort } from './port.ts'
export { hasPostgres, startPostgres, type Postgres } from './postgres.ts'
export { writeProfile, type PatchEntry, type ProfileOptions, type Rows } from './profile.ts'
export { isRunning } from './running.ts'
export { scratchDir } from './scratch.ts'
export { script, type Reply } from './model/script.ts'
