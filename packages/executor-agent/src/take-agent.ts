import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import type { Turn } from '@dsh-errand/tasks'
import { PLUGIN } from './config.ts'
import { HANDOVER_MS, type Handover } from './handover.ts'
import type { AgentPool, Conversation } from './host/pool.ts'
import type { Agent } from './host/shapes.ts'

/** A conversation's agent. While its session cannot be opened yet, the task waits without a slot. */
export async function takeAgent(
  pool: AgentPool,
  handover: Handover,
  conversation: Conversation,
  turn: Turn,
): Promise<Agent> {
  const { session } = conversation
  let isRequested = false
  try {
    for (;;) {
      try {
        return await pool.take(conversation, turn.signal)
      } catch (error) {
        turn.signal.throwIfAborted()
        if (codeOf(error) === 'session-not-migrated') {
          await askToMigrate(turn, error)
          continue
        }
        if (codeOf(error) !== 'session-in-use') throw error
      }
      const text = 'Waiting for another DSH process to close this conversation.'
      if (!isRequested) turn.emit({ type: 'status', text })
      isRequested = true
      await handover.request(session)
      await turn.park(sleep(HANDOVER_MS, undefined, { signal: turn.signal }))
    }
  } finally {
    // A request that is left costs its holder no more than reading the session again.
    if (isRequested) await handover.withdraw(session).catch(() => {})
  }
}

/** It asks in place, so an answer that the turn was woken with is still there after a restart. */
async function askToMigrate(turn: Turn, error: unknown): Promise<void> {
  const text = `An older DSH stored this task's conversation, and this one could not migrate it, as DSH's single executable cannot. Nothing is lost. Start DSH from plain files on this home, as "npm start" does, and the task goes on by itself. DSH said: ${messageOf(error)}`
  report(PLUGIN, `task ${turn.task.id} waits. ${text}`)
  turn.emit({ type: 'status', text: 'Waiting for the operator to migrate this conversation.' })
  await turn.ask({ text, choices: ['Try again'], audience: 'operator' })
}
