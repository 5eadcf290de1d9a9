/** Finds the steps that an import made for one node, so that they become one node again. */
import type { Step, Workflow } from '@dsh-errand/workflow-graph'
import { own, type KnjOrigin } from '../mapping.ts'

/** A node's own step with those around it. `first` is where edges lead, and `last` has its routes. */
export type StepGroup = {
  step: Step
  first: Step
  last: Step
  before: Step[]
  after: Step[]
  /** The runs that each decision allows, where a step counts them. */
  allowed?: number
}

const ALLOWANCE = /^1 \+ steps\.\S+\.visits <= (\d+) \* \(1(?: \+ steps\.\S+\.visits)+\)$/u

/** The one step that this one always leads to. */
function soleNext({ routes: [route, another] }: Step): string | undefined {
  return route?.if === undefined && !another && route?.to.length === 1 ? route.to[0] : undefined
}

function passesOverFailure({ routes, onError }: Step): boolean {
  return routes.length <= 1 && !routes[0]?.if && onError?.join() === (routes[0]?.to.join() ?? '')
}

export function fold({ steps }: Workflow, origin: KnjOrigin): StepGroup[] {
  const byId = new Map(steps.map((step) => [step.id, step]))
  const hooks = steps.filter((step) => own(origin.hooks, step.id) && passesOverFailure(step))

  function groupOf(step: Step): StepGroup {
    const group: StepGroup = { step, first: step, last: step, before: [], after: [] }
    if (step.action?.kind !== 'agent' || hooks.includes(step)) return group
    const mine = (when: 'before' | 'after') =>
      hooks.filter(
        (hook) => own(origin.hooks, hook.id)?.[when] === step.id && !group[when].includes(hook),
      )
    const earlier = () => mine('before').find((hook) => soleNext(hook) === group.first.id)
    const later = () => mine('after').find((hook) => hook.id === soleNext(group.last))
    for (let hook = earlier(); hook; hook = earlier()) group.before.unshift((group.first = hook))
    for (let hook = later(); hook; hook = later()) group.after.push((group.last = hook))

    const router = byId.get(`${step.id}-then`)
    if (router && !router.action && group.after.length > 0 && soleNext(group.last) === router.id) {
      group.last = router
    }
    const limit = byId.get(`${step.id}-limit`)
    const [route, another] = limit && !limit.action ? limit.routes : []
    const allowed = ALLOWANCE.exec(route?.if ?? '')?.[1]
    if (!limit || !allowed || another || route?.to.join() !== group.first.id) return group
    return { ...group, first: limit, allowed: Number(allowed) }
  }

  const groups = steps.map(groupOf)
  const absorbed = new Set(
    groups.flatMap(({ step, first, last, before, after }) =>
      [first, last, ...before, ...after].filter((other) => other !== step),
    ),
  )
  return groups.filter(({ step }) => !absorbed.has(step))
}
