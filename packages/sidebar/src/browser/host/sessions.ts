/** DSH's sessions, as the panel links to them. */
import type { Context } from '@deepseek-ai/cordis'
import { closePanel } from '../route.ts'
import { ObservableStore } from '../store.ts'
import { serviceOf, type Navigation, type Observable, type Sessions } from './services.ts'

let sessions: Sessions | undefined
let navigation: Navigation | undefined

/** The session that the person last had open. */
export const lastSession = new ObservableStore('')

/** DSH shows nothing of a session, not even a command's answer, until it has a message. */
export function isBlank(session: string): boolean {
  return sessions?.list.getSnapshot().byId[session]?.blank ?? false
}

/** Shows a DSH session in place of the panel. False if DSH no longer has it. */
export async function openSession(id: string): Promise<boolean> {
  const listed = () => sessions?.list.getSnapshot().byId[id] !== undefined
  // A session leaves the list when its agent is put away, and is back after a refresh.
  if (!listed()) await sessions?.refresh?.()
  if (!listed()) return false
  closePanel()
  if (navigation?.openSession) navigation.openSession(id)
  else sessions?.open(id)
  return true
}

function noteCurrent<Value>(source: Observable<Value>, idOf: (value: Value) => string | undefined) {
  const update = () => lastSession.set(idOf(source.getSnapshot()) ?? lastSession.get())
  update()
  return source.subscribe(update)
}

export function followSessions(outer: Context): void {
  outer.inject(['sessions'], (ctx) => {
    sessions = serviceOf(ctx, 'sessions')
    const list = sessions?.list
    if (list) ctx.effect(() => noteCurrent(list, ({ current }) => current))
  })
  outer.inject(['uiWorkspace'], (ctx) => {
    navigation = serviceOf(ctx, 'uiWorkspace')
    const selection = navigation?.selection
    if (selection) ctx.effect(() => noteCurrent(selection, ({ sessionId }) => sessionId))
  })
}
