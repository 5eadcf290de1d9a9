import type { Context } from '@deepseek-ai/cordis'
import { isInEnvironment, saveSecret, secretOf } from '@dsh-errand/secrets'

/** DSH's credentials, by name. */
export interface DshCredentials {
  get(name: string): Promise<string | undefined>
  set(name: string, value: string): Promise<void>
  isInEnvironment(name: string): boolean
}

export function credentialsOf(ctx: Context): DshCredentials {
  // Each request asks for every peer's token, so those of one turn of the event loop share a read.
  const reads = new Map<string, Promise<string | undefined>>()
  return {
    get(name) {
      if (reads.size === 0) setImmediate(() => reads.clear())
      const read = reads.get(name) ?? secretOf(ctx, name)
      reads.set(name, read)
      return read
    },
    set: (name, value) => saveSecret(ctx, name, value).finally(() => reads.delete(name)),
    isInEnvironment: (name) => isInEnvironment(ctx, name),
  }
}
