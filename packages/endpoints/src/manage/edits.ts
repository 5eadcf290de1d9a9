import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'

/** The fields to change. Each replaces the earlier value whole, and `null` removes it. */
export const changes = z.record(z.string(), z.json())

export const version = z.string().describe('An update that sends it is refused if it is outdated.')

/** The fields that really differ, for the audit log. */
export function changedFields(before: object, after: object): string[] {
  const fields = new Set([...Object.keys(before), ...Object.keys(after)])
  return [...fields].filter(
    (field) => !isDeepStrictEqual(Reflect.get(before, field), Reflect.get(after, field)),
  )
}

export const source = z.enum(['config', 'catalog']).describe('What is in the config is read-only.')

export const problems = z
  .array(z.object({ id: z.string(), source, message: z.string() }))
  .describe('The entries that are left out, and why.')

export const done = z.object({})
