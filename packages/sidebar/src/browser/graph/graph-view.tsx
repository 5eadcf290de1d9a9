import '@xyflow/react/dist/base.css'
import {
  Background,
  Panel,
  ReactFlow,
  useReactFlow,
  useViewportStore,
  type ReactFlowProps,
} from '@xyflow/react'
import { Maximize, Minus, Plus } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { background } from '../background.ts'
import { IconButton } from '../ui/button.tsx'
import { t } from '../ui/texts.ts'
import {
  LinkLine,
  StepBox,
  type GraphLink,
  type GraphStep,
  type LinkEdge,
  type StepNode,
} from './elements.tsx'
import css from './graph.module.css'
import { boundsOf, boxOf, layOut, type Layout } from './layout.ts'
import type { Box } from './loops.ts'

const NODE_TYPES = { step: StepBox }
const EDGE_TYPES = { link: LinkLine }
const MARGIN = 20
const LEAST_ZOOM = 0.05
/** A graph that would be smaller than this opens at its top, and is not fitted. */
const LEGIBLE_ZOOM = 0.5

interface GraphViewProps {
  label: string
  steps: GraphStep[]
  links: GraphLink[]
  /** The id of a step or of a link. */
  selected?: string
  /** A step was chosen, by pointer or keyboard. */
  onSelect?: (step: string) => void
  /** Adjusts the automatic layout. */
  arrange?: (layout: Layout) => Layout
  /** The graph is fitted to the view again when this changes. */
  refit?: string
  /** Further props of React Flow, such as `nodesConnectable` and `onConnect`, and its children. */
  flow?: ReactFlowProps<StepNode, LinkEdge>
}

/** Lays out again only when the shape changes, not when a colour does. */
function useLayout(steps: GraphStep[], links: GraphLink[]): Layout {
  const ids = steps.map(({ id }) => id)
  const shape = JSON.stringify([ids, links.map(({ id, label }) => [id, label])])
  const last = useRef<{ shape: string; layout: Layout }>()
  if (last.current?.shape !== shape) last.current = { shape, layout: layOut(ids, links) }
  return last.current.layout
}

/** React Flow's own fitting looks only at the steps, and would cut off loops and labels. */
function viewportFor(bounds: Box, width: number, height: number, leastZoom: number) {
  const fitting = Math.min(
    1,
    (width - 2 * MARGIN) / bounds.width,
    (height - 2 * MARGIN) / bounds.height,
  )
  const zoom = Math.max(fitting, leastZoom)
  const x = (width - bounds.width * zoom) / 2
  const y = Math.max(MARGIN, (height - bounds.height * zoom) / 2)
  return { x: x - bounds.x * zoom, y: y - bounds.y * zoom, zoom }
}

function Zoom({ bounds, refit }: { bounds: Box; refit: string | undefined }) {
  const flow = useReactFlow()
  const width = useViewportStore((viewport) => viewport.width)
  const height = useViewportStore((viewport) => viewport.height)
  const fit = (leastZoom: number) =>
    background(flow.setViewport(viewportFor(bounds, width, height, leastZoom)))
  // Not when the graph changes: an edit must not move what is under the pointer.
  useEffect(() => fit(LEGIBLE_ZOOM), [width, height, refit])
  return (
    <Panel position="bottom-left" className={css.zoom}>
      <IconButton icon={Plus} label={t('zoomIn')} onClick={() => background(flow.zoomIn())} />
      <IconButton icon={Minus} label={t('zoomOut')} onClick={() => background(flow.zoomOut())} />
      <IconButton icon={Maximize} label={t('fit')} onClick={() => fit(LEAST_ZOOM)} />
    </Panel>
  )
}

/** A workflow's steps and links, laid out from top to bottom. It fills its parent. */
export function GraphView(props: GraphViewProps) {
  const { label, steps, links, selected, onSelect, arrange, flow } = props
  const automatic = useLayout(steps, links)
  const layout = arrange?.(automatic) ?? automatic
  const nodes = steps.map((step): StepNode => ({
    id: step.id,
    type: 'step',
    data: step,
    position: layout.steps.get(step.id) ?? { x: 0, y: 0 },
    ...boxOf(step.id),
    measured: boxOf(step.id),
    selected: step.id === selected,
    ariaLabel: step.title,
  }))
  const edges = links.flatMap((link): LinkEdge[] => {
    const { id, source, target } = link
    const line = layout.links.get(id)
    return line
      ? [{ id, source, target, type: 'link', data: { link, ...line }, selected: id === selected }]
      : []
  })
  return (
    <div role="group" aria-label={label} className={css.graph}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        nodesDraggable={false}
        nodesConnectable={false}
        edgesFocusable={false}
        deleteKeyCode={null}
        minZoom={LEAST_ZOOM}
        onNodesChange={(changes) => {
          for (const change of changes)
            if (change.type === 'select' && change.selected) onSelect?.(change.id)
        }}
        {...flow}
      >
        <Background gap={16} />
        <Zoom bounds={boundsOf(layout, links)} refit={props.refit} />
        {flow?.children}
      </ReactFlow>
    </div>
  )
}
