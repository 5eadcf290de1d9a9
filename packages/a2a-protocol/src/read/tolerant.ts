import { z } from 'zod'
import { A2AError, describeViolations } from '../model/error.ts'
import { string, violationsOf } from '../decode/protojson.ts'

/** A field that a reader can do without, so a malformed one is left out. */
export function lenient<Schema extends z.ZodType>(schema: Schema) {
  return schema.optional().catch(undefined)
}

/** A required string, which a protobuf encoder leaves out when it is empty. */
export const textOrEmpty = string.default('')

/** A list without its malformed items. */
export function readableItems<Item>(item: z.ZodType<Item>) {
  return z
    .array(lenient(item))
    .transform((items) => items.filter((one): one is Item & {} => one !== undefined))
}

/** Throws `invalid-agent-response`, naming each bad field of `subject`. */
export function read<Value>(schema: z.ZodType<Value>, input: unknown, subject: string): Value {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const violations = violationsOf(result.error, subject)
  const message = `The agent's ${subject} is not valid A2A. ${describeViolations(violations)}`
  throw new A2AError('invalid-agent-response', message, { violations })
}
