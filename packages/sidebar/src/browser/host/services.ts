/** What the sidebar uses of DSH's services in the browser. Only `slots` is required. */
import type { Context } from '@deepseek-ai/cordis'
import type { ReactNode } from 'react'
import { background } from '../background.ts'

export interface Observable<Value> {
  getSnapshot(): Value
  subscribe(listener: () => void): () => void
}

export interface SlotEntry {
  name: string
  id?: string
  key?: string
  order?: number
  priority?: number
  label?(): string
}

interface Slots {
  /** Runs `fill` whenever the slot exists. Registering into one that does not would throw. */
  inject(name: string, fill: () => () => void): void
  register<Props>(entry: SlotEntry, component: (props: Props) => ReactNode): () => void
}

export interface Sessions {
  list: Observable<{ current?: string; byId: Record<string, { blank?: boolean }> }>
  open(id: string): void
  clear(): void
  refresh?(): Promise<void>
}

/** Takes over from `Sessions`: opening a session from 0.1.5, and the current one in 0.2. */
export interface Navigation {
  openSession?(id: string): void
  selection?: Observable<{ sessionId?: string }>
}

export interface Workspace {
  path: string
  title: string
  sessionIds?: string[]
}

interface Layout {
  closeDetails?(): void
  /** The store behind `selectPanel`, from 0.1.5. */
  panels?: Pick<Layout, 'selectPanel'>
  selectPanel?(id: string | null): void
}

interface Services {
  slots: Slots
  sessions: Sessions | undefined
  workspaces: { list: Observable<{ items: Workspace[] }> } | undefined
  uiWorkspace: Navigation | undefined
  layout: Layout | undefined
}

export function serviceOf<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] {
  return ctx.get(name)
}

/** Puts a component in one of DSH's slots, for as long as that slot and this plugin exist. */
export function fillSlot<Props>(
  ctx: Context,
  entry: SlotEntry,
  component: (props: Props) => ReactNode,
): void {
  const slots = serviceOf(ctx, 'slots')
  slots.inject(entry.name, () => slots.register(entry, component))
}

/** Runs `apply` as a plugin of its own, for as long as DSH has this slot. */
export function withSlot(outer: Context, slot: string, apply: (ctx: Context) => void): void {
  serviceOf(outer, 'slots').inject(slot, () => {
    const fiber = outer.plugin({ inject: ['slots'], apply })
    return () => background(fiber.dispose())
  })
}
