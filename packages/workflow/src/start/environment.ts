import type { Context } from '@deepseek-ai/cordis'
import type { Json } from '@dsh-errand/plugin-kit'
import { isOneShot, report } from '@dsh-errand/plugin-kit/plugin'
import { ENVIRONMENT, presentVariables, seal, unseal } from '@dsh-errand/secrets'

/**
 * The environment that a root run keeps for its commands: the one that it begins in.
 *
 * A run that continues another keeps that one's variables. Those that are set now win, since that
 * is how a person mends one; but a host's never replace what was typed with a command.
 */
export async function environmentFor(
  ctx: Context,
  continues: string | null,
): Promise<Json | undefined> {
  const typed = isOneShot(ctx)
  const stored = continues ? await ctx.errandTasks.memo(continues, ENVIRONMENT) : undefined
  const before = stored === undefined ? undefined : await unseal(stored)
  if (before?.typed && !typed) return stored
  // Any host of a cluster may run any step, and each has the environment that suits it.
  if (!typed && ctx.get('errandStore')?.cluster) return undefined

  const variables = { ...before?.variables, ...presentVariables() }
  const changed = Object.keys(variables).filter(
    (name) => before && variables[name] !== before.variables[name],
  )
  if (changed.length > 0) {
    report('errand-workflow', `${continues} is taken up with new values of ${changed.join(', ')}.`)
  }
  return seal({ variables, typed })
}
