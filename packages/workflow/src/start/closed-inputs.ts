/**
 * An author who gives an input a default has tested that value, and seldom an untrusted one. So
 * where such an input reaches a command, only the operator may set it, unless the action opens it.
 */
import { isDeepStrictEqual } from 'node:util'
import { ErrandError, isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { Step, ValueUse } from '@dsh-errand/workflow-graph'
import { graphLibrary } from '../graph-library.ts'
import type { CheckedWorkflow, Definitions } from '../library/loader.ts'

/** The settings that are only said to a model or a person. An executor not named here has none. */
const HARMLESS = new Map([
  ['agent', ['prompt', 'instructions', 'model', 'skill', 'maxTokens', 'questionTimeout']],
  ['a2a', ['message', 'data']],
])
const RUNS_NOTHING = new Set(['human', 'wait'])

export const asMap = (value: Json | undefined): JsonObject | undefined =>
  isObject(value) ? value : undefined

/** What of a step's settings decides what is run. For a sub-workflow, `called` are the inputs that do. */
function usesIn(step: Step, called: Set<string> | undefined): ValueUse[] {
  if (!step.action || RUNS_NOTHING.has(step.action.kind)) return []
  const { kind, settings } = step.action
  const given = asMap(settings)
  if (!given) return [{ value: settings, step }]
  if (!called) {
    const used = Object.keys(given).filter((key) => !HARMLESS.get(kind)?.includes(key))
    return used.map((key) => ({ value: given[key], step }))
  }
  const byName = asMap(given.inputs)
  return [...called].map((input) => ({ value: byName ? byName[input] : given.inputs, step }))
}

/** The inputs that have a default, or may be left out, and reach a command at any depth. */
export async function closedInputs(
  definition: CheckedWorkflow,
  all: Definitions,
): Promise<string[]> {
  const { inputsReaching } = await graphLibrary()
  const definitions = Object.values({ ...all, [definition.file]: definition })
  const reached = new Map(definitions.map(({ file }) => [file, new Set<string>()]))
  // Workflows may call each other in a ring, so this goes round until nothing is added.
  for (let grew = true; grew;) {
    grew = false
    for (const { file, workflow, calls } of definitions.toReversed()) {
      const uses = workflow.steps.flatMap((step) => usesIn(step, reached.get(calls[step.id] ?? '')))
      const found = inputsReaching(workflow, [{ value: workflow.checkout }, ...uses])
      grew ||= found.size > (reached.get(file)?.size ?? 0)
      reached.set(file, found)
    }
  }
  return Object.entries(definition.workflow.inputs)
    .filter(([, input]) => !input.required || input.default !== undefined)
    .flatMap(([name]) => (reached.get(definition.file)?.has(name) ? name : []))
}

/** Refuses an untrusted value for a closed input. Forms send back defaults, so those pass. */
export async function checkClosed(
  definition: CheckedWorkflow,
  all: () => Promise<Definitions>,
  { given, open = [] }: { given: JsonObject; open?: string[] },
): Promise<void> {
  const { inputs } = definition.workflow
  const chosen = Object.entries(given)
    .filter(([name, value]) => value !== null && !isDeepStrictEqual(value, inputs[name]?.default))
    .flatMap(([name]) => (open.includes(name) ? [] : name))
  if (chosen.length === 0) return
  const closed = (await closedInputs(definition, await all())).find((name) => chosen.includes(name))
  if (closed === undefined) return
  throw new ErrandError(
    'invalid-inputs',
    `The input "${closed}" reaches a command, so it is closed to callers. Leave it out, or ask the operator to add "open: [${closed}]" to the workflow action.`,
  )
}
