import { isAbsolute } from 'node:path'
import { duration } from '@dsh-errand/plugin-kit'
import { retry } from '@dsh-errand/tasks/retry-schema'
import { z } from 'zod'

/** The peer that every caller without credentials counts as. */
export const ANONYMOUS = 'anonymous'

/** The skill that is the endpoint's own agent. */
export const CHAT = 'chat'

const text = z.string().trim().min(1)
const amount = z.int().min(0)
const modes = z.array(text).min(1)

export const id = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,63}$/u, 'expected up to 64 letters, digits, ".", "_" or "-"')

export const peerId = z
  .string()
  .regex(/^[^\s\p{C}*]{1,200}$/u, 'expected up to 200 characters with no space or "*"')
  .refine((peer) => peer !== ANONYMOUS, `"${ANONYMOUS}" is kept for callers with no credentials`)

const limits = z
  .strictObject({
    requestsPerMinute: amount,
    openRequests: amount,
    bodyBytes: amount,
    running: amount,
    queued: amount,
    duration: z.union([duration, z.literal(false)]),
    tokens: amount,
    tokensPerDay: amount,
    hops: amount,
  })
  .partial()

export const skillFields = z.object({
  name: text.optional().describe('Default: its id.'),
  description: text.optional().describe('Default: what its executor says of the action.'),
  tags: z.array(text).min(1).optional(),
  examples: z.array(text).optional(),
  inputModes: modes.optional().describe('The media types that it takes.'),
  outputModes: modes.optional().describe('The media types that it gives.'),
  private: z.boolean().optional().describe('Only on the extended card, and only for peers.'),
  retry: retry.optional(),
  timeout: duration.optional(),
})

/** The keys of a skill that are not its own fields. There must be one: its action's. */
export const actionKeys = (skill: object) =>
  Object.keys(skill).filter((key) => !Object.hasOwn(skillFields.shape, key))

const skill = skillFields.catchall(z.json()).superRefine((fields, context) => {
  const keys = actionKeys(fields)
  if (keys.length === 1) return
  const found = keys.length > 0 ? keys.join(' and ') : 'none'
  context.addIssue(`expected one action, such as workflow: {id: review}, but found ${found}`)
})

export const endpointFields = z.strictObject({
  name: text.optional().describe('On the card. Default: its id.'),
  description: text.optional().describe('On the card.'),
  version: text.default('1.0.0').describe('On the card.'),
  provider: z.strictObject({ organization: text, url: z.url() }).optional(),
  documentationUrl: z.url().optional(),
  iconUrl: z.url().optional(),
  enabled: z.boolean().default(true).describe('Whether it is served.'),
  protocols: z
    .array(z.enum(['a2a', 'mcp']))
    .min(1)
    .optional()
    .describe('What it is served over. Default: both, or a2a if it is anonymous and has a path.'),
  path: z
    .string()
    .regex(/^(?:\/[\w~-][\w.~-]*){1,8}$/u, 'expected a path such as /agents/helper')
    .refine((path) => !/^\/(?:healthz|metrics)$/u.test(path), 'the server has a page there')
    .optional()
    .describe('Default: /a2a/<id>.'),
  peers: z.array(text).default([]).describe('Who may call it. "*" is any peer.'),
  anonymous: z.boolean().default(false).describe('Whether anyone may call it.'),
  listAnonymous: z
    .boolean()
    .optional()
    .describe('true: callers with no token share all their tasks. false: a list of all is a 403.'),
  cwd: z
    .string()
    .refine(isAbsolute, 'expected an absolute path')
    .optional()
    .describe('Where its tasks work. Default: a private directory for each conversation.'),
  access: z
    .enum(['chat', 'read', 'workspace', 'full'])
    .default('chat')
    .describe('What its agents may do.'),
  preset: text.optional().describe("Its agents' preset. Default: DSH's."),
  model: text.optional().describe("Its agents' model. Default: DSH's."),
  instructions: text.optional().describe("Standing instructions for the endpoint's agent."),
  tools: z
    .array(text.refine((tool) => tool !== 'run_code', 'run_code needs access: full'))
    .optional()
    .describe("Tools for the endpoint's agent beyond its access level."),
  approvals: z
    .enum(['operator', 'caller', 'refuse'])
    .optional()
    .describe('Who decides on a tool that needs approval. Default: operator.'),
  questionTimeout: duration.default('24h').describe('How long a question stays open.'),
  skills: z.record(id, skill).default({}).describe('By id, each with one action.'),
  defaultSkill: id.optional().describe("Takes the place of the endpoint's agent."),
  presetSkills: z
    .union([z.boolean(), z.array(text)])
    .optional()
    .describe("Which of the preset's skills to offer. Default: all, or none with a defaultSkill."),
  inputModes: modes.optional().describe('The media types that it takes.'),
  dedupe: z
    .boolean()
    .default(true)
    .describe('Whether a repeated messageId runs nothing. Turn it off for clients that reuse ids.'),
  answerByContext: z
    .boolean()
    .default(true)
    .describe(
      "Whether a message with only a contextId answers the one question waiting there. Google's ADK needs this.",
    ),
  push: z.boolean().default(true).describe('Whether callers may register webhooks.'),
  showTools: z.boolean().default(false).describe('Whether callers may ask which tools ran.'),
  limits: limits.optional().describe("In place of the row's limits."),
})

export const NO_CALLERS = 'list who may call it, or set anonymous: true'

export const hasCallers = ({ peers, anonymous }: z.infer<typeof endpointFields>) =>
  peers.length > 0 || anonymous

/** As the catalog keeps it, where the removal of its last peer leaves it with none. */
export const storedEndpoint = endpointFields.superRefine(({ defaultSkill, skills }, context) => {
  if (defaultSkill !== undefined && !Object.hasOwn(skills, defaultSkill)) {
    const message = `"${defaultSkill}" is not one of this endpoint's skills`
    context.addIssue({ code: 'custom', path: ['defaultSkill'], message })
  }
})

export const endpointDefinition = storedEndpoint.refine(hasCallers, {
  path: ['peers'],
  message: NO_CALLERS,
})

export const peerDefinition = z.strictObject({
  description: text.optional(),
  enabled: z.boolean().default(true),
  tokenEnv: z
    .string()
    .regex(/^[A-Z_][A-Z0-9_]*$/u, "expected a credential's name, such as CI_TOKEN, not its value")
    .optional()
    .describe('The credential that holds its bearer token.'),
  limits: limits.optional().describe("In place of the row's limits."),
})

/** A peer as the catalog keeps it. Of a generated token there is only the SHA-256. */
export const storedPeer = peerDefinition.extend({
  tokens: z
    .array(z.object({ hash: z.string(), createdAt: z.number(), expiresAt: z.number().optional() }))
    .default([]),
})

export type SkillDefinition = z.infer<typeof skill>
export type EndpointDefinition = z.infer<typeof endpointDefinition>
export type StoredPeer = z.infer<typeof storedPeer>
