/** The browser half: a button in DSH's sidebar, the panel that it opens, and `errandSidebar`. */
import type { Context } from '@deepseek-ai/cordis'
import type { ReactNode } from 'react'
import type { Sidebar } from '../service.ts'
import { followChanges, followOutages } from './api/cache.ts'
import { request } from './api/call.ts'
import { changes, followFeed } from './api/feed.ts'
import { showCards } from './chat/cards.ts'
import { showInChatColumn } from './host/chat-column.ts'
import { postponeOnboarding } from './host/onboarding.ts'
import { addOwnPanel } from './host/own-panel.tsx'
import { withSlot } from './host/services.ts'
import { followSessions } from './host/sessions.ts'
import { applySheets } from './host/sheets.ts'
import { followWorkspaces } from './host/workspaces.ts'
import { followLanguage } from './language.ts'
import { addSettingsSection } from './pages/agents/settings.ts'
import { ownPages } from './pages/index.ts'
import { closePanel, followRoute, openPanel } from './route.ts'
import { registerPage } from './shell/registry.ts'
import { lazyComponent, withProviders } from './shell/root.tsx'

export const name = 'errand-sidebar'
export const inject = ['slots']

const sidebar: Sidebar<ReactNode> = {
  registerPage,
  open: openPanel,
  close: closePanel,
  call: request,
  onChange: changes.subscribe,
}

const Panel = withProviders(lazyComponent(async () => (await import('./shell/panel.tsx')).Panel))

export function apply(ctx: Context): void {
  for (const start of [
    applySheets,
    followLanguage,
    followRoute,
    followChanges,
    followOutages,
    followFeed,
  ]) {
    ctx.effect(start)
  }
  followSessions(ctx)
  followWorkspaces(ctx)
  for (const page of ownPages) ctx.effect(() => registerPage(page))
  ctx.provide('errandSidebar', sidebar)

  withSlot(ctx, 'main', (inner) => addOwnPanel(inner, Panel))
  withSlot(ctx, 'conversation', (inner) => showInChatColumn(inner, Panel))
  postponeOnboarding(ctx)
  addSettingsSection(ctx)
  showCards(ctx)
}
