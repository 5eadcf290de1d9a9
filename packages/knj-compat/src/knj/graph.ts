/** A workflow in KNJ's format. Stray keys are dropped, and whatever may be absent has a default. */
import type { Json } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

const MAX_NODES = 1000
const MAX_EDGES = 5000
const DEFAULT_MAX_RUNS = 3
const DEFAULT_COPIES = 3

export const TYPES = ['start', 'end', 'task', 'gateway-xor', 'gateway-and', 'human']

/** What the older `approveTo` and `rejectTo` are labelled, by the aliases that a decision may use. */
export const VERDICTS = { approve: '通过', reject: '驳回' }

/** The input that holds the paths of a task's attachments. */
export const ATTACHMENTS = '附件'

/** Any value. It was read from JSON already. */
export const data = z.custom<Json>().optional()

export const text = z
  .union([z.string(), z.number()], { error: 'expected text' })
  .nullish()
  .transform((value) => String(value ?? '').replaceAll('\r\n', '\n'))

export const list = <Item extends z.ZodType>(item: Item, most = MAX_EDGES) =>
  z
    .array(item)
    .max(most)
    .nullish()
    .transform((items) => items ?? [])

const flag = data.transform(Boolean)
const coordinate = z
  .union([z.number(), z.string().min(1).transform(Number).pipe(z.number())])
  .optional()
  .catch(undefined)
/** One of the format's own words, however it was typed. */
const word = text.transform((typed) => typed.normalize('NFKC').trim().toLowerCase())

const input = z.object({
  name: text.transform((name) => name.trim()),
  label: text,
  required: flag,
  type: word.transform((type) => type || 'text'),
})

const action = z.object({
  type: word,
  name: word,
  params: z.record(z.string(), text.catch('')).catch({}),
  prompt: text,
  output: data,
  as: text,
})

const body = z.object({
  prompt: text,
  mode: word,
  parallelItems: z.coerce.number().max(MAX_NODES).nullish(),
  output: data,
  skill: text,
})

const node = z
  .object({
    id: text,
    type: word,
    title: text,
    description: text,
    x: coordinate,
    y: coordinate,
    inputs: z.array(z.unknown()).catch([]),
    body: body.nullish(),
    skill: text,
    maxRuns: z.coerce.number().int().min(1).optional().catch(undefined),
    prehook: list(action, 100),
    posthook: list(action, 100),
    routes: list(z.object({ label: text, to: text, tone: text })),
    approveTo: text,
    rejectTo: text,
    displayFrom: text,
  })
  .transform(({ body: work, approveTo, rejectTo, routes, ...rest }) => {
    const older = [
      { label: VERDICTS.approve, to: approveTo, tone: 'success' },
      { label: VERDICTS.reject, to: rejectTo, tone: 'danger' },
    ]
    const likely = work?.prompt ? 'task' : routes.length > 0 ? 'human' : rest.type
    const copies = Math.max(1, Math.ceil(work?.parallelItems || DEFAULT_COPIES))
    return {
      ...rest,
      // A node of an unknown type is a fault, but its prompt or its routes must not be lost.
      type: TYPES.includes(rest.type) ? rest.type : likely,
      statedType: rest.type,
      prompt: work?.prompt ?? '',
      output: work?.output,
      skill: work?.skill || rest.skill,
      /** Absent for a single agent. */
      copies: work?.mode === 'parallel' ? copies : undefined,
      routes: routes.length > 0 ? routes : older.filter(({ to }) => to !== ''),
    }
  })

const condition = z.object({ field: text, op: word, value: data })

const edge = z.object({ from: text, to: text, when: condition.nullish(), default: flag })

export const graph = z.object({
  id: text,
  name: text,
  description: text,
  revision: z.int().optional().catch(undefined),
  inputs: z.preprocess((given) => (Array.isArray(given) ? given : []), list(input)),
  nodes: list(node, MAX_NODES),
  edges: list(edge),
})

export type KnjGraph = z.output<typeof graph>
export type Node = z.output<typeof node>
export type Edge = z.output<typeof edge>
export type Action = z.output<typeof action>
export type Condition = z.output<typeof condition>

export const maxRunsOf = ({ maxRuns }: Node) => maxRuns ?? DEFAULT_MAX_RUNS
