import type { JsonObject } from '@dsh-errand/plugin-kit'

/** Where a card lives, under an agent's base URL. */
export const CARD_PATH = '/.well-known/agent-card.json'

/** Where agents older than 0.3 keep it. */
export const LEGACY_CARD_PATH = '/.well-known/agent.json'

export type AgentInterface = {
  url: string
  /** `JSONRPC`, `HTTP+JSON`, `GRPC` or a URI. */
  protocolBinding: string
  protocolVersion: string
  tenant?: string
}

export type AgentExtension = {
  uri: string
  description?: string
  required?: boolean
  params?: JsonObject
}

export type AgentCapabilities = {
  streaming?: boolean
  pushNotifications?: boolean
  extensions?: AgentExtension[]
  extendedAgentCard?: boolean
}

/** Schemes, by name, that must all be met, each with its scopes. */
export type SecurityRequirement = { schemes: Record<string, { list: string[] }> }

export type AgentSkill = {
  id: string
  name: string
  description: string
  tags: string[]
  examples?: string[]
  inputModes?: string[]
  outputModes?: string[]
  securityRequirements?: SecurityRequirement[]
}

/** The fields of all OAuth flows. Which URLs a flow has depends on its kind. */
export type OAuthFlow = {
  authorizationUrl?: string
  deviceAuthorizationUrl?: string
  tokenUrl?: string
  refreshUrl?: string
  scopes: Record<string, string>
  pkceRequired?: boolean
}

/** Set one. A card in the 0.3 or OpenAPI style may be read with several. */
export type OAuthFlows = {
  authorizationCode?: OAuthFlow
  clientCredentials?: OAuthFlow
  implicit?: OAuthFlow
  password?: OAuthFlow
  deviceCode?: OAuthFlow
}

type Described<Fields> = Fields & { description?: string }

export type SecurityScheme =
  | { apiKeySecurityScheme: Described<{ location: string; name: string }> }
  | { httpAuthSecurityScheme: Described<{ scheme: string; bearerFormat?: string }> }
  | { oauth2SecurityScheme: Described<{ flows: OAuthFlows; oauth2MetadataUrl?: string }> }
  | { openIdConnectSecurityScheme: Described<{ openIdConnectUrl: string }> }
  | { mtlsSecurityScheme: { description?: string } }

/** A detached JWS. */
export type AgentCardSignature = { protected: string; signature: string; header?: JsonObject }

export type AgentCard = {
  name: string
  description: string
  /** The first is preferred. */
  supportedInterfaces: AgentInterface[]
  provider?: { url: string; organization: string }
  version: string
  documentationUrl?: string
  capabilities: AgentCapabilities
  securitySchemes?: Record<string, SecurityScheme>
  /** Any one of them is enough. */
  securityRequirements?: SecurityRequirement[]
  defaultInputModes: string[]
  defaultOutputModes: string[]
  skills: AgentSkill[]
  signatures?: AgentCardSignature[]
  iconUrl?: string
}
