import type { Json } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

const json: z.ZodType<Json> = z.json()
const step = z.string().describe("A step's id.")
const target = z.string().describe('The id of the step to go to, or "end".')
const path = z
  .array(z.union([z.string(), z.int().min(0)]))
  .min(1)
  .max(32)
  .describe('The keys that lead to the value, such as ["steps", "code", "agent", "prompt"].')

const exit = {
  from: step.optional().describe('The step that it leaves. Without one, the start of the run.'),
  route: z.int().min(0).optional().describe("One of the step's routes, counted from 0."),
  onError: z.boolean().optional().describe('Whether it is the way that a failure takes.'),
}

const edit = <Op extends string, Shape extends z.ZodRawShape>(
  op: Op,
  about: string,
  shape: Shape,
) => z.strictObject({ op: z.literal(op), ...shape }).describe(about)

/** Every edit, with a description fit for a model. */
export const EDIT = z.discriminatedUnion('op', [
  edit('add_step', 'Adds a step. Nothing leads to it until it is connected.', {
    id: z.string().describe('Letters, digits, "-" and "_", beginning with a letter.'),
    step: z
      .record(z.string(), json)
      .optional()
      .describe(
        'Its keys as in the file, such as {"shell": {"run": "npm test"}, "next": "review"}.',
      ),
    after: step.optional().describe('The step that it follows in the file. Default: the last.'),
  }),
  edit(
    'remove_step',
    'Removes a step, and every connection to it. If it alone started the run, what followed it does.',
    { id: step },
  ),
  edit('rename_step', 'Gives a step another id, and rewrites every reference to it.', {
    id: step,
    to: z.string(),
  }),
  edit('rename_input', 'Gives an input another name, and rewrites every reference to it.', {
    name: z.string(),
    to: z.string(),
  }),
  edit('connect', 'Leads from one step to another. Steps that one exit leads to run in parallel.', {
    ...exit,
    to: target,
    if: z
      .string()
      .optional()
      .describe(
        'A CEL condition. It makes a route, which is tried before the one with no condition.',
      ),
  }),
  edit('disconnect', 'Takes a connection away.', { ...exit, to: target }),
  edit('reroute', 'Makes a connection lead to another step, and keeps its condition.', {
    ...exit,
    to: target,
    instead: target,
  }),
  edit(
    'set_condition',
    'Gives one connection a condition of its own, or takes its condition away.',
    {
      ...exit,
      from: step,
      to: target,
      if: z
        .string()
        .optional()
        .describe('A CEL condition. Without one, it is taken in all other cases.'),
    },
  ),
  edit('set', "Sets any value, such as a prompt, a step's routes, an input or the output.", {
    path,
    value: json,
  }),
  edit('unset', 'Removes a key, or an item of a list.', { path }),
])

export type Edit = z.infer<typeof EDIT>

export type EditOf<Op extends Edit['op']> = Omit<Extract<Edit, { op: Op }>, 'op'>
