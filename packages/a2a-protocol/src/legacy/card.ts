import type { JsonObject } from '@dsh-errand/plugin-kit'
import type { AgentCard, SecurityRequirement, SecurityScheme } from '../model/card.ts'
import { LEGACY_VERSION, parseVersion } from '../bindings/headers.ts'

function mapValues<From, To>(record: Record<string, From>, change: (from: From) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, from]) => [key, change(from)]))
}

function toLegacyScheme(scheme: SecurityScheme): JsonObject {
  if ('apiKeySecurityScheme' in scheme) {
    const { location, ...rest } = scheme.apiKeySecurityScheme
    return { type: 'apiKey', in: location, ...rest }
  }
  if ('httpAuthSecurityScheme' in scheme) return { type: 'http', ...scheme.httpAuthSecurityScheme }
  if ('oauth2SecurityScheme' in scheme) return { type: 'oauth2', ...scheme.oauth2SecurityScheme }
  if ('mtlsSecurityScheme' in scheme) return { type: 'mutualTLS', ...scheme.mtlsSecurityScheme }
  return { type: 'openIdConnect', ...scheme.openIdConnectSecurityScheme }
}

function toLegacySecurity(requirements: SecurityRequirement[] | undefined) {
  return requirements?.map(({ schemes }) => mapValues(schemes, ({ list }) => list))
}

function legacyFields(card: AgentCard): JsonObject {
  const interfaces = card.supportedInterfaces
    .filter(({ protocolVersion }) => parseVersion(protocolVersion) === LEGACY_VERSION)
    .map(({ url, protocolBinding }) => ({ url, transport: protocolBinding }))
  return {
    protocolVersion: '0.3.0',
    url: interfaces[0]?.url,
    preferredTransport: interfaces[0]?.transport,
    additionalInterfaces: interfaces.length > 1 ? interfaces : undefined,
    supportsAuthenticatedExtendedCard: card.capabilities.extendedAgentCard,
    security: toLegacySecurity(card.securityRequirements),
  }
}

/** A card in its 0.3 form, with its 0.3 interfaces. Signatures, which would not hold, are dropped. */
export function toLegacyCard(card: AgentCard): JsonObject {
  return {
    ...card,
    ...legacyFields(card),
    capabilities: { ...card.capabilities, extendedAgentCard: undefined },
    securitySchemes: card.securitySchemes && mapValues(card.securitySchemes, toLegacyScheme),
    skills: card.skills.map(({ securityRequirements, ...skill }) => ({
      ...skill,
      security: toLegacySecurity(securityRequirements),
    })),
    supportedInterfaces: undefined,
    securityRequirements: undefined,
    signatures: undefined,
  }
}

/** One card that clients of both versions can read. A signature covers only its 1.0 fields. */
export function withLegacyFields(card: AgentCard): AgentCard {
  const both = (scheme: SecurityScheme) => ({ ...toLegacyScheme(scheme), ...scheme })
  const securitySchemes = card.securitySchemes && mapValues(card.securitySchemes, both)
  return { ...legacyFields(card), ...card, securitySchemes }
}
