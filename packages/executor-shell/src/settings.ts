import type { Json } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

export const SANDBOX_MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const
export type SandboxMode = (typeof SANDBOX_MODES)[number]

/** Linux refuses an argument, or a variable with its name, of more than 128 KiB. */
const MAX_BYTES = 128_000

/** A value as a command gets it: text as it is, null as nothing, and anything else as JSON. */
export function asText(value: Json): string {
  if (value === null) return ''
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** Why the system could not pass this text to a command, if it could not. */
export function whyNotPassable(text: string): string | undefined {
  if (text.includes('\0')) return 'holds a NUL character, which the system cannot pass on'
  const bytes = Buffer.byteLength(text)
  return bytes > MAX_BYTES ? `is ${bytes} bytes long, and the limit is ${MAX_BYTES}` : undefined
}

function passable(advice: string) {
  return (value: Json, context: z.RefinementCtx) => {
    const problem = whyNotPassable(asText(value))
    if (problem) context.addIssue(`${problem}. ${advice}`)
  }
}

const NAME_HINT = 'expected a name of letters, digits and underscores, with no digit first'
const name = z.string().regex(/^[A-Za-z_]\w{0,255}$/u, NAME_HINT)

const byName = <Value extends z.ZodType>(value: Value) =>
  z.record(name, value, {
    error: (issue) => (issue.code === 'invalid_key' ? NAME_HINT : undefined),
  })

const fields = z.strictObject({
  run: z
    .string()
    .regex(/\S/u, 'expected a command')
    .superRefine(passable('Put the script in a file, and run that.'))
    .describe('The command, for bash. It takes no expressions: pass values in env or stdin.'),
  env: byName(z.json().superRefine(passable('Pass it in stdin instead.')))
    .optional()
    .describe('Environment variables. A value that is not text is passed as JSON.'),
  stdin: z.json().optional().describe('What the command reads. Use it for large values.'),
  allowFailure: z
    .boolean()
    .optional()
    .describe('Complete with the exit code in the output, even when it is not 0.'),
  credentials: z
    .union([z.array(name), byName(name)], 'expected a list of credential names, or VARIABLE: NAME')
    .optional()
    .describe(
      'Credentials to pass as environment variables. Their values are masked in the output.',
    ),
  sandbox: z
    .enum(SANDBOX_MODES)
    .optional()
    .describe("Where it may write: nowhere, in the task's directory (the default), or anywhere."),
})

export type ShellSettings = z.output<typeof fields>

/** Each variable, with the name of the credential that fills it. */
export function credentialsOf({ credentials = [] }: ShellSettings): [string, string][] {
  return Array.isArray(credentials)
    ? credentials.map((same) => [same, same])
    : Object.entries(credentials)
}

export const settings = fields.superRefine((given, context) => {
  for (const [variable] of credentialsOf(given)) {
    if (!Object.hasOwn(given.env ?? {}, variable)) continue
    const message = 'is set by credentials too. Remove one of the two.'
    context.addIssue({ code: 'custom', path: ['env', variable], message })
  }
})

export const output = z.object({
  exitCode: z.int().describe('128 plus the number of a signal, if one ended the command.'),
  stdout: z.string(),
  stderr: z.string(),
  truncated: z.boolean().optional().describe('Present when the middle of either stream was cut.'),
})

export type ShellOutput = z.output<typeof output>
