/** The format of a file of cases. */
import { isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import {
  choose,
  type Path,
  Problems,
  readDocument,
  type Workflow,
} from '@dsh-errand/workflow-graph'
import { z } from 'zod'

const json: z.ZodType<Json> = z.json()
const map: z.ZodType<JsonObject> = z.record(z.string(), json)
const text = z.string('expected text, so put quotes round it')

/** A map with these keys, whose error names the key that was probably meant. */
function keyed<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = Object.keys(shape)
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `there is no key "${issue.keys[0]}". ${choose(issue.keys[0] ?? '', keys, 'keys')}`
        : `expected a map, whose keys may be ${keys.join(', ')}`,
  })
}

const ending = {
  output: json
    .optional()
    .describe(
      "What the step gives. Missing fields come from its executor's sample, except for an agent.",
    ),
  error: keyed({ code: text.default('step-failed'), message: text.default('') })
    .optional()
    .describe('The step fails with this code and message, with its retries spent.'),
  cancel: z
    .enum(['run', 'step'])
    .optional()
    .describe('Someone cancels this while the visit is under way.'),
  settings: map
    .optional()
    .describe('Settings to expect, with their expressions filled in. The others are not checked.'),
}
const item = keyed(ending)
export const visit = keyed({
  ...ending,
  items: z
    .array(item)
    .optional()
    .describe(
      'For a forEach, the keys above for each item. Default: the visit stands for every item.',
    ),
})

export const testCase = keyed({
  name: text.min(1).describe('What the case shows.'),
  brief: text.default('').describe("The run's brief."),
  inputs: map.default({}).describe("The run's inputs."),
  files: z.array(text).default([]).describe('The paths of its attachments. They need not exist.'),
  run: keyed({ id: text, first: text, title: text, cwd: text, branch: text })
    .partial()
    .default({})
    .describe('What expressions read from `run`.'),
  steps: z
    .record(z.string(), z.union([visit, z.array(visit)]))
    .default({})
    .describe(
      'For each step, a list with one entry for each of its visits, or one visit that stands for all.',
    ),
  expect: keyed({
    path: z
      .array(text)
      .optional()
      .describe(
        'The steps, in the order that their visits end. Parallel steps end in this order, and a cancelled one is left out.',
      ),
    state: z
      .enum(['completed', 'failed', 'canceled'])
      .optional()
      .describe('Default: completed, or failed if an error is expected.'),
    error: text.optional().describe('The code that the run fails with.'),
    output: json.optional().describe("The run's output."),
  }).default({}),
})

export type CaseResult = z.output<typeof item>
export type CaseVisit = z.output<typeof visit>
export type Case = z.output<typeof testCase>

/** Of a step that is neither a visit nor a list of them, the fault of the one that it looks like. */
function flatten(issue: z.core.$ZodIssue, above: PropertyKey[] = []): [Path, string][] {
  const path = [...above, ...issue.path]
  const branches = issue.code === 'invalid_union' ? issue.errors : []
  const isWrongKind = ([first]: z.core.$ZodIssue[]) =>
    first?.code === 'invalid_type' && first.path.length === 0
  const nearest = branches.find((branch) => !isWrongKind(branch)) ?? branches[0]
  if (nearest) return nearest.flatMap((inner) => flatten(inner, path))
  const key = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []
  return [[[...(path as Path), ...key], issue.message]]
}

const endsBesideItems = ({ items, output, error, cancel }: CaseVisit) =>
  items !== undefined && [output, error, cancel].some((one) => one !== undefined)

/** What a case says of steps that the workflow does not have, or that cannot do so. */
function* stepProblems({ steps, expect }: Case, workflow: Workflow): Generator<[Path, string]> {
  const known = new Map(workflow.steps.map((step) => [step.id, step]))
  const unknown = (id: string) =>
    `there is no step "${id}". ${choose(id, [...known.keys()], 'steps')}`
  for (const [index, id] of (expect.path ?? []).entries()) {
    if (!known.has(id)) yield [['expect', 'path', index], unknown(id)]
  }
  for (const [id, visits] of Object.entries(steps)) {
    const step = known.get(id)
    if (!step) yield [['steps', id], unknown(id)]
    else if (!step.action) yield [['steps', id], 'this step only routes, so it has no result']
    else if (!step.forEach && [visits].flat().some(({ items }) => items)) {
      yield [['steps', id], 'only a step with forEach has items']
    } else if ([visits].flat().some(endsBesideItems)) {
      yield [['steps', id], 'with items, an output, an error or a cancel goes in an item']
    }
  }
}

/** Reads a file of cases. Without the workflow, the names of steps are not checked. */
export function readCases(source: string | Uint8Array, workflow?: Workflow) {
  const problems = new Problems()
  const refuse = (path: Path, message: string) => {
    const key = path.findLast((segment) => typeof segment === 'string') ?? 'The file'
    const sentence = `${key}: ${message}${/[.?]$/u.test(message) ? '' : '.'}`
    problems.error({ path, key: true }, 'invalid-case', sentence, '')
  }
  const cases = readDocument(source, problems, (document) => {
    const { data } = document
    // As in a workflow, keys that begin with `x-` are a place for anchors.
    const own = isObject(data)
      ? Object.fromEntries(Object.entries(data).filter(([key]) => !key.startsWith('x-')))
      : data
    const list = z.array(testCase, 'expected a list of cases').min(1, 'expected a case')
    const parsed = keyed({ cases: list }).safeParse(own)
    for (const issue of parsed.error?.issues ?? []) {
      for (const fault of flatten(issue)) refuse(...fault)
    }
    for (const [index, one] of parsed.data?.cases.entries() ?? []) {
      for (const [path, message] of workflow ? stepProblems(one, workflow) : []) {
        refuse(['cases', index, ...path], message)
      }
      // A text input of `1.10` is not 1.1.
      for (const input of Object.keys(one.inputs)) {
        const numeral = document.numeral(['cases', index, 'inputs', input])
        if (numeral && workflow?.inputs[input]?.type === 'text') one.inputs[input] = numeral
      }
    }
    return parsed.data?.cases
  })
  return {
    cases: problems.failed ? [] : (cases ?? []),
    problems: problems.sorted.filter(({ severity }) => severity === 'error'),
    locate: (path: Path) => problems.locate({ path, key: true }),
  }
}
