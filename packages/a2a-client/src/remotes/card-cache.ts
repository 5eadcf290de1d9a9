import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { readCard, type AgentCard } from '@dsh-errand/a2a-protocol'
import { writeAtomically } from '@dsh-errand/plugin-kit/files'
import { z } from 'zod'
import type { ConnectionSettings } from '../client/options.ts'

export type FetchedCard = { card: AgentCard; fetchedAt: number }

const stored = z.object({ source: z.string(), fetchedAt: z.number(), card: z.unknown() })

const digest = (value: unknown) => hash('sha256', JSON.stringify(value))

/** A card from another URL, or checked against other keys, is not this remote's. */
const sourceOf = ({ url, cardKeys }: ConnectionSettings) => digest([url, cardKeys])

/** The last good card of each remote. It is in files, so that it works with no other package. */
export class CardCache {
  readonly #folder: string

  constructor(folder: string) {
    this.#folder = folder
  }

  read(name: string, connection: ConnectionSettings): FetchedCard | undefined {
    try {
      const { source, fetchedAt, card } = stored.parse(
        JSON.parse(readFileSync(this.#file(name), 'utf8')),
      )
      return source === sourceOf(connection) ? { card: readCard(card), fetchedAt } : undefined
    } catch {
      // Missing or damaged, it is fetched again.
      return undefined
    }
  }

  async write(name: string, connection: ConnectionSettings, fetched: FetchedCard): Promise<void> {
    const text = JSON.stringify({ name, source: sourceOf(connection), ...fetched })
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    await writeAtomically(this.#file(name), text)
  }

  remove(name: string): Promise<void> {
    return rm(this.#file(name), { force: true })
  }

  #file(name: string): string {
    return join(this.#folder, `${digest(name).slice(0, 32)}.json`)
  }
}
