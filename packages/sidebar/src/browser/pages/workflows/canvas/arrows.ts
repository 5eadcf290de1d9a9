/** A workflow's links as the arrows that the canvas draws. */
import type { Link, Outline } from '@dsh-errand/workflow-graph/edit'
import type { GraphLink } from '../../../graph/elements.tsx'
import { TERMINALS } from '../../../graph/layout.ts'
import { t as shared } from '../../../ui/texts.ts'
import { t } from '../texts.ts'

/** Without `link`, it only shows that a step with no way on ends its path. */
export type Arrow = GraphLink & { link?: Link }

/** The box for a step that is named and is not there. No step can have its id. */
export const missingNode = (name: string) => `?${name}`

export const toTarget = (node: string) => (node === TERMINALS.end ? 'end' : node)
export const toSource = (node: string) => (node === TERMINALS.start ? undefined : node)

function labelOf({ route, onError, loops, if: condition }: Outline['links'][number]) {
  const text = onError
    ? shared('onError')
    : (condition ?? (route ? shared('otherwise') : undefined))
  return loops ? `↺ ${text ?? t('loop')}` : text
}

const idOf = ({ from, to, route, onError }: Link) =>
  `${from ?? TERMINALS.start}:${onError ? 'error' : (route ?? 'next')}:${to}`

/** The arrow of a link that an edit has just made, whose route is not known yet. */
export function arrowId({ links, dangling }: Outline, wanted: Link): string | undefined {
  const found = [...links, ...dangling].find(
    ({ from, to, onError, if: condition }) =>
      from === wanted.from &&
      to === wanted.to &&
      !onError === !wanted.onError &&
      condition === wanted.if,
  )
  return found && idOf(found)
}

export function arrowsOf({ links, dangling, workflow }: Outline): Arrow[] {
  function arrowOf(link: Link, target: string, loops = false): Arrow {
    const { from, onError } = link
    return {
      id: idOf(link),
      source: from ?? TERMINALS.start,
      target,
      label: labelOf({ ...link, loops }),
      kind: onError ? 'error' : 'route',
      tone: onError ? 'danger' : loops ? 'warning' : undefined,
      link,
    }
  }
  const drawn = [
    ...links.map(({ loops, ...link }) =>
      arrowOf(link, link.to === 'end' ? TERMINALS.end : link.to, loops),
    ),
    ...dangling.map((link): Arrow => ({ ...arrowOf(link, missingNode(link.to)), tone: 'danger' })),
  ]
  const leading = new Set(drawn.filter(({ kind }) => kind === 'route').map(({ source }) => source))
  const ending = [TERMINALS.start, ...workflow.steps.map(({ id }) => id)].filter(
    (id) => !leading.has(id),
  )
  return [
    ...drawn,
    ...ending.map((source): Arrow => ({
      id: `${source}:ends`,
      source,
      target: TERMINALS.end,
      kind: 'route',
    })),
  ]
}
