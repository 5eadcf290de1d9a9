import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { background, report } from '@dsh-errand/plugin-kit/plugin'
import type { Turn } from '@dsh-errand/tasks'
import { PLUGIN } from '../config.ts'
import type { AgentPool, PooledSession } from '../host/sessions/pool.ts'
import type { Agent } from '../host/types.ts'

const POLL_MS = 500

/**
 * Some releases of DSH let one process at a time have a session open. A process that needs one
 * leaves a file of its name, and the one that keeps its agent idle lets go.
 */
export class SessionHandover {
  readonly #pool: AgentPool
  readonly #folder: string

  constructor(pool: AgentPool, dataRoot: string) {
    this.#pool = pool
    this.#folder = join(dataRoot, 'agent', 'wanted')
  }

  /** A conversation's agent. While its session cannot be opened yet, the task waits without a slot. */
  async take(conversation: PooledSession, turn: Turn): Promise<Agent> {
    const request = join(this.#folder, conversation.session)
    let isRequested = false
    try {
      for (;;) {
        try {
          return await this.#pool.take(conversation, turn.signal)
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
        await mkdir(this.#folder, { recursive: true, mode: 0o700 })
        await writeFile(request, '')
        await turn.park(sleep(POLL_MS, undefined, { signal: turn.signal }))
      }
    } finally {
      // A request that is left costs its holder no more than reading the session again.
      if (isRequested) await rm(request, { force: true }).catch(() => {})
    }
  }

  /** Until the returned function is called, releases the idle agents that are asked for. */
  serve(): () => void {
    const timer = setInterval(() => {
      if (this.#pool.hasIdle) background(PLUGIN, 'handing a session over', this.#release())
    }, POLL_MS).unref()
    return () => clearInterval(timer)
  }

  async #release(): Promise<void> {
    for (const session of await readdir(this.#folder).catch(() => [])) {
      if (this.#pool.releaseIfIdle(session)) await rm(join(this.#folder, session), { force: true })
    }
  }
}

/** It asks in place, so an answer that the turn was woken with is still there after a restart. */
async function askToMigrate(turn: Turn, error: unknown): Promise<void> {
  const text = `An older DSH stored this task's conversation, and this one could not migrate it, as DSH's single executable cannot. Nothing is lost. Stop DSH, and start it from plain files on this home, as "npm start -- --home <home> --dsh <its version>" does. The task then goes on by itself. DSH said: ${messageOf(error)}`
  report(PLUGIN, `task ${turn.task.id} waits. ${text}`)
  turn.emit({ type: 'status', text: 'Waiting for the operator to migrate this conversation.' })
  await turn.ask({ text, choices: ['Try again'], audience: 'operator' })
}
