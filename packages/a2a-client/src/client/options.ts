import { duration, toMilliseconds } from '@dsh-errand/plugin-kit'
import { httpUrl } from '@dsh-errand/plugin-kit/http'
import { credentialName } from '@dsh-errand/secrets'
import { z } from 'zod'
import { RemoteError } from './error.ts'

const RESERVED_HEADERS =
  /^(?:host|accept|a2a-version|connection|content-(?:length|type)|expect|keep-alive|transfer-encoding|upgrade)$/iu

const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/u, 'expected the name of a header')
  .refine((name) => !RESERVED_HEADERS.test(name), 'the client sets this header itself')

export const HEADER_VALUE = /^[\t\u0020-\u007E]*$/u

/** Node's timers cannot count past 24 days. */
export const timerDuration = duration.pipe(
  z.string().refine((text) => toMilliseconds(text) <= toMilliseconds('24d'), 'at most 24d'),
)

/** How to reach one agent. It is spelt the same in config, in operations and for the class. */
export const connection = z.strictObject({
  url: httpUrl.describe("The agent's base URL, or its card's."),
  tokenEnv: credentialName.optional().describe('The credential that holds a bearer token.'),
  apiKeyEnv: credentialName.optional().describe('The credential that holds an API key.'),
  apiKeyHeader: headerName.optional().describe('Default: what the card says, else X-API-Key.'),
  oauth: z
    .strictObject({
      clientId: z.string().min(1),
      clientSecretEnv: credentialName,
      tokenUrl: httpUrl.optional().describe("Default: the card's, if its origin is trusted."),
      scopes: z.array(z.string()).optional(),
      audience: z.string().min(1).optional().describe('Whom the token is for, as Auth0 asks.'),
      resource: z
        .union([z.string().min(1), z.array(z.string().min(1))])
        .optional()
        .describe('Where the token will be used: one or more resource indicators of RFC 8707.'),
    })
    .optional()
    .describe('OAuth client credentials.'),
  headers: z
    .record(headerName, z.string().regex(HEADER_VALUE, 'expected one line of ASCII'))
    .optional()
    .describe('Extra headers that are not secret.'),
  headersEnv: z
    .record(headerName, credentialName)
    .optional()
    .describe('Extra headers, each with the credential that holds its value.'),
  trustedOrigins: z
    .array(httpUrl)
    .optional()
    .describe("Origins besides the URL's own that may receive the credentials."),
  cardKeys: z
    .array(z.object({ kty: z.string() }).catchall(z.json()))
    .min(1)
    .optional()
    .describe('Public keys, as JWKs. The card must be signed with one of them.'),
  binding: z.enum(['JSONRPC', 'HTTP+JSON']).optional().describe('Use only this binding.'),
  version: z
    // YAML reads an unquoted 1.0 as a number.
    .union([z.enum(['1.0', '0.3']), z.literal([1, 0.3])], 'expected 1.0 or 0.3')
    .optional()
    .describe('Use only this version of A2A.'),
  deduplicates: z
    .boolean()
    .optional()
    .describe('Whether it runs a repeated message id only once. Default: what the card says.'),
  timeout: timerDuration
    .pipe(z.string().refine((text) => toMilliseconds(text) > 0, 'must be more than 0'))
    .optional()
    .describe('How long it may stay silent. Default: 5m.'),
  patience: timerDuration
    .optional()
    .describe(
      'How long to keep trying while it is down or busy. Default: 10m for a task, else 30s.',
    ),
  maxReplyBytes: z.int().min(1024).optional().describe('Default: 64 MiB.'),
})

export type ConnectionSettings = z.infer<typeof connection>

/** The checked settings, or an error that names every bad one. */
export function parseSettings<Settings>(schema: z.ZodType<Settings>, given: unknown): Settings {
  const { success, data, error } = schema.safeParse(given)
  if (success) return data
  const problems = error.issues.map(({ path, message }) =>
    [path.join('.'), message].filter(Boolean).join(': '),
  )
  throw new RemoteError('invalid-remote', problems.join('; '))
}

/** Gives a credential's value by its name. It is asked on each use, so values may rotate. */
export type CredentialResolver = (name: string) => string | undefined | Promise<string | undefined>
