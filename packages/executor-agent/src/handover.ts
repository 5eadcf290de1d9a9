import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { background } from '@dsh-errand/plugin-kit/plugin'
import { PLUGIN } from './config.ts'
import type { AgentPool } from './host/pool.ts'

export const HANDOVER_MS = 500

/**
 * Some releases of DSH let one process at a time have a session open. A process that needs one
 * leaves a file of its name, and the one that keeps its agent idle lets go.
 */
export class Handover {
  readonly #folder: string

  constructor(dataRoot: string) {
    this.#folder = join(dataRoot, 'agent', 'wanted')
  }

  async request(session: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    await writeFile(join(this.#folder, session), '')
  }

  withdraw(session: string): Promise<void> {
    return rm(join(this.#folder, session), { force: true })
  }

  /** Until the returned function is called, releases the idle agents that are asked for. */
  serve(pool: AgentPool): () => void {
    const timer = setInterval(() => {
      if (pool.hasIdle) background(PLUGIN, 'handing a session over', this.#release(pool))
    }, HANDOVER_MS).unref()
    return () => clearInterval(timer)
  }

  async #release(pool: AgentPool): Promise<void> {
    for (const session of await readdir(this.#folder).catch(() => [])) {
      if (pool.releaseIfIdle(session)) await this.withdraw(session)
    }
  }
}
