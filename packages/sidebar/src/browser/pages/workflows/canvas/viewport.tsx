/** The parts of the canvas that need React Flow's viewport. */
import { useEdge, useReactFlow, useViewportStore, ViewportPortal } from '@xyflow/react'
import { useEffect, type PointerEvent } from 'react'
import { background } from '../../../background.ts'
import type { LinkEdge } from '../../../graph/elements.tsx'
import { boxOf, type Point } from '../../../graph/layout.ts'
import { t } from '../texts.ts'
import css from './canvas.module.css'

const READABLE_ZOOM = 0.8

/** The step, start or end under the pointer. */
export function nodeAt({ clientX, clientY }: { clientX: number; clientY: number }) {
  const nodes = document
    .elementsFromPoint(clientX, clientY)
    .map((hit) => hit.closest('.react-flow__node'))
  return nodes.find(Boolean)?.getAttribute('data-id') ?? undefined
}

/** Brings a step into view when it is chosen. */
export function RevealStep({ step }: { step: string | undefined }) {
  const flow = useReactFlow()
  const width = useViewportStore((state) => state.width)
  const height = useViewportStore((state) => state.height)
  useEffect(() => {
    const at = flow.getNode(step ?? '')?.position
    if (step === undefined || !at) return
    const { x, y, zoom } = flow.getViewport()
    const middle = { x: at.x + boxOf(step).width / 2, y: at.y + boxOf(step).height / 2 }
    const [left, top] = [middle.x * zoom + x, middle.y * zoom + y]
    if (zoom > READABLE_ZOOM / 2 && left > 0 && left < width && top > 0 && top < height) return
    background(flow.setCenter(middle.x, middle.y, { zoom: Math.max(zoom, READABLE_ZOOM) }))
  }, [flow, step, width, height])
  return null
}

interface ArrowTipProps {
  arrow: string
  onMove: (to: Point | undefined) => void
  onDrop: (node: string) => void
}

/** The tip of the chosen arrow, which can be dragged to another step. */
export function ArrowTipHandle({ arrow, onMove, onDrop }: ArrowTipProps) {
  const flow = useReactFlow()
  const at = useEdge<LinkEdge>(arrow)?.data?.points.at(-1)
  const isHeld = (event: PointerEvent) => event.currentTarget.hasPointerCapture(event.pointerId)
  return (
    <ViewportPortal>
      <div
        title={t('reroute')}
        className={`${css.grip} nopan`}
        style={{ left: at?.x, top: at?.y }}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={(event) =>
          isHeld(event) && onMove(flow.screenToFlowPosition({ x: event.clientX, y: event.clientY }))
        }
        onPointerUp={(event) => {
          const node = isHeld(event) ? nodeAt(event) : undefined
          if (node !== undefined) onDrop(node)
        }}
        onLostPointerCapture={() => onMove(undefined)}
        onClick={(event) => event.stopPropagation()}
      />
    </ViewportPortal>
  )
}
