/**
 * A task's labels and refs. The plugin that sets one declares it:
 *
 * ```ts
 * declare module '@deepseek-ai/cordis' {
 *   interface TaskRefs {
 *     ticket: string
 *   }
 * }
 * ```
 */
import type { TaskLabels, TaskRefs, TaskTyping } from '@deepseek-ai/cordis'

declare module '@deepseek-ai/cordis' {
  interface TaskLabels {
    /** The W3C trace context of the request that started the tree. */
    traceparent: string
    tracestate: string
  }
  interface TaskRefs {}
  /** Declare `declaredOnly: true` here to have keys checked. Otherwise any key will do. */
  interface TaskTyping {}
}

type Keyed<Declared> = TaskTyping extends { declaredOnly: true }
  ? Partial<Declared>
  : Record<string, string>

/** Facts about where the work came from. Descendants inherit them. */
export type Labels = Keyed<TaskLabels>

/** A task's handles elsewhere, which its executor saves. */
export type Refs = Keyed<TaskRefs>
