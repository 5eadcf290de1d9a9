import { hash } from 'node:crypto'
import type { Store } from '@dsh-errand/task-store'
import { recordsIn } from '@dsh-errand/task-store/records'
import { z } from 'zod'
import type { Remote } from '../remotes/remote.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    'a2a-client/conversations': RemoteConversation
  }
}

const STORED = recordsIn('a2a-client/conversations')
const MAX_TASKS = 100
const MAX_IN_MEMORY = 10_000

const conversation = z.object({
  contextId: z.string().optional(),
  /** The remote tasks that this caller may answer, check and cancel, oldest first. */
  tasks: z.array(z.string()).default([]),
  /** The local tasks whose results the caller has not had, each with a digest of its request. */
  pending: z.array(z.object({ request: z.string(), task: z.string() })).default([]),
})

export type RemoteConversation = z.infer<typeof conversation>

export const digestOf = (value: unknown) => hash('sha256', JSON.stringify(value), 'base64url')

const keyOf = (caller: string, { name, settings }: Remote) => digestOf([caller, name, settings.url])

/** Each caller's conversation with each remote: in the store if there is one, else in memory. */
export class Conversations {
  readonly #store: () => Store | undefined
  readonly #memory = new Map<string, RemoteConversation>()

  constructor(store: () => Store | undefined) {
    this.#store = store
  }

  async get(caller: string, remote: Remote): Promise<RemoteConversation> {
    const key = keyOf(caller, remote)
    const store = this.#store()
    const record = store && (await STORED.get(store, key))
    return conversation.parse(record?.value ?? this.#memory.get(key) ?? {})
  }

  async update(
    caller: string,
    remote: Remote,
    change: (now: RemoteConversation) => Partial<RemoteConversation>,
  ) {
    const key = keyOf(caller, remote)
    const store = this.#store()
    for (;;) {
      const record = store && (await STORED.get(store, key))
      const before = conversation.parse(record?.value ?? this.#memory.get(key) ?? {})
      const value = { ...before, ...change(before) }
      if (!store) return this.#remember(key, value)
      const { applied } = await store.write({
        if: [STORED.unchanged(key, record)],
        changes: [STORED.put(key, value)],
      })
      if (applied) return
    }
  }

  /** Keeps a reply's task, and its context if that is given. */
  note(
    caller: string,
    remote: Remote,
    reply: { taskId?: string | null; contextId?: string | null },
  ) {
    return this.update(caller, remote, ({ contextId, tasks }) => ({
      contextId: reply.contextId || contextId,
      tasks: [...new Set([...tasks, ...(reply.taskId ? [reply.taskId] : [])])].slice(-MAX_TASKS),
    }))
  }

  #remember(key: string, value: RemoteConversation): void {
    this.#memory.delete(key)
    this.#memory.set(key, value)
    const [oldest] = this.#memory.keys()
    if (oldest && this.#memory.size > MAX_IN_MEMORY) this.#memory.delete(oldest)
  }
}
