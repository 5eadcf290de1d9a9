/** From 0.1.5, DSH lists plugins' panels in its sidebar. Its selection and our route follow each other. */
import type { Context } from '@deepseek-ai/cordis'
import { useEffect, useRef, type ReactNode } from 'react'
import { closePanel, openPanel, route } from '../route.ts'
import { PanelIcon } from '../shell/launcher.tsx'
import { withProviders } from '../shell/root.tsx'
import { t } from '../shell/texts.ts'
import { useWaiting } from '../shell/waiting.tsx'
import { useStore } from '../store.ts'
import { fillSlot, serviceOf } from './services.ts'

const ID = 'errand'

interface FollowProps {
  usePanelInfo: (select: (info: { activePanelId: string | null }) => boolean) => boolean
}

function follower(select: (id: string | null) => void) {
  return function FollowSelection({ usePanelInfo }: FollowProps): null {
    const selected = usePanelInfo(({ activePanelId }) => activePanelId === ID)
    const open = useStore(route) !== null
    const waiting = useWaiting().data?.questions.length
    const wasSelected = useRef(selected)
    useEffect(() => {
      const changedByDsh = wasSelected.current !== selected
      wasSelected.current = selected
      if (selected === open) return
      if (!changedByDsh) select(open ? ID : null)
      else if (selected) openPanel(waiting ? 'inbox' : undefined)
      else closePanel()
    }, [selected, open, waiting])
    return null
  }
}

/**
 * The layout's own `selectPanel` also cancels the opening of any session. As a page loads, that is
 * the chat being restored, so a link to the panel or a reload would leave no chat behind it.
 */
function selectPanel(ctx: Context, id: string | null): void {
  const layout = serviceOf(ctx, 'layout')
  const panels = layout?.panels ?? layout
  panels?.selectPanel?.(id)
}

export function addOwnPanel(ctx: Context, Panel: (props: object) => ReactNode): void {
  const slots = serviceOf(ctx, 'slots')
  ctx.effect(() => slots.register({ name: 'main', key: ID }, Panel))
  const entry = { name: 'sidebar.panellist', id: ID, order: 10, label: () => t('name') }
  fillSlot(ctx, entry, withProviders(PanelIcon))
  // Only a component is told of the selection in every release, and this slot is always rendered.
  const select = (id: string | null) => selectPanel(ctx, id)
  fillSlot(ctx, { name: 'shell.overlay', id: ID }, withProviders(follower(select)))
}
