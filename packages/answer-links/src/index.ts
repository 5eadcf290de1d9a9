/** Signed links to a page on which a person answers one question: `ctx.errandAnswerLinks`. */
import type { Context } from '@deepseek-ai/cordis'
import { isOneShot, needs, reportUnknownKeys } from '@dsh-errand/plugin-kit/plugin'
import { mount } from './mount.ts'
import { name } from './plugin-name.ts'
import type { AnswerLinks } from './service.ts'

export type * from './service.ts'
export { name }

declare module '@deepseek-ai/cordis' {
  interface Context {
    errandAnswerLinks: AnswerLinks
  }
}

export function apply(ctx: Context): void {
  reportUnknownKeys(ctx, name)
  if (!isOneShot(ctx))
    needs(
      ctx,
      name,
      { errandStore: 'task-store', errandTasks: 'tasks', errandListener: 'listener' },
      mount,
    )
}
