/** DSH's sandbox, around the git commands that may run a program which a step has written. */
import type { Context } from '@deepseek-ai/cordis'
import { codeOf } from '@dsh-errand/plugin-kit'
import { hideFiles, secretFiles } from '@dsh-errand/secrets'
import type { GitOptions } from './git.ts'

interface HostSandbox {
  confine(
    argv: string[],
    policy: { mode: 'workspace-write'; workspaceRoot: string },
  ): { argv: string[] } | Promise<{ argv: string[] }>
}

/** The variables that DSH withholds from a command. Git fails if a GIT_CONFIG_KEY_n is missing. */
const WITHHELD = /^(?!GIT_CONFIG_KEY_).*(?:KEY|PASSWORD|SECRET|TOKEN)|^DSH_/iu

/** Gives the options that confine git to `root`, or undefined on a system that has no sandbox. */
export type GitSandbox = (root: string) => Promise<Pick<GitOptions, 'confine' | 'env'> | undefined>

export function sandboxOf(ctx: Context): GitSandbox {
  return async (workspaceRoot) => {
    const sandbox: HostSandbox | undefined = ctx.reflect.get('sandbox')
    if (!sandbox) return undefined
    const wrap = async (argv: string[]) =>
      (await sandbox.confine(argv, { mode: 'workspace-write', workspaceRoot })).argv
    try {
      await wrap(['git'])
    } catch (error) {
      if (codeOf(error) === 'SANDBOX_UNAVAILABLE') return undefined
      throw error
    }
    const hidden = secretFiles(ctx)
    const confine = async (argv: string[]) => hideFiles(await wrap(argv), hidden, workspaceRoot)
    const withheld = Object.keys(process.env).filter((name) => WITHHELD.test(name))
    return { confine, env: Object.fromEntries(withheld.map((name) => [name, undefined])) }
  }
}
