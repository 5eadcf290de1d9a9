/** KNJ gives a reviewer's comment, once, to the next task that runs. */
import { FEEDBACK_HEADING } from '../../mapping.ts'
import { interpolation, literal } from './cel.ts'
import type { PlannedNode, ImportPlan } from './plan.ts'

function linesFrom(plan: ImportPlan, review: PlannedNode): { task: string; line: string }[] {
  const { flow } = plan
  const { id, routes } = review.node
  const acts = (node: string) => flow.is(node, 'task') || flow.is(node, 'human')
  const ways = routes.map(({ label, to }) => ({
    label,
    firsts: [...flow.reach([to], acts)].filter(acts),
  }))
  const tasks = new Set(
    ways.flatMap(({ firsts }) => firsts).filter((node) => flow.is(node, 'task')),
  )
  const [decided, comment] = [`steps.${review.id}`, `steps.${review.id}.output.comment`]

  return Array.from(tasks, (task) => {
    const leading = ways.filter(({ firsts }) => firsts.includes(task))
    const labels = leading.map(({ label }) => literal(label))
    const chosen = labels.length === 1 ? `== ${labels[0]}` : `in [${labels.join(', ')}]`
    // After one of these the task can come again with no new decision, and the comment is spent.
    const spenders = [...new Set(leading.flatMap(({ firsts }) => firsts))].filter(
      (first) => first !== id && flow.reach(flow.next(first), (node) => node === id).has(task),
    )
    const tests = [
      ...(leading.length < ways.length ? [`${decided}.output.choice ${chosen}`] : []),
      ...spenders.map(
        (node) => `${decided}.order > coalesce(steps.${plan.steps.of(node)}.order, 0)`,
      ),
      `size(${comment}) > 0`,
    ]
    const text = `${literal(`${FEEDBACK_HEADING}\n`)} + ${comment}`
    return { task, line: interpolation(`${tests.join(' && ')} ? ${text} : ''`) }
  })
}

/** By the id of a task node: the lines that open its prompt. */
export function feedbackLines(plan: ImportPlan): Map<string, string[]> {
  const reviews = plan.nodes.filter(({ node }) => node.type === 'human')
  const byTask = Map.groupBy(
    reviews.flatMap((review) => linesFrom(plan, review)),
    ({ task }) => task,
  )
  return new Map(Array.from(byTask, ([task, all]) => [task, all.map(({ line }) => line)]))
}
