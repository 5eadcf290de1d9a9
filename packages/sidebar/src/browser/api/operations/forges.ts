/** `forges.*`. */
import type { ForgeOperations } from '@dsh-errand/forge'
import type { JsonObject } from '@dsh-errand/tasks'

export type ForgeView = Awaited<ReturnType<ForgeOperations['create']['handler']>>

type ForgeInput = { name: string; token?: string }

declare module '../operations.ts' {
  interface Operations {
    'forges.list'(input: object): { forges: ForgeView[]; kinds: string[] }
    'forges.create'(input: ForgeInput & JsonObject): ForgeView
    'forges.update'(input: ForgeInput & { changes: JsonObject; version?: string }): ForgeView
    'forges.remove'(input: { name: string }): object
    'forges.test'(input: { name: string }): { account: string }
  }
}
