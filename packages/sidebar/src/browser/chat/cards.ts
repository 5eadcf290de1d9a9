/** Shows runs and remote calls in the chat as live cards, in place of DSH's plain rows. */
import type { Context } from '@deepseek-ai/cordis'
import type { ReactNode } from 'react'
import { watchOperation } from '../api/watch.ts'
import { fillSlot, serviceOf } from '../host/services.ts'
import { isBlank } from '../host/sessions.ts'
import { openPanel } from '../route.ts'
import { lazyComponent, withProviders } from '../shell/root.tsx'
import type { ToolProps } from './rows.tsx'
import { taskIn } from './task-in.ts'

const TOOL_SLOT = 'tool.call.toolview'
const TOOLS = ['errand_start_workflow', 'errand_follow_run', 'a2a_send']

const ToolRow = withProviders(lazyComponent(async () => (await import('./rows.tsx')).ToolRow))
const CommandRow = withProviders(lazyComponent(async () => (await import('./rows.tsx')).CommandRow))

/** The slot is keyed by a tool's name, and each skill of a remote is a tool with a name of its own. */
function followSkillTools(ctx: Context, row: (props: ToolProps) => ReactNode): void {
  const slots = serviceOf(ctx, 'slots')
  slots.inject(TOOL_SLOT, () => {
    const filled = new Map<string, () => void>()
    const stop = watchOperation('remotes.list', {}, ({ remotes }) => {
      for (const { tool } of remotes.flatMap(({ skills }) => skills)) {
        if (tool && !filled.has(tool))
          filled.set(tool, slots.register({ name: TOOL_SLOT, key: tool }, row))
      }
    })
    return () => [stop, ...filled.values()].forEach((undo) => undo())
  })
}

export function showCards(ctx: Context): void {
  for (const key of TOOLS) fillSlot(ctx, { name: TOOL_SLOT, key }, ToolRow)
  for (const key of ['flow', 'a2a'])
    fillSlot(ctx, { name: 'conversation.chat.commandview', key }, CommandRow)
  followSkillTools(ctx, ToolRow)
  ctx.events.on(
    'command/executed',
    (session: string, name: string, { text }: { text?: string }) => {
      const task = name === 'flow' && isBlank(session) && taskIn(text)
      if (task) openPanel(`tasks/${task}`)
    },
  )
}
