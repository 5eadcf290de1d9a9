import type { Readable, Writable } from 'node:stream'
import type { Context } from '@deepseek-ai/cordis'
import { secretFiles, type SecretFiles } from '@dsh-errand/secrets'
import type { Task } from '@dsh-errand/tasks'
import type { Overrides } from '@dsh-errand/tasks/inside-task'

/** A command line wrapped in DSH's sandbox, with what that sandbox prints when it objects. */
export interface Confined {
  argv: string[]
  denialSignatures: readonly string[]
  runnerFailureRules: readonly {
    allowedExitCodes?: readonly number[]
    fatalSignatures: readonly string[]
    informationalLines?: readonly string[]
  }[]
}

export interface Child {
  stdin: Writable
  stdout: Readable
  stderr: Readable
  done: Promise<{ exitCode: number | null }>
  terminate(): void
  waitForExit(): Promise<boolean>
}

/** The parts of DSH that run a command. Its own `shell` service caps the time and merges output. */
export interface ShellServices {
  sandbox: {
    confine(
      argv: string[],
      policy: { mode: string; workspaceRoot: string },
    ): Confined | Promise<Confined>
  }
  subprocess: {
    spawn(spec: {
      argv: string[]
      cwd: string
      env: Overrides
      graceMs: number
      stdio: { stdin: 'pipe'; stdout: 'pipe'; stderr: 'pipe' }
    }): Child
  }
  secretFiles(): SecretFiles
  /** Lets other plugins make the task's directory safe for `work` first. */
  unsandboxed<T>(task: Task, work: () => Promise<T>): Promise<T>
}

export function hostOf(ctx: Context): ShellServices {
  const { sandbox, subprocess } = ctx as unknown as ShellServices
  const unsandboxed = <T>(task: Task, work: () => Promise<T>) =>
    ctx.waterfall('errand/unsandboxed', task, work) as Promise<T>
  return { sandbox, subprocess, secretFiles: () => secretFiles(ctx), unsandboxed }
}
