import {
  Bot,
  Clock,
  GitPullRequest,
  Globe,
  Puzzle,
  Split,
  Terminal,
  User,
  Workflow,
  type LucideIcon,
} from 'lucide-react'
import { t } from '../texts.ts'

const ICONS = {
  agent: Bot,
  shell: Terminal,
  human: User,
  a2a: Globe,
  forge: GitPullRequest,
  workflow: Workflow,
  wait: Clock,
}

const isOwn = (kind: string): kind is keyof typeof ICONS => Object.hasOwn(ICONS, kind)

/** How a kind of step looks. One with no kind only routes. */
export function appearanceOf(kind: string | undefined): { Icon: LucideIcon; name: string } {
  if (kind === undefined) return { Icon: Split, name: t('kind.none') }
  return isOwn(kind) ? { Icon: ICONS[kind], name: t(`kind.${kind}`) } : { Icon: Puzzle, name: kind }
}

/** Errand's own kinds come first. */
export function inOrder<Item extends { kind: string }>(executors: Item[]): Item[] {
  const rank = ({ kind }: Item) =>
    isOwn(kind) ? Object.keys(ICONS).indexOf(kind) : Object.keys(ICONS).length
  return executors.toSorted((a, b) => rank(a) - rank(b))
}
