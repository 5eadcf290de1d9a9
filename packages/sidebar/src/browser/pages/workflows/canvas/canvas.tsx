import {
  changedSteps,
  drawArrow,
  LAYOUT,
  outline,
  undo,
  type Outline,
} from '@dsh-errand/workflow-graph/edit'
import { MiniMap, type OnConnectEnd } from '@xyflow/react'
import { useMemo, useRef, useState, type KeyboardEvent, type MouseEvent } from 'react'
import { GraphView } from '../../../graph/graph-view.tsx'
import { isTerminal, TERMINALS, type Layout, type Point } from '../../../graph/layout.ts'
import type { DryRunResult } from '../api.ts'
import { justAssisted } from '../draft/draft.ts'
import { useEditing } from '../draft/editing.ts'
import { t } from '../texts.ts'
import { arrange, readPositions } from './arrange.ts'
import { arrowId, arrowsOf, toSource, toTarget } from './arrows.ts'
import { boxesOf } from './boxes.tsx'
import css from './canvas.module.css'
import { Palette } from './palette.tsx'
import { ArrowTipHandle, nodeAt, RevealStep } from './viewport.tsx'

/** With more steps than this, the whole graph is too small to read. */
const LARGE_GRAPH_STEPS = 14

export function Canvas({ view, dryRun }: { view: Outline; dryRun: DryRunResult | undefined }) {
  const { store, draft, problems, frozen, selection, select, edit } = useEditing()
  const { steps } = view.workflow
  const before = justAssisted(draft) ? undo(draft.history).text : undefined
  const earlier = useMemo(() => (before === undefined ? undefined : outline(before)), [before])
  const changed = earlier ? changedSteps(earlier, view) : []
  const arrows = arrowsOf(view)
  const chosen = arrows.find(({ id }) => id === selection.link)
  const [dragged, drag] = useState<Map<string, Point>>()
  const [tip, moveTip] = useState<Point>()
  const drawn = useRef<Layout>()
  const pinned = readPositions(view.data[LAYOUT])
  const isStep = (node: string) => steps.some(({ id }) => id === node)
  const isLarge = steps.length > LARGE_GRAPH_STEPS
  const shape = `${steps.length} ${pinned.size > 0 || arrows.map(({ id }) => id).join()}`

  function place(automatic: Layout): Layout {
    const layout = arrange(automatic, arrows, dragged ?? pinned)
    drawn.current = layout
    const line = layout.links.get(chosen?.id ?? '')
    if (!tip || !chosen || !line) return layout
    const points = [...line.points.slice(0, 1), tip]
    return { ...layout, links: new Map(layout.links).set(chosen.id, { ...line, points }) }
  }

  /** Moving one step fixes the others where they are, or they would shift with each edit. */
  function movedTo(id: string, position: Point): Map<string, Point> {
    const all = new Map(drawn.current?.steps).set(id, position)
    return new Map([...all].filter(([other]) => isStep(other)))
  }

  function pin(positions: Map<string, Point>): void {
    const value = Object.fromEntries(
      [...positions].map(([id, { x, y }]) => [id, [x, y].map(Math.round)]),
    )
    edit([{ op: 'set', path: [LAYOUT], value }], LAYOUT)
    drag(undefined)
  }

  const connect: OnConnectEnd = (event, { fromNode, fromHandle }) => {
    const pointer = 'changedTouches' in event ? event.changedTouches[0] : event
    const other = pointer && nodeAt(pointer)
    if (!fromNode || other === undefined || other === fromNode.id) return
    const [from, to] = fromHandle?.type === 'target' ? [other, fromNode.id] : [fromNode.id, other]
    if (from === TERMINALS.end || to === TERMINALS.start) return
    if (![from, to].every((node) => isStep(node) || isTerminal(node))) return
    const { edits, link } = drawArrow(view, toSource(from), toTarget(to))
    const after = edit(edits) && outline(store.get().history.text)
    if (after) select({ step: link.from, link: arrowId(after, link) })
  }

  function reroute(node: string): void {
    if (!chosen?.link || node === TERMINALS.start) return
    if (edit([{ op: 'reroute', ...chosen.link, instead: toTarget(node) }]))
      select({ step: chosen.link.from })
  }

  function selectArrow(id: string | null | undefined): void {
    const { link } = arrows.find((arrow) => arrow.id === id) ?? {}
    if (link && id) select({ step: link.from, link: id })
  }

  /** A missing step stands for the arrow that leads to it. */
  function selectNode(id: string): void {
    if (isStep(id) || isTerminal(id)) select(isStep(id) ? { step: id } : {})
    else selectArrow(arrows.find(({ target }) => target === id)?.id)
  }

  function onKeyDown({ key, target }: KeyboardEvent): void {
    if (frozen || !['Delete', 'Backspace'].includes(key) || target instanceof HTMLSelectElement)
      return
    if (chosen?.link) edit([{ op: 'disconnect', ...chosen.link }])
    else if (selection.link === undefined && selection.step)
      edit([{ op: 'remove_step', id: selection.step }])
    select({})
  }

  return (
    <div className={css.canvas}>
      <Palette view={view} isLarge={isLarge} />
      <div
        tabIndex={-1}
        className={css.surface}
        onKeyDown={onKeyDown}
        onClick={({ target }: MouseEvent) =>
          target instanceof HTMLElement && selectArrow(target.dataset.link)
        }
      >
        <GraphView
          label={t('canvas')}
          steps={boxesOf(view, { problems, changed, dryRun })}
          links={arrows}
          selected={chosen?.id ?? selection.step}
          arrange={place}
          refit={isLarge ? undefined : shape}
          flow={{
            nodesDraggable: !frozen,
            nodesConnectable: !frozen,
            connectOnClick: false,
            nodeDragThreshold: 4,
            panOnScroll: true,
            onlyRenderVisibleElements: isLarge,
            // A raised arrow would cover the dot that it starts from.
            zIndexMode: 'manual',
            onNodesChange(changes) {
              for (const change of changes) {
                if (change.type === 'select' && change.selected) selectNode(change.id)
                if (change.type !== 'position' || !change.position || !isStep(change.id)) continue
                const move = change.dragging ? drag : pin
                move(movedTo(change.id, change.position))
              }
            },
            onNodeClick: (_event, { id }) => selectNode(id),
            onEdgeClick: (_event, { id }) => selectArrow(id),
            onPaneClick: ({ target }) =>
              target instanceof HTMLElement && !target.dataset.link && select({}),
            onConnectEnd: connect,
            children: (
              <>
                {isLarge && <RevealStep step={selection.step} />}
                {chosen?.link && !frozen && (
                  <ArrowTipHandle arrow={chosen.id} onMove={moveTip} onDrop={reroute} />
                )}
                {isLarge && <MiniMap pannable zoomable ariaLabel={t('map')} className={css.map} />}
              </>
            ),
          }}
        />
        {steps.length === 0 && <p className={css.hint}>{t('canvas.empty')}</p>}
      </div>
    </div>
  )
}
