/** How a step and a link are drawn. */
import {
  BaseEdge,
  EdgeLabelRenderer,
  Handle,
  Position,
  type Edge,
  type EdgeProps,
  type Node,
  type NodeProps,
} from '@xyflow/react'
import type { ReactNode } from 'react'
import type { Tone } from '../ui/feedback.tsx'
import css from './graph.module.css'
import { isTerminal, type LayoutLink } from './layout.ts'
import type { Line, Point } from './loops.ts'

export type GraphStep = {
  id: string
  title: string
  /** Its second line. */
  detail?: string
  icon?: ReactNode
  /** At its right end. */
  mark?: ReactNode
  /** Colours its border. */
  tone?: Tone
}

export type GraphLink = LayoutLink & { tone?: Tone }

export type StepNode = Node<GraphStep, 'step'>
export type LinkEdge = Edge<Line & { link: GraphLink }, 'link'>

export function StepBox({ data, selected, isConnectable }: NodeProps<StepNode>) {
  return (
    <div
      className={css.step}
      data-tone={data.tone}
      data-selected={selected}
      data-terminal={isTerminal(data.id)}
    >
      <Handle type="target" position={Position.Top} isConnectable={isConnectable} />
      {data.icon}
      <span className={css.text}>
        <strong title={data.title}>{data.title}</strong>
        {data.detail && <span>{data.detail}</span>}
      </span>
      {data.mark}
      <Handle type="source" position={Position.Bottom} isConnectable={isConnectable} />
    </div>
  )
}

/** A curve that starts and ends at the outer points, and bends towards those between. */
function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1]
      if (index === 0) return `M${x},${y}`
      if (!next) return `L${x},${y}`
      return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`
    })
    .join(' ')
}

export function LinkLine({ id, data, selected }: EdgeProps<LinkEdge>) {
  if (!data) return null
  const { link, points, label } = data
  const [before, tip] = points.slice(-2)
  const angle = before && tip ? Math.atan2(tip.y - before.y, tip.x - before.x) : 0
  return (
    <g className={css.link} data-tone={selected ? 'accent' : link.tone} data-kind={link.kind}>
      <BaseEdge id={id} path={curveThrough(points)} />
      <polygon
        points="0,0 -7,-3.5 -7,3.5"
        transform={`translate(${tip?.x} ${tip?.y}) rotate(${(angle * 180) / Math.PI})`}
      />
      {link.label && (
        <EdgeLabelRenderer>
          <span
            title={link.label}
            data-link={id}
            className={css.label}
            style={{ left: label.x, top: label.y }}
          >
            {link.label}
          </span>
        </EdgeLabelRenderer>
      )}
    </g>
  )
}
