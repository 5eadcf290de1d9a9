import { duration, type Json } from '@dsh-errand/plugin-kit'
import { retry } from '@dsh-errand/tasks/retry-schema'
import { z } from 'zod'
import { LIMITS } from '../limits.ts'

/** What a step or an input may be called. */
export const ID = /^[\p{L}_][\p{L}\p{M}\p{N}_-]{0,63}$/u
export const DEFAULT_MAX_VISITS = 10

/** Any value: the file was read as plain data already. */
const data = z.custom<Json>()
/** Text, even where YAML reads it as a number, as in `name: 2027`. */
const text = z
  .union([z.string(), z.number(), z.boolean()], { error: 'expected text' })
  .transform(String)
const name = z.string({ error: "expected a step's id" })
const targets = z.union([name, z.array(name).min(1)], {
  error: "expected a step's id or a list of them",
})

export const INPUT = z.strictObject({
  type: z
    .enum(['text', 'number', 'boolean', 'list', 'json', 'file', 'files'])
    .optional()
    .describe('Default: text.'),
  description: text.optional().describe('What to give.'),
  default: data.optional().describe('The value when none is given.'),
  required: z.boolean().optional().describe('Default: true, unless it has a default.'),
  choices: z.array(text).min(1).optional().describe('The values that a text input may take.'),
})

export const ROUTE = z.strictObject({
  if: text.optional().describe('A CEL condition. A route without one always matches.'),
  to: targets.describe('The step or steps to go to, or "end".'),
})

export const FOR_EACH = z.strictObject({
  in: z
    .union([z.string(), z.array(data)], { error: 'expected an expression or a list' })
    .describe('An expression that gives a list, or the list itself.'),
  concurrency: z.int().min(1).max(1000).optional().describe('Items at once. Default: 1.'),
  onItemError: z
    .enum(['fail', 'continue', 'skip'])
    .optional()
    .describe(
      'A failed item gives null with "continue". With "skip" it is left out, and one must succeed. Default: fail.',
    ),
})

export const STEP = z.strictObject({
  name: text.optional().describe('Its title. Default: its id.'),
  description: text.optional().describe('What it is for.'),
  next: targets.optional().describe('The step or steps that follow, or "end".'),
  routes: z.array(ROUTE).min(1).optional().describe('Where to go. The first match wins.'),
  onError: targets.optional().describe('Where a failure goes. Without it, the run fails.'),
  maxVisits: z
    .int()
    .min(1)
    .max(LIMITS.maxVisits)
    .optional()
    .describe(`The most times that it runs in one run. Default: ${DEFAULT_MAX_VISITS}.`),
  forEach: FOR_EACH.optional().describe('Does the action once for each item of a list.'),
  retry: retry.optional().describe('Tries again after a failure that a retry can help.'),
  timeout: duration.optional().describe('The longest that one attempt may work.'),
  conversation: name
    .optional()
    .describe(
      '"continue" keeps one conversation over its visits; a step\'s id joins that step\'s.',
    ),
})

export const BUDGET = z.strictObject({
  tokens: z.int().min(1).optional().describe('Tokens for the whole run.'),
  time: duration.optional().describe('Working time for the whole run.'),
  cost: z
    .number({ error: 'expected an amount with no currency sign, such as 2.50' })
    .positive()
    .optional()
    .describe('Money for the whole run, in the currency of the prices.'),
})

export const CHECKOUT = z.strictObject({
  base: text.optional().describe('The ref to start from. Default: HEAD.'),
  pullRequest: text
    .optional()
    .describe('The number of a pull request to start from, in place of a base.'),
  branch: text
    .optional()
    .describe(
      "The branch that gets the changes. Default: errand/, the workflow's id and the end of the run's id.",
    ),
  setup: z
    .union([text, z.record(z.string(), data)], {
      error: 'expected a command, or the settings of one',
    })
    .optional()
    .describe('A command to run in the new checkout, or the settings of a "shell" action.'),
})

export const WORKFLOW = z.strictObject({
  $schema: z.string().optional().describe('Where an editor finds this schema.'),
  version: z
    .literal([1, '1'], { error: 'this release reads version 1' })
    .optional()
    .describe('The version of the format: 1.'),
  name: text.optional().describe("Its title. Default: the file's name."),
  description: text.optional().describe('What it does, for people and models that choose it.'),
  inputs: z.record(z.string(), INPUT.nullable()).optional().describe('What a run is given.'),
  start: targets.optional().describe('The step or steps that start. Default: the first.'),
  steps: z.record(z.string(), STEP.nullable()).describe('The steps, by id.'),
  finally: name.optional().describe('The step that starts at the end, however the run ended.'),
  output: data.optional().describe("The run's output. Default: that of the step that ended it."),
  budget: BUDGET.optional().describe('A run asks before it goes over.'),
  concurrency: z.int().min(1).optional().describe('The most steps of a run that work at once.'),
  failFast: z.boolean().optional().describe('With false, a failure lets other branches finish.'),
  checkout: z
    .union([z.boolean(), CHECKOUT])
    .optional()
    .describe('Gives each run a git checkout of its own.'),
})
