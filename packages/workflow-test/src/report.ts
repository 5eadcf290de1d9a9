/** What the operations give. */
import { z } from 'zod'

const located = z.object({ line: z.int(), column: z.int(), message: z.string() })

export const report = z.object({
  file: z.string().describe("The workflow's file."),
  casesFile: z.string().nullable().describe('Null if it has no cases.'),
  problems: z
    .array(
      located.extend({
        file: z.string(),
        severity: z.enum(['error', 'warning']),
        code: z.string(),
        suggestion: z.string(),
        path: z.array(z.union([z.string(), z.number()])),
      }),
    )
    .describe('The errors in either file. With any, no case runs.'),
  cases: z.array(
    z.object({
      name: z.string(),
      path: z.array(z.string()).describe('The steps, in the order that their visits ended.'),
      failures: z.array(located).describe('Empty if it passed.'),
    }),
  ),
  untaken: z
    .array(
      z.object({
        step: z.string(),
        route: z.int().nullable().describe('Its position, from 0. Null for onError.'),
        text: z.string(),
      }),
    )
    .describe('The routes that no case took.'),
})

export const recording = z.object({
  casesFile: z.string(),
  name: z.string(),
  text: z.string().describe('What to append to that file, which may not exist yet.'),
})

export type Report = z.infer<typeof report>
export type Recording = z.infer<typeof recording>
