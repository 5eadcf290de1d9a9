import {
  DEDUPLICATION_EXTENSION,
  LEGACY_VERSION,
  VERSION,
  publicJwk,
  signCard,
  type AgentCard,
  type AgentExtension,
  type AgentInterface,
  type AgentSkill,
  type SecurityScheme,
} from '@dsh-errand/a2a-protocol'
import { ErrandError } from '@dsh-errand/plugin-kit'
import {
  discoveryUrl,
  pathOf,
  TOOL_CALLS,
  type Caller,
  type Endpoint,
  type EndpointDeps,
  type Skill,
} from '@dsh-errand/endpoints/internal'
import type { Config } from '../config.ts'

const SKILL_INPUTS = 'urn:errand:a2a:skill-inputs:v1'
const LIMITS = 'urn:errand:a2a:limits:v1'

/** Most clients show a model only the description, so the inputs are there too. */
function toWire(skill: Skill): AgentSkill {
  const { id, name, tags, examples, inputModes, outputModes, input } = skill
  const inputs = input ? `\n\nInputs, as a data part (JSON Schema): ${JSON.stringify(input)}` : ''
  const description = skill.description + inputs
  return { id, name, description, tags, examples, inputModes, outputModes }
}

function extensionsOf(endpoint: Endpoint, skills: Skill[], caller?: Caller): AgentExtension[] {
  const inputs = skills.flatMap(({ id, input }) => (input ? [[id, input] as const] : []))
  return [
    endpoint.dedupe && {
      uri: DEDUPLICATION_EXTENSION,
      description: `A repeated messageId runs nothing, and gives the task of the first.${
        endpoint.anonymous ? ' With no token, repeat the whole message, and use a UUID.' : ''
      }`,
    },
    endpoint.showTools && TOOL_CALLS,
    inputs.length > 0 && {
      uri: SKILL_INPUTS,
      description: "A JSON Schema for each skill's data part. Name the skill in metadata.skill.",
      params: Object.fromEntries(inputs),
    },
    caller && {
      uri: LIMITS,
      description: 'Your limits on this endpoint.',
      params: { ...caller.limits },
    },
  ].filter((extension) => typeof extension === 'object')
}

/** Makes and signs the endpoints' cards. */
export class Cards {
  /** The interfaces of other plugins' bindings. */
  readonly #added = new Set<{ endpoint: string; added: AgentInterface }>()
  readonly #key: Config['signing']
  readonly #deps: EndpointDeps

  constructor(key: Config['signing'], deps: EndpointDeps) {
    this.#key = key
    this.#deps = deps
  }

  get areSigned(): boolean {
    return this.#key.keyEnv !== undefined
  }

  addInterface(endpoint: string, added: AgentInterface): () => void {
    const entry = { endpoint, added }
    this.#added.add(entry)
    return () => void this.#added.delete(entry)
  }

  /** The public card, or the extended one for `caller`. */
  async build(endpoint: Endpoint, baseUrl: string, caller?: Caller): Promise<AgentCard> {
    const offer = await this.#deps.offers.of(endpoint)
    const skills = [...offer.skills.values()].filter((skill) => caller || !skill.private)
    const usual = offer.skills.get(offer.defaultSkill)
    const url = baseUrl + pathOf(endpoint)
    const { id, name = id, version, provider, documentationUrl, iconUrl } = endpoint
    return {
      name,
      description: endpoint.description ?? `${name}, an agent on DeepSeek Harness.`,
      version,
      provider,
      documentationUrl,
      iconUrl,
      supportedInterfaces: [
        { url, protocolBinding: 'JSONRPC', protocolVersion: VERSION },
        { url, protocolBinding: 'HTTP+JSON', protocolVersion: VERSION },
        { url, protocolBinding: 'JSONRPC', protocolVersion: LEGACY_VERSION },
        ...[...this.#added].filter((one) => one.endpoint === id).map(({ added }) => added),
      ],
      capabilities: {
        streaming: true,
        pushNotifications: endpoint.push,
        extendedAgentCard: endpoint.peers.length > 0,
        extensions: extensionsOf(endpoint, skills, caller),
      },
      ...this.#security(endpoint),
      defaultInputModes: usual?.inputModes ?? [],
      defaultOutputModes: usual?.outputModes ?? [],
      skills: skills.map(toWire),
    }
  }

  async sign(card: AgentCard): Promise<AgentCard> {
    const signing = await this.#signing()
    return signing ? signCard(card, signing) : card
  }

  /** The key for callers to pin, if cards are signed. */
  async publicKey() {
    const signing = await this.#signing()
    return signing && publicJwk(signing)
  }

  async #signing() {
    const { keyEnv, kid } = this.#key
    if (keyEnv === undefined) return undefined
    const key = await this.#deps.credentials.get(keyEnv)
    if (key !== undefined) return { key, kid }
    throw new ErrandError('credential-missing', 'The credential in signing.keyEnv has no value.')
  }

  #security({ peers, anonymous }: Endpoint): Partial<AgentCard> {
    if (anonymous && peers.length === 0) return {}
    const { issuer } = this.#deps.directory
    const securitySchemes: Record<string, SecurityScheme> = {
      bearer: { httpAuthSecurityScheme: { scheme: 'Bearer' } },
    }
    if (issuer !== undefined) {
      const openIdConnectUrl = discoveryUrl(issuer)
      securitySchemes.oidc = { openIdConnectSecurityScheme: { openIdConnectUrl } }
    }
    const required = Object.keys(securitySchemes).map((name) => ({
      schemes: { [name]: { list: [] } },
    }))
    // As in OpenAPI, an empty requirement says that credentials are optional.
    const securityRequirements = anonymous ? [...required, { schemes: {} }] : required
    return { securitySchemes, securityRequirements }
  }
}
