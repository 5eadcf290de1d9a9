/** The settings and the output of the `forge` action. */
import { duration } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

/** An expression that has no value gives null, or in a text nothing. */
const optional = <T extends z.ZodType>(schema: T, description: string) =>
  z
    .union([z.literal('').transform(() => undefined), z.null().transform(() => undefined), schema])
    .optional()
    .describe(description)

const oneOrMore = <T extends z.ZodType>(schema: T) =>
  z.union([z.array(schema), schema.transform((one) => [one])])

const issueNumber = z.union([
  z.int().min(1),
  z
    .string()
    .trim()
    .regex(/^[#!]?[\dA-Za-z]{1,15}$/u, 'expected a number, such as 12')
    .transform((written) => written.replace(/^[#!]/u, ''))
    .transform((digits) => (/^\d+$/u.test(digits) ? Number(digits) : digits)),
])

export const changeNumber = issueNumber.pipe(z.int().min(1))

const name = z.string().trim().min(1)
const text = (description: string) => z.string().nullish().describe(description)
const login = z.string().regex(/^[\w.-]+(?:\/[\w.-]+)*$/u, 'expected a login, with no @')

const COMMON = ['do', 'forge', 'repository']

/** For each thing to do, the settings that it takes. */
const TAKES = {
  'pull-request': ['title', 'body', 'base', 'draft', 'closes', 'labels', 'mention', 'message'],
  issue: ['issue', 'number', 'from'],
  change: ['number', 'from'],
  comment: ['body', 'number', 'issue', 'replyTo', 'mention'],
  review: ['body', 'verdict', 'comments', 'number', 'commit', 'mention'],
  label: ['labels', 'remove', 'number', 'issue'],
  status: ['state', 'name', 'description', 'url', 'number', 'commit'],
  checks: ['number', 'commit', 'require', 'ignore', 'appear', 'deadline'],
  merge: ['number', 'commit', 'method', 'deleteBranch'],
}

export type Verb = keyof typeof TAKES

const NEEDS: Partial<Record<Verb, string[]>> = {
  issue: ['issue', 'number'],
  comment: ['body'],
  review: ['body', 'comments', 'verdict'],
  label: ['labels', 'remove'],
  status: ['state'],
}

export const settings = z
  .strictObject({
    do: z.enum(Object.keys(TAKES) as Verb[]).meta({ description: 'What to do.', 'x-keys': TAKES }),
    forge: name.optional().describe("A forge's name. Default: that of the directory's remote."),
    repository: optional(name, "As owner/name. Default: that of the directory's remote."),
    number: optional(issueNumber, "A pull request. Default: the run's own."),
    issue: optional(issueNumber, 'An issue.'),
    commit: optional(
      z.string().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/u, "expected a commit's whole id"),
      'Default: the one that the run last pushed or checked out.',
    ),
    title: text("The pull request's title."),
    body: text('The text, in Markdown. Commands, mentions and closing keywords do nothing.'),
    base: optional(
      name,
      "The branch to merge into. Default: the checkout's base, or else the default branch.",
    ),
    draft: z.boolean().optional().describe('Whether the pull request is a draft.'),
    closes: optional(oneOrMore(issueNumber), 'The issues that merging closes.'),
    message: text("The commit's message. Default: the title."),
    mention: optional(oneOrMore(login), 'The people to mention.'),
    labels: optional(oneOrMore(name), 'The labels to add.'),
    remove: optional(oneOrMore(name), 'The labels to remove.'),
    from: z
      .enum(['writers', 'anyone'])
      .optional()
      .describe("Whose comments to read, beside the author's. Default: writers."),
    replyTo: optional(z.union([name, z.int().transform(String)]), 'The id of a review comment.'),
    verdict: z
      .enum(['comment', 'approve', 'request-changes'])
      .optional()
      .describe('Default: comment.'),
    comments: z
      .array(z.object({ path: name, line: z.int().nullish(), body: z.string() }))
      .max(100)
      .nullish()
      .describe('Comments on lines, which are counted in the new file.'),
    state: z.enum(['pending', 'success', 'failure']).optional().describe("The status's state."),
    name: name.optional().describe("The status's name. Default: errand."),
    description: text("The status's one line of text."),
    url: optional(z.url({ protocol: /^https?$/u }), 'Where the status links to.'),
    require: optional(oneOrMore(name), 'The names of checks that must appear.'),
    ignore: optional(oneOrMore(name), 'The names of checks that do not count.'),
    appear: duration.optional().describe('How long checks may take to appear. Default: 10m.'),
    deadline: duration.optional().describe('How long they may take to end. Default: 6h.'),
    method: z.enum(['merge', 'squash', 'rebase']).optional().describe('Default: merge.'),
    deleteBranch: z.boolean().optional().describe('Whether to delete the branch once merged.'),
  })
  .superRefine((given, context) => {
    const takes = TAKES[given.do]
    for (const key of Object.keys(given).filter((it) => ![...COMMON, ...takes].includes(it))) {
      const message = `"do: ${given.do}" does not take it. It takes ${takes.join(', ')}`
      context.addIssue({ code: 'custom', path: [key], message })
    }
    const needs = NEEDS[given.do]
    if (needs && !needs.some((key) => key in given))
      context.addIssue({ code: 'custom', path: ['do'], message: `it needs ${needs.join(' or ')}` })
  })

export type ActionSettings = z.infer<typeof settings>

const comment = z.object({
  id: z.string(),
  url: z.string(),
  author: z.string(),
  body: z.string(),
  createdAt: z.string(),
  writer: z.boolean(),
  own: z.boolean(),
})

/** Each thing to do gives some of these. */
export const output = z
  .object({
    number: z.union([z.int(), z.string()]),
    url: z.string(),
    id: z.string(),
    title: z.string(),
    body: z.string(),
    state: z.enum(['open', 'closed', 'merged', 'passed', 'failed', 'none']),
    author: z.string(),
    labels: z.array(z.string()),
    draft: z.boolean(),
    branch: z.string(),
    base: z.string(),
    baseRef: z.string(),
    commit: z.string(),
    fork: z.boolean(),
    conflicts: z.boolean().nullable(),
    created: z.boolean(),
    pushed: z.boolean(),
    verdict: z.enum(['comment', 'approve', 'request-changes']),
    comments: z.array(comment),
    pullRequests: z.array(z.object({ number: z.int(), url: z.string() })),
    reviewComments: z.array(
      comment.extend({
        path: z.string().nullable(),
        line: z.int().nullable(),
        resolved: z.boolean().nullable(),
      }),
    ),
    passed: z.boolean(),
    checks: z.array(z.object({ name: z.string(), state: z.string(), url: z.string() })),
    logs: z.string(),
  })
  .partial()

export type ActionOutput = z.infer<typeof output>

const url = 'https://forge.example/owner/name/pulls/1'
const commit = '0123456789abcdef0123456789abcdef01234567'
const read = {
  number: 1,
  url,
  title: 'The title.',
  body: 'The description.',
  state: 'open' as const,
  author: 'author',
  labels: [],
  comments: [],
}
const branches = { branch: 'topic', base: 'main', baseRef: 'origin/main', commit }

export const SAMPLES: Record<Verb, ActionOutput> = {
  'pull-request': { number: 1, url, branch: 'topic', commit, created: true, pushed: true },
  issue: { ...read, pullRequests: [] },
  change: { ...read, ...branches, draft: false, fork: false, conflicts: false, reviewComments: [] },
  comment: { id: '1', url },
  review: { url, verdict: 'comment' },
  label: { labels: [] },
  status: { commit },
  checks: { state: 'passed', passed: true, commit, checks: [], logs: '' },
  merge: { number: 1, url, commit },
}
