/** Gitea and Gitee model their APIs on GitHub's. These are the shapes that forges have in common. */
import { z } from 'zod'
import type { Change, Check, Comment, FileDiff, Issue } from '../provider.ts'

export const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '')

/** A deleted account is null. */
export const login = z
  .object({ login: z.string() })
  .nullish()
  .transform((user) => user?.login ?? '')

export const labelNames = z
  .array(z.object({ name: z.string() }))
  .nullish()
  .transform((labels) => labels?.map(({ name }) => name) ?? [])

const described = { html_url: text, title: text, body: text, user: login, labels: labelNames }

export const issue = z
  .object({ ...described, number: z.union([z.number(), z.string()]), state: text })
  .transform(({ html_url: url, user: author, state, ...rest }): Issue => ({
    ...rest,
    url,
    author,
    state: state === 'closed' || state === 'rejected' ? 'closed' : 'open',
  }))

const side = z
  .object({ ref: text, sha: text, repo: z.object({ id: z.number().optional() }).nullish() })
  .prefault({})

export const change = z
  .object({
    ...described,
    number: z.number(),
    state: text,
    merged_at: text,
    draft: z.boolean().nullish(),
    mergeable: z.boolean().nullish(),
    head: side,
    base: side,
  })
  .transform(
    ({
      html_url: url,
      user: author,
      number,
      title,
      body,
      labels,
      head,
      base,
      ...pull
    }): Change => ({
      number,
      url,
      title,
      body,
      author,
      labels,
      state:
        pull.merged_at || pull.state === 'merged'
          ? 'merged'
          : pull.state === 'closed'
            ? 'closed'
            : 'open',
      draft: pull.draft ?? false,
      branch: head.ref,
      base: base.ref,
      commit: head.sha,
      fork: head.repo?.id !== base.repo?.id,
      conflicts: typeof pull.mergeable === 'boolean' ? !pull.mergeable : null,
    }),
  )

export const commentFields = z.object({
  id: z.number(),
  html_url: text,
  user: login,
  body: text,
  created_at: text,
  updated_at: text,
  submitted_at: text,
})

export function toComment(fields: z.output<typeof commentFields>): Comment {
  const { id, html_url: url, user: author, body } = fields
  const createdAt = fields.created_at || fields.submitted_at
  return { id: String(id), url, author, body, createdAt, updatedAt: fields.updated_at || createdAt }
}

export const comment = commentFields.transform(toComment)

export const oldestFirst = <T extends Comment>(comments: T[]) =>
  comments.toSorted((one, other) => Date.parse(one.createdAt) - Date.parse(other.createdAt))

export const checkRun = z.object({
  id: z.number(),
  name: z.string(),
  status: text,
  conclusion: text,
  html_url: text,
  details_url: text,
  output: z.object({ title: text, summary: text, text }).nullish(),
  app: z.object({ slug: text }).nullish(),
})

/** A conclusion that is not known here is no success. */
export function toCheck(run: Omit<z.output<typeof checkRun>, 'id'>): Check {
  const { name, status, conclusion, output } = run
  const known: Record<string, Check['state']> = {
    success: 'success',
    neutral: 'skipped',
    skipped: 'skipped',
  }
  return {
    name,
    state: status === 'completed' ? (known[conclusion] ?? 'failure') : 'pending',
    url: run.html_url || run.details_url,
    summary: [...new Set(Object.values(output ?? {}))].filter(Boolean).join('\n'),
  }
}

/** Of the items that have one name, that with the highest id. */
export function latestOf<T extends { id: number }>(items: T[], nameOf: (item: T) => string): T[] {
  const rising = items.toSorted((one, other) => one.id - other.id)
  return [...new Map(rising.map((item) => [nameOf(item), item])).values()]
}

export const hunksOf = (patch: string): FileDiff['patch'] =>
  patch.slice(patch.search(/^@@|$(?![^])/mu))

/** A part of a payload, or undefined where the payload lacks it or has something else there. */
export const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined)

export const repositoryOfEvent = maybe(
  z
    .object({ full_name: z.string(), html_url: text })
    .transform(({ full_name: name, html_url: url }) => ({ name, url })),
)
