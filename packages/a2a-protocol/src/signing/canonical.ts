import { isObject } from '@dsh-errand/plugin-kit'

/**
 * How a field of the card counts towards its signature. One that is `required` has this value when
 * it is left out. One with `presence` counts whenever it is set. Any other is dropped at its default.
 */
type Rule = { required?: unknown; presence?: true; fields?: Rules; entries?: Rules }
type Rules = Record<string, Rule>

const plain = {}
const optional: Rule = { presence: true }
const text = { required: '' }
const list = { required: [] }
const nested = (fields: Rules): Rule => ({ presence: true, fields })

const securityRequirements = { fields: { schemes: { entries: { list: plain } } } }
const flow = { refreshUrl: plain, scopes: { required: {} }, tokenUrl: text }
const deprecatedFlow = { refreshUrl: plain, scopes: plain }

const FLOWS = {
  authorizationCode: nested({ ...flow, authorizationUrl: text, pkceRequired: plain }),
  clientCredentials: nested(flow),
  implicit: nested({ ...deprecatedFlow, authorizationUrl: plain }),
  password: nested({ ...deprecatedFlow, tokenUrl: plain }),
  deviceCode: nested({ ...flow, deviceAuthorizationUrl: text }),
}

const SCHEME = {
  apiKeySecurityScheme: nested({ description: plain, location: text, name: text }),
  httpAuthSecurityScheme: nested({ description: plain, scheme: text, bearerFormat: plain }),
  oauth2SecurityScheme: nested({
    description: plain,
    flows: { required: {}, fields: FLOWS },
    oauth2MetadataUrl: plain,
  }),
  openIdConnectSecurityScheme: nested({ description: plain, openIdConnectUrl: text }),
  mtlsSecurityScheme: nested({ description: plain }),
}

const CARD: Rules = {
  name: text,
  description: text,
  supportedInterfaces: {
    ...list,
    fields: { url: text, protocolBinding: text, tenant: plain, protocolVersion: text },
  },
  provider: nested({ url: text, organization: text }),
  version: text,
  documentationUrl: optional,
  capabilities: {
    required: {},
    fields: {
      streaming: optional,
      pushNotifications: optional,
      extensions: { fields: { uri: plain, description: plain, required: plain, params: optional } },
      extendedAgentCard: optional,
    },
  },
  securitySchemes: { entries: SCHEME },
  securityRequirements,
  defaultInputModes: list,
  defaultOutputModes: list,
  skills: {
    ...list,
    fields: {
      id: text,
      name: text,
      description: text,
      tags: list,
      examples: plain,
      inputModes: plain,
      outputModes: plain,
      securityRequirements,
    },
  },
  iconUrl: optional,
}

const isEmpty = (value: unknown) =>
  value === '' || value === null || (typeof value === 'object' && Object.keys(value).length === 0)

function mapEntries(record: object, change: (value: unknown, key: string) => unknown) {
  const entries = Object.entries(record).map(([key, value]) => [key, change(value, key)] as const)
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

function prune(input: unknown, rules: Rules, asSent: boolean): unknown {
  if (Array.isArray(input)) return input.map((item) => prune(item, rules, asSent))
  if (!isObject(input)) return input
  const known = mapEntries(rules, (_, name) => {
    const { required, presence, fields, entries } = rules[name] ?? {}
    const value = input[name] ?? (asSent ? undefined : required)
    const isDefault = value === false || isEmpty(value)
    if (isDefault && required === undefined && !presence) return undefined
    if (entries && isObject(value)) return mapEntries(value, (one) => prune(one, entries, asSent))
    return fields ? prune(value, fields, asSent) : value
  })
  if (!asSent) return known
  const unknown = mapEntries(input, (value, name) =>
    Object.hasOwn(rules, name) ? undefined : value,
  )
  return { ...unknown, ...known }
}

function withoutEmpty(value: unknown): unknown {
  let kept = value
  if (Array.isArray(value)) kept = value.map(withoutEmpty).filter((item) => item !== undefined)
  else if (isObject(value)) kept = mapEntries(value, withoutEmpty)
  return isEmpty(kept) ? undefined : kept
}

/** RFC 8785. JSON.stringify writes its strings and numbers, but puts numeric keys first. */
function serialize(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(serialize).join(',')}]`
  if (!isObject(value)) return JSON.stringify(value)
  const keys = Object.keys(value).filter((key) => value[key] !== undefined)
  const members = keys.toSorted().map((key) => `${JSON.stringify(key)}:${serialize(value[key])}`)
  return `{${members.join(',')}}`
}

/**
 * The ways to choose what a signature covers. `specification` is the fields of A2A 1.0, with the
 * required ones always present. `as-sent` is what the same rules give a signer that knows no
 * schema: other fields stay, and none is added. `sdk` is what the official SDKs sign: they also
 * drop whatever is empty, a security requirement with no scopes included.
 */
export type CardForm = 'specification' | 'as-sent' | 'sdk'

/** The text that a card's signature is computed over. */
export function canonicalCard(card: object, form: CardForm = 'specification'): string {
  const pruned = prune({ ...card, signatures: undefined }, CARD, form === 'as-sent')
  return serialize(form === 'sdk' ? (withoutEmpty(pruned) ?? {}) : pruned)
}
