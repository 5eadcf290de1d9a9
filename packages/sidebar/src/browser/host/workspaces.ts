import type { Context } from '@deepseek-ai/cordis'
import { ObservableStore } from '../store.ts'
import { serviceOf, type Workspace } from './services.ts'
import { lastSession } from './sessions.ts'

/** The workspaces in DSH's own sidebar. The first is the one that the person last chatted in. */
export const workspaces = new ObservableStore<Workspace[]>([])

export function followWorkspaces(outer: Context): void {
  outer.inject(['workspaces'], (ctx) => {
    const list = serviceOf(ctx, 'workspaces')?.list
    if (!list) return
    const isLast = ({ sessionIds }: Workspace) =>
      Number(sessionIds?.includes(lastSession.get()) ?? false)
    const update = () => {
      workspaces.set(list.getSnapshot().items.toSorted((a, b) => isLast(b) - isLast(a)))
    }
    update()
    ctx.effect(() => list.subscribe(update))
    ctx.effect(() => lastSession.subscribe(update))
  })
}
