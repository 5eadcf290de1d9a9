import type { Context } from '@deepseek-ai/cordis'
import { booted } from '@dsh-errand/plugin-kit/plugin'
import type { Executor, Proposal } from '@dsh-errand/tasks'
import { z } from 'zod'
import { accessOf } from './access/levels.ts'
import { checkSaved } from './input/check-saved.ts'
import { resolveInput } from './input/resolve.ts'
import { SAMPLE, sampleOf } from './sample.ts'
import { conversationOf } from './sessions/ids.ts'
import { settings, type AgentSettings } from './settings.ts'
import { specialistOf } from './specialists.ts'
import { endLeftovers } from './turn/leftovers.ts'
import { runTurn, type AgentTurnDeps } from './turn/runner.ts'

/**
 * Refuses, before a task exists, what its first turn would fail on. Gives its session if that is
 * open here, which spares the turn a commit.
 */
async function checkProposal({ host, sessions }: AgentTurnDeps, proposal: Proposal<AgentSettings>) {
  const { settings: given, brief, cwd, owner, context = null } = proposal
  const access = accessOf(given, owner)
  const conversation = conversationOf({ task: { ...proposal, context, attempt: 1 } })
  const hasTools = Boolean(given.tools?.length)
  const directory = sessions.directories.locate(conversation, cwd, access, hasTools)
  const input = await resolveInput(host, { settings: given, brief, cwd, access, isChild: false })
  await input.message()
  const session = sessions.directories.sessionOf(conversation, directory)
  return sessions.pool.has(session) ? session : undefined
}

export function agentExecutor(ctx: Context, deps: AgentTurnDeps): Executor<AgentSettings> {
  // A recovered turn can come before the rest of DSH, and would find presets or tools missing.
  let hasBooted = false
  const boot = booted(ctx).then(() => (hasBooted = true))

  return {
    kind: 'agent',
    description: 'Gives a prompt to a DSH agent.',
    settings,
    output: z.json().describe("The agent's answer: text, or data when `output` is set."),
    sample: ({ output }) => (output ? sampleOf(output) : SAMPLE),
    // An interrupted turn reattaches to its session.
    repeatable: true,
    keeps: 'conversation',
    literalSettings: ['access', 'tools', 'openFiles', 'ask', 'approvals', 'output', 'actions'],
    // While DSH starts, presets and skills may be yet to come.
    check: (saved) => (hasBooted ? checkSaved(deps.host, deps.tasks, saved) : []),
    async prepare(proposal) {
      // The starter may be what DSH is waiting for. The first turn checks all of this again.
      const session = hasBooted && (await checkProposal(deps, proposal))
      const { brief, settings: given } = proposal
      const title = brief.text.trim() ? undefined : given.prompt?.trim().split('\n', 1)[0]
      const direct = specialistOf(proposal) !== undefined
      const keywords = [given.prompt ?? '']
      return { ...(title && { title }), ...(session && { refs: { session } }), direct, keywords }
    },
    afterRemove: (tasks) => (hasBooted ? deps.sessions.remove(tasks) : tasks),
    async run(turn) {
      if (turn.reason === 'recovered' || turn.reason === 'stopping')
        await endLeftovers(turn.task.id, turn.signal)
      // The turn that was aborted has already stopped the agent.
      if (turn.reason === 'stopping') return { status: 'completed', output: null }
      if (!hasBooted) await turn.park(boot)
      return runTurn(deps, turn)
    },
  }
}
