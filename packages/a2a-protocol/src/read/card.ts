import { z } from 'zod'
import type { AgentCard, AgentInterface, AgentSkill } from '../model/card.ts'
import { LEGACY_VERSION, parseVersion, VERSION } from '../bindings/headers.ts'
import { boolean, message, string, struct } from '../decode/protojson.ts'
import { securityRequirements, securitySchemes } from './security.ts'
import { lenient, read, readableItems } from './tolerant.ts'

const text = lenient(string)
const flag = lenient(boolean)
const strings = lenient(readableItems(string))
const textOrEmpty = string.catch('')
const security = lenient(securityRequirements)

const skill: z.ZodType<AgentSkill> = message({
  id: text,
  name: text,
  description: textOrEmpty,
  tags: strings,
  examples: strings,
  inputModes: strings,
  outputModes: strings,
  securityRequirements: security,
  security,
})
  .transform(({ id, name, tags = [], security: older, ...rest }) => ({
    id: id ?? name ?? '',
    name: name ?? id ?? '',
    tags,
    ...(older && { securityRequirements: older }),
    ...rest,
  }))
  .refine(({ id }) => id !== '')

const listed = message({
  url: string,
  protocolBinding: text,
  transport: text,
  protocolVersion: text,
  tenant: text,
})

const BINDINGS = new Map([
  ['jsonrpc', 'JSONRPC'],
  ['json-rpc', 'JSONRPC'],
  ['http+json', 'HTTP+JSON'],
  ['rest', 'HTTP+JSON'],
  ['grpc', 'GRPC'],
])

function toInterface(entry: z.output<typeof listed>, assumedVersion: string): AgentInterface {
  const { protocolBinding, transport, protocolVersion = assumedVersion, ...rest } = entry
  const binding = protocolBinding ?? transport ?? 'JSONRPC'
  return {
    ...rest,
    protocolBinding: BINDINGS.get(binding.toLowerCase()) ?? binding,
    protocolVersion: parseVersion(protocolVersion) ?? protocolVersion,
  }
}

const extension = message({
  uri: string,
  description: text,
  required: flag,
  params: lenient(struct),
})

const signature = message({ protected: string, signature: string, header: lenient(struct) })

const card = message({
  name: string,
  description: textOrEmpty,
  supportedInterfaces: lenient(readableItems(listed)),
  provider: lenient(message({ url: textOrEmpty, organization: textOrEmpty })),
  version: textOrEmpty,
  documentationUrl: text,
  capabilities: lenient(
    message({
      streaming: flag,
      pushNotifications: flag,
      extensions: lenient(readableItems(extension)),
      extendedAgentCard: flag,
    }),
  ),
  securitySchemes: lenient(securitySchemes),
  securityRequirements: security,
  defaultInputModes: strings,
  defaultOutputModes: strings,
  skills: lenient(readableItems(skill)),
  signatures: lenient(readableItems(signature)),
  iconUrl: text,
  // The fields of 0.3.
  url: text,
  preferredTransport: text,
  additionalInterfaces: lenient(readableItems(listed)),
  protocolVersion: text,
  supportsAuthenticatedExtendedCard: flag,
  security,
})

/**
 * Reads a card of version 1.0, of 0.3 or in the OpenAPI style, into its 1.0 form. It needs only a
 * name; what is malformed is left out. Throws `invalid-agent-response`.
 */
export function readCard(input: unknown): AgentCard {
  const {
    url,
    preferredTransport: transport,
    additionalInterfaces = [],
    protocolVersion,
    supportsAuthenticatedExtendedCard: extendedAgentCard,
    security: olderSecurity,
    supportedInterfaces = [],
    capabilities,
    ...rest
  } = read(card, input, 'card')
  const older = [...(url === undefined ? [] : [{ url, transport }]), ...additionalInterfaces]
  const interfaces =
    supportedInterfaces.length > 0
      ? supportedInterfaces.map((entry) => toInterface(entry, protocolVersion ?? VERSION))
      : older.map((entry) => toInterface(entry, protocolVersion ?? LEGACY_VERSION))
  return {
    ...(olderSecurity && { securityRequirements: olderSecurity }),
    ...rest,
    // A 0.3 card usually repeats its main interface among the additional ones.
    supportedInterfaces: [...new Map(interfaces.map((one) => [JSON.stringify(one), one])).values()],
    capabilities: {
      ...(extendedAgentCard !== undefined && { extendedAgentCard }),
      ...capabilities,
    },
    defaultInputModes: rest.defaultInputModes ?? [],
    defaultOutputModes: rest.defaultOutputModes ?? [],
    skills: rest.skills ?? [],
  }
}
