/** Keeps credentials out of the processes that a task's agent starts, and out of what its tools give. */
import { AsyncLocalStorage } from 'node:async_hooks'
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { using } from '@dsh-errand/plugin-kit/plugin'
import { hideFiles, masked, runOverrides, secretFiles } from '@dsh-errand/secrets'
import type { Tasks } from '@dsh-errand/tasks'
import { taskEnvironment, type Overrides } from '@dsh-errand/tasks/inside-task'
import { PLUGIN } from '../../config.ts'
import { refuseCopiedMask } from '../../access/copied-masks.ts'
import type { AgentDirectories } from '../../sessions/directories.ts'
import type { AccessGuard } from './guard.ts'
import { hostOf, type Dispose, type ToolResult, type ToolRun } from '../types.ts'
import { directoryOf } from '../working-directory.ts'

interface SpawnSpec {
  argv: string[]
  cwd: string
  env?: Overrides
}

type Spawned = { done: Promise<unknown> }
type Spawn = (this: unknown, spec: SpawnSpec) => Spawned | Promise<Spawned>

/** Holds the changes to the environment while a tool of a task runs. */
type Scope = AsyncLocalStorage<Overrides | undefined>

/** What withholds a variable, by method. In a terminal, some releases make "undefined" of none. */
const WITHHELD = { spawn: undefined, spawnTerminal: '' }

function scoped(spawn: Spawn, scope: Scope, ctx: Context, withheld: string | undefined): Spawn {
  return function (spec) {
    const overrides = scope.getStore()
    if (!overrides) return spawn.call(this, spec)
    const changes = Object.entries(overrides).map(([name, value]) => [name, value ?? withheld])
    const env = { ...Object.fromEntries(changes), ...spec.env }
    const { argv, release } = hideFiles(spec.argv, secretFiles(ctx), spec.cwd)
    let spawned: ReturnType<Spawn> | undefined
    try {
      spawned = spawn.call(this, { ...spec, argv, env })
      return spawned
    } finally {
      const ended = Promise.resolve(spawned).then((child) => child?.done)
      ended.then(release, release)
    }
  }
}

/** DSH has no hook for what a tool's process inherits, so the service that starts it is wrapped. */
function wrap(service: object, method: string, change: (spawn: Spawn) => Spawn): Dispose {
  const own = Object.getOwnPropertyDescriptor(service, method)
  const value = change(own?.value ?? Object.getPrototypeOf(service)[method])
  Object.defineProperty(service, method, { value, configurable: true, writable: true })
  return () =>
    own ? Object.defineProperty(service, method, own) : Reflect.deleteProperty(service, method)
}

/** It sits at the root, so that it holds for subagents and for calls from a program too. */
export function withholdCredentials(
  ctx: Context,
  guard: AccessGuard,
  tasks: Tasks,
  directories: AgentDirectories,
): Dispose {
  const host = hostOf(ctx)
  const scope: Scope = new AsyncLocalStorage()
  using(ctx, PLUGIN, ['subprocess'], (inner) => {
    for (const [method, withheld] of Object.entries(WITHHELD))
      inner.effect(() =>
        wrap(inner.get('subprocess'), method, (spawn) => scoped(spawn, scope, ctx, withheld)),
      )
  })

  async function execute(run: ToolRun, next: () => Promise<ToolResult>): Promise<ToolResult> {
    const { agent } = run
    const turn = agent && guard.leaseOf(agent.id)?.turn
    if (!turn) return scope.run(undefined, next)
    const { names, values } = await tasks.credentials.known(turn.task)
    // The mask stays in the conversation after its agent has been released, or DSH has restarted.
    const mark = directories.maskMarkOf(agent.id)
    await refuseCopiedMask(run.name, run.arguments, {
      directory: directoryOf(host, agent),
      secrets: values,
      hasSeenMask: existsSync(mark),
    })
    const kept = await runOverrides({ tasks, turn }, names)
    const overrides = { ...kept, ...taskEnvironment(turn.task.id, names) }
    const result = await scope.run(overrides, next)
    const shown = masked(result, values)
    if (shown !== result) {
      await mkdir(dirname(mark), { recursive: true, mode: 0o700 })
      await writeFile(mark, '')
    }
    return shown
  }
  return host.on('tools/execute', execute, { prepend: true })
}
