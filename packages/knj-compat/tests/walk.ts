/** Runs a KNJ workflow twice over: by the rules of its format, and imported, on Errand's interpreter. */
import { checkWorkflow, formatProblem, toGraph } from '@dsh-errand/workflow-graph'
import { Driver } from '../../workflow-graph/tests/driver.ts'
import { translate } from '../src/import/translate.ts'
import { toYaml } from '../src/import/write.ts'
import { readDraft } from '../src/knj/document.ts'

const anything = (kind) => ({ kind, description: '', settings: {}, output: {} })
const known = { executors: ['agent', 'human', 'shell'].map(anything) }

const checked = new WeakMap()

export async function translated(workflow, skills = []) {
  const translation = translate(await readDraft(workflow), 'wf', skills)
  return { ...translation, source: toYaml(translation) }
}

export async function imported(workflow, skills = []) {
  const translation = await translated(workflow, skills)
  return { ...translation, ...(await checkWorkflow(translation.source, known)) }
}

/**
 * `responder.output(prompt, count)` answers an agent, and `responder.decide(labels, count)` a review, with
 * undefined to stop there. Gives each prompt and question in order, and how the run ended.
 */
export async function walkImported(knj, responder, given = {}) {
  if (!checked.has(knj)) checked.set(knj, await imported(knj))
  const { workflow, problems, source } = checked.get(knj)
  if (!workflow)
    throw new Error([...problems.map((one) => formatProblem('', one)), source].join('\n'))
  const run = await new Driver(toGraph(workflow)).send({
    type: 'start',
    given: { brief: '', inputs: {}, ...given },
  })
  const seen = []
  for (const [key, { action }] of run.open) {
    seen.push(action.agent?.prompt.trim().replaceAll(/\n+/gu, '\n') ?? `[${action.human.question}]`)
    const output = action.agent
      ? responder.output(seen.at(-1), seen.length)
      : responder.decide(action.human.choices, seen.length)
    if (output === undefined) return { seen, end: 'waiting' }
    await (output === null ? run.fail(key) : run.complete(key, output))
  }
  return { seen, end: run.end.state }
}

function looselyEqual(a, b) {
  const [text, other] = typeof a === 'string' ? [a, b] : [b, a]
  if (a === b || typeof text !== 'string') return a === b
  if (typeof other === 'boolean') return String(other) === text
  return typeof other === 'number' && text !== '' && Number(text) === other
}

export function holds({ op, value }, actual) {
  if (op === 'in') return Array.isArray(value) && value.some((one) => looselyEqual(actual, one))
  return op === 'eq' ? looselyEqual(actual, value) : op === 'neq' && !looselyEqual(actual, value)
}

/** With no forks, and with a decision going on from its target, as KNJ means it to. */
export function walkOriginal({ nodes, edges }, responder) {
  const seen = []
  const outputs = {}
  const runs = {}
  const ask = (prompt) => responder.output(prompt, seen.push(prompt))
  let [at, feedback] = ['start', '']
  while (at !== 'end') {
    const node = nodes.find(({ id }) => id === at)
    if (node.type === 'human') {
      const labels = node.routes.map(({ label }) => label)
      const answer = responder.decide(labels, seen.push(`[${at}]`))
      if (!answer) return { seen, end: 'waiting' }
      for (const id of Object.keys(runs)) runs[id] = 0
      feedback = answer.comment && `[人工意见]\n${answer.comment}\n`
      at = node.routes[labels.indexOf(answer.choice)].to
      continue
    }
    if (node.type === 'task') {
      runs[at] = (runs[at] ?? 0) + 1
      if (runs[at] > (node.maxRuns ?? 3)) return { seen, end: 'failed', capped: true }
      for (const hook of node.prehook ?? []) ask(hook.prompt)
      outputs[at] = ask(feedback + node.body.prompt)
      if (outputs[at] === null) return { seen, end: 'failed' }
      for (const hook of node.posthook ?? []) ask(hook.prompt)
      feedback = ''
    }
    const leaving = edges.filter(({ from }) => from === at)
    const source = node.type === 'task' ? at : edges.find(({ to }) => to === at)?.from
    const defaults = leaving.filter((edge) => edge.default)
    const matched = leaving.find(({ when }) => when && holds(when, outputs[source]?.[when.field]))
    const edge =
      leaving.length === 1
        ? leaving[0]
        : (matched ?? defaults.find(({ when }) => !when) ?? defaults[0])
    if (!edge) return { seen, end: 'failed' }
    at = edge.to
  }
  return { seen, end: 'completed' }
}
