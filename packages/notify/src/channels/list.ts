import { isDeepStrictEqual } from 'node:util'
import type { Catalog } from '@dsh-errand/catalog'
import { ErrandError, messageOf, type JsonObject } from '@dsh-errand/plugin-kit'
import { mergeDefinitions, report } from '@dsh-errand/plugin-kit/plugin'
import pLimit from 'p-limit'
import { PLUGIN } from '../config.ts'
import { readChannel, type Channel } from './channel.ts'

export const COLLECTION = 'channels'

/** As the catalog keeps a channel. `savedAt` tells other hosts that its secrets may be new. */
export type StoredChannel = { settings: JsonObject; since?: number; savedAt?: number }

/** One whose settings are not valid has a `problem` and no `channel`. It is listed, and gets nothing. */
export type ListedChannel = StoredChannel & {
  name: string
  source: 'config' | 'catalog'
  channel?: Channel
  problem?: string
}

/** The channels of the config, which win, and those of the catalog. */
export class ChannelList {
  all: ListedChannel[] = []
  catalog: Catalog | undefined
  readonly #declared: Record<string, unknown>
  readonly #onChange: (channels: Channel[]) => Promise<void>
  readonly #inOrder = pLimit(1)

  constructor(declared: Record<string, unknown>, onChange: (channels: Channel[]) => Promise<void>) {
    this.#declared = declared
    this.#onChange = onChange
  }

  find(name: string): ListedChannel {
    const found = this.all.find((listed) => listed.name === name)
    if (found) return found
    const names = this.all.map((listed) => listed.name).join(', ') || 'none'
    throw new ErrandError(
      'channel-not-found',
      `There is no channel "${name}". There are: ${names}.`,
    )
  }

  /** Reads the list again. `change` runs between two readings, and while no other change does. */
  reload(change?: () => Promise<void>): Promise<void> {
    return this.#inOrder(async () => {
      await this.#read()
      if (change) await change().then(() => this.#read())
    })
  }

  async #read(): Promise<void> {
    const written = mergeDefinitions(this.#declared, await this.catalog?.list(COLLECTION))
    const all = await Promise.all(
      written.map(({ id, source, value }) =>
        this.#list(id, source, source === 'config' ? { settings: Object(value) } : Object(value)),
      ),
    )
    if (isDeepStrictEqual(all, this.all)) return
    this.all = all
    await this.#onChange(all.flatMap(({ channel }) => channel ?? []))
  }

  async #list(
    name: string,
    source: ListedChannel['source'],
    stored: StoredChannel,
  ): Promise<ListedChannel> {
    try {
      const channel = { ...(await readChannel(name, stored.settings)), since: stored.since }
      return { ...stored, name, source, channel }
    } catch (error) {
      const problem = messageOf(error)
      const isKnown = this.all.some((listed) => listed.name === name && listed.problem === problem)
      if (!isKnown) report(PLUGIN, `channel ${name} is left out. ${problem}`)
      return { ...stored, name, source, problem }
    }
  }
}
