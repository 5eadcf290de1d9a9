/** Before 0.1.5, DSH has no place for a page. The panel takes the chat's column while it is open. */
import type { Context } from '@deepseek-ai/cordis'
import type { ReactNode } from 'react'
import { closePanel, route, whileOpen } from '../route.ts'
import { Launcher } from '../shell/launcher.tsx'
import { withProviders } from '../shell/root.tsx'
import { fillSlot, serviceOf, type Sessions } from './services.ts'
import { lastSession } from './sessions.ts'

type Panel = (props: object) => ReactNode

/** While the panel is open, its priority puts it in the middle column in place of the chat. */
function takeColumn(ctx: Context, panel: Panel): () => void {
  return whileOpen(() => {
    serviceOf(ctx, 'layout')?.closeDetails?.()
    return serviceOf(ctx, 'slots').register({ name: 'conversation', priority: -10 }, panel)
  })
}

/**
 * No session is current while the panel is open. So a click on any session, even the one that was
 * open, shows as a change, and closes the panel.
 */
function alternateWithSessions(service: Sessions): () => void {
  let displaced = false
  // DSH also picks a session by itself as it loads, which must not close a link that was followed.
  let actedOutside = false
  const noteAction = ({ target }: Event) => {
    actedOutside = target instanceof Element && !target.closest('[data-errand]')
  }
  const update = () => {
    const { current, byId } = service.list.getSnapshot()
    if (!route.get()) {
      const restore = displaced && !current && lastSession.get() in byId
      displaced = false
      if (restore) service.open(lastSession.get())
    } else if (current && actedOutside) {
      closePanel()
    } else if (current) {
      displaced = true
      lastSession.set(current)
      service.clear()
    }
  }
  const listening = new AbortController()
  for (const type of ['click', 'keydown']) {
    addEventListener(type, noteAction, { capture: true, signal: listening.signal })
  }
  const stops = [
    service.list.subscribe(update),
    route.subscribe(() => {
      actedOutside = false
      update()
    }),
    () => listening.abort(),
  ]
  update()
  return () => stops.forEach((stop) => stop())
}

export function showInChatColumn(outer: Context, panel: Panel): void {
  outer.effect(() => takeColumn(outer, panel))
  fillSlot(outer, { name: 'sidebar.footer.action', id: 'errand' }, withProviders(Launcher))
  outer.inject(['sessions'], (ctx) => {
    const sessions = serviceOf(ctx, 'sessions')
    if (sessions) ctx.effect(() => alternateWithSessions(sessions))
  })
}
