import { isObject } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { SecurityRequirement, SecurityScheme } from '../model/card.ts'
import { boolean, message, snakeCase, string } from '../decode/protojson.ts'
import { lenient, readableItems } from './tolerant.ts'

const text = lenient(string)

const flow = lenient(
  message({
    authorizationUrl: text,
    deviceAuthorizationUrl: text,
    tokenUrl: text,
    refreshUrl: text,
    scopes: z.record(z.string(), string).catch(() => ({})),
    pkceRequired: lenient(boolean),
  }),
)

/** The JavaScript SDK serves a oneof in its own form, `{name: {$case, value}}`, unless told not to. */
function withoutCase(input: unknown, name: string): unknown {
  const chosen = isObject(input) ? input[name] : undefined
  if (!isObject(chosen) || typeof chosen.$case !== 'string') return input
  return { [chosen.$case]: chosen.value }
}

const flows = z.preprocess(
  (input) => withoutCase(input ?? {}, 'flow'),
  message({
    authorizationCode: flow,
    clientCredentials: flow,
    implicit: flow,
    password: flow,
    deviceCode: flow,
  }),
)

const BY_TYPE = new Map([
  ['apikey', 'apiKeySecurityScheme'],
  ['http', 'httpAuthSecurityScheme'],
  ['oauth2', 'oauth2SecurityScheme'],
  ['openidconnect', 'openIdConnectSecurityScheme'],
  ['mutualtls', 'mtlsSecurityScheme'],
])

/** Puts a scheme in the OpenAPI style, which 0.3 uses too, into its 1.0 wrapper. */
function wrap(sent: unknown): unknown {
  const input = withoutCase(sent, 'scheme')
  if (!isObject(input)) return input
  for (const member of BY_TYPE.values()) {
    const content = input[member] ?? input[snakeCase(member)]
    if (isObject(content)) return { [member]: content }
  }
  const member = typeof input.type === 'string' && BY_TYPE.get(input.type.toLowerCase())
  return member ? { [member]: { location: input.in, ...input } } : input
}

const description = text

const scheme: z.ZodType<SecurityScheme> = z.preprocess(
  wrap,
  z.union([
    z.object({ apiKeySecurityScheme: message({ description, location: string, name: string }) }),
    z.object({
      httpAuthSecurityScheme: message({ description, scheme: string, bearerFormat: text }),
    }),
    z.object({
      oauth2SecurityScheme: message({
        description,
        flows: flows.prefault({}),
        oauth2MetadataUrl: text,
      }),
    }),
    z.object({ openIdConnectSecurityScheme: message({ description, openIdConnectUrl: string }) }),
    z.object({ mtlsSecurityScheme: message({ description }) }),
  ]),
)

/** Without the schemes of a kind that A2A does not define. */
export const securitySchemes = z
  .record(z.string(), lenient(scheme))
  .transform((schemes) =>
    Object.fromEntries(
      Object.entries(schemes).flatMap(([name, known]) => (known ? [[name, known] as const] : [])),
    ),
  )

const scopes = z.preprocess(
  (input) => (Array.isArray(input) ? { list: input } : (input ?? {})),
  message({ list: z.array(string).default([]) }),
)

const requirement: z.ZodType<SecurityRequirement> = z.preprocess(
  (input) => (isObject(input) && isObject(input.schemes) ? input : { schemes: input }),
  z.object({ schemes: z.record(z.string(), scopes) }),
)

export const securityRequirements = readableItems(requirement)
