/** What the steps do. */
import type { JsonObject } from '@dsh-errand/plugin-kit'
import { BUILTINS, own, skillHint } from '../../mapping.ts'
import { interpolation, plain, template } from './cel.ts'
import type { Hook, PlannedNode, ImportPlan } from './plan.ts'
import { References } from './references.ts'

const PATH = /^(?:(?:\$\{cwd\}|\.{0,2}\/|[A-Za-z]:)\S*|\S*\.\w{1,12})$/u

function skillOf(
  plan: ImportPlan,
  { id, node: { skill } }: PlannedNode,
  installed: string[],
): JsonObject {
  if (skill === '') return {}
  if (installed.includes(skill)) {
    plan.note(id, `It now applies the skill "${skill}", which KNJ stored and ignored.`)
    return { skill }
  }
  const message = `The skill "${skill}" is not installed, so the agent is only asked to use it. Install it and set "skill" to enforce it.`
  plan.note(id, message)
  return { instructions: plain(skillHint(skill)) }
}

export function taskAction(
  plan: ImportPlan,
  planned: PlannedNode,
  feedback: string[],
  skills: string[],
) {
  const { id, node, schema } = planned
  const { copies } = node
  const parts = new References(plan, id).parts(node.prompt)
  let prompt = template(parts)
  if (prompt.trim() === '') {
    prompt = plain(node.title || node.id)
    plan.note(id, 'It has no prompt, so its title stands in.')
  } else if (parts.every((part) => typeof part !== 'string' || part.trim() === '')) {
    plan.note(id, 'Its prompt is only references. If they are all empty it fails; KNJ ran it.')
  }
  if (node.inputs.length > 0) {
    plan.note(id, 'Its "inputs" are left out, since KNJ ignored them. Name outputs in the prompt.')
  }
  const numbers = Array.from({ length: copies ?? 0 }, (_, index) => index + 1)
  return {
    forEach: copies && { in: numbers, concurrency: copies, onItemError: 'skip' },
    agent: {
      ...skillOf(plan, planned, skills),
      prompt: [feedback.join('\n'), prompt].filter(Boolean).join('\n\n'),
      output: schema,
    },
  }
}

export function hookAction(
  plan: ImportPlan,
  owner: PlannedNode,
  { id, action, schema }: Hook,
): JsonObject {
  const fill = (text = '') => template(new References(plan, id).parts(text))
  const builtin = action.type === 'builtin' ? BUILTINS.get(action.name) : undefined
  if (!builtin) return { agent: { prompt: fill(action.prompt), output: schema } }
  const writes = action.name === 'write-product'
  plan.note(id, `"${action.name}" runs as a command, with no agent, and gives what that prints.`)
  if (writes) plan.note(id, "It writes the step's result, which KNJ never passed on.")
  if (action.name === 'git-clone') plan.note(id, 'In KNJ this action failed the task.')
  const env = Object.entries(builtin.env).map(([name, key]) => [
    name,
    fill(own(action.params, key)),
  ])
  return {
    shell: {
      run: builtin.run,
      env: env.length > 0 ? Object.fromEntries(env) : undefined,
      stdin: writes ? interpolation(`steps.${owner.id}.output`) : undefined,
    },
  }
}

function displayOf(plan: ImportPlan, { id, node: { displayFrom } }: PlannedNode): JsonObject {
  if (displayFrom === '') return {}
  const output = new References(plan, id).output(displayFrom)
  if (output) return { show: interpolation(output.cel) }
  if (PATH.test(displayFrom)) return { file: plain(displayFrom.replace(/^\$\{cwd\}/u, '.')) }
  plan.note(id, `"${displayFrom}" is neither a task nor a path, so the reviewer is shown nothing.`)
  return {}
}

export function reviewAction(plan: ImportPlan, planned: PlannedNode): JsonObject {
  const { title, id, routes } = planned.node
  const choices = [...new Set(routes.map(({ label }) => plain(label)))]
  return {
    human: {
      question: plain(title || id),
      choices: choices.length > 0 ? choices : undefined,
      ...displayOf(plan, planned),
    },
  }
}
