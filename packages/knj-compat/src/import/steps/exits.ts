/** Where a node leads. */
import type { Edge } from '../../knj/graph.ts'
import { literal } from './cel.ts'
import { ALWAYS, NEVER, toCondition } from './conditions.ts'
import type { PlannedNode, ImportPlan } from './plan.ts'

export type StepExit = { next: string | string[] } | { routes: { if?: string; to: string }[] }

function noteBranches(plan: ImportPlan, { node, id }: PlannedNode): void {
  const { flow } = plan
  const { join, branches } = flow.branches(node.id)
  const nodes = branches.flat()
  const ends = (other: string) => flow.next(other).some((next) => flow.isEnd(next))
  if (join && branches.every((branch) => branch.some(ends))) {
    plan.note(
      id,
      `If every branch goes to the end, KNJ still went on from "${join}". Here the run ends.`,
    )
  }
  const shared = nodes.find((other, at) => flow.is(other, 'task') && nodes.indexOf(other) !== at)
  if (nodes.some((other) => other !== node.id && flow.isFork(other))) {
    plan.note(id, 'It has another fork inside it. KNJ paired such forks wrongly; here they nest.')
  } else if (shared) {
    const message = `Several of its branches lead to "${shared}". KNJ ran that once for each; here it runs once, after all.`
    plan.note(id, message)
  }
}

function choose(plan: ImportPlan, planned: PlannedNode, edges: Edge[]): StepExit {
  const defaults = edges.filter((edge) => edge.default)
  const fallback = defaults.find(({ when }) => !when) ?? defaults[0]
  const routes = edges.flatMap((edge): { if?: string; to: string }[] => {
    if (edge === fallback && !edge.when) return []
    const condition = edge.when ? toCondition(plan, planned, edge.when) : NEVER
    if (condition === NEVER && edge === fallback) return []
    if (condition === NEVER || condition === ALWAYS) {
      const how = condition === NEVER ? 'never' : 'always'
      plan.note(planned.id, `The condition of its edge to "${edge.to}" ${how} holds, as in KNJ.`)
    }
    return [{ if: condition, to: plan.entry(edge.to) }]
  })
  return { routes: fallback ? [...routes, { to: plan.entry(fallback.to) }] : routes }
}

export function exitOf(plan: ImportPlan, planned: PlannedNode): StepExit {
  const { node, id } = planned
  const edges = plan.flow.leaving(node.id)
  if (node.type === 'human') {
    if (edges.length > 0) plan.note(id, 'The edges that leave it are ignored: only routes count.')
    const routes = node.routes.map(({ label, to }) => ({
      if: `output.choice == ${literal(label)}`,
      to: plan.entry(to),
    }))
    return routes.length > 0 ? { routes } : { next: 'end' }
  }
  const isFork = plan.flow.isFork(node.id)
  if (edges.length > 1 && !isFork) return choose(plan, planned, edges)
  if (isFork) noteBranches(plan, planned)
  for (const { to } of edges.filter(({ when }) => when?.field)) {
    plan.note(id, `The condition of its edge to "${to}" is left out, since KNJ never looks at it.`)
  }
  const targets = [...new Set(edges.map(({ to }) => plan.entry(to)))]
  return { next: targets.length > 1 ? targets : (targets[0] ?? 'end') }
}
