/**
 * What Errand needs of a kind of forge. Start at {@link ForgeProvider}, at the end. A provider only
 * translates between a forge's API and these types. The built-in ones are in `providers/index.ts`.
 */
import type { IncomingHttpHeaders } from 'node:http'
import type { Json } from '@dsh-errand/plugin-kit'

/** An issue's number. Gitee's are text, such as `I4ABCD`. */
export type IssueNumber = number | string

/** Where comments and labels go. A `change` is a pull request or a merge request. */
export type IssueOrChange = { type: 'issue' | 'change'; number: IssueNumber }

export type Issue = {
  number: IssueNumber
  url: string
  title: string
  body: string
  state: 'open' | 'closed'
  author: string
  labels: string[]
}

export type Change = Omit<Issue, 'number' | 'state'> & {
  number: number
  state: 'open' | 'closed' | 'merged'
  draft: boolean
  branch: string
  base: string
  /** The tip of `branch`. */
  commit: string
  /** Whether `branch` is in another repository. */
  fork: boolean
  /** Null while the forge does not know. */
  conflicts: boolean | null
}

export type Comment = {
  id: string
  url: string
  author: string
  body: string
  createdAt: string
  updatedAt: string
}

/** A comment on a line, or with no `path` the summary of a review. */
export type ReviewComment = Comment & {
  path: string | null
  line: number | null
  /** Null where the forge does not say. */
  resolved: boolean | null
}

export type ChangeText = { title: string; body: string; base: string; draft: boolean }

/** `patch` is the file's hunks, from the first `@@`. */
export type FileDiff = { path: string; oldPath: string; patch: string }

export type LineComment = {
  path: string
  oldPath: string
  body: string
  line: number
  /** The same line in the old file, unless it was added. */
  oldLine: number | undefined
  /** How many lines of the patch it is below the first `@@`. */
  position: number
}

export type Review = {
  commit: string
  verdict: 'comment' | 'approve' | 'request-changes'
  body: string
  comments: LineComment[]
}

export type Check = {
  name: string
  state: 'pending' | 'success' | 'failure' | 'skipped'
  url: string
  /** What the forge says of it without being asked for a log. */
  summary: string
  log?(): Promise<string>
}

export type CommitStatus = {
  name: string
  state: 'pending' | 'success' | 'failure'
  description: string
  url?: string
}

export type MergeOptions = {
  commit: string
  method: 'merge' | 'squash' | 'rebase'
  deleteBranch: boolean
}

/** One repository. Lists are whole, and comments come oldest first. */
export interface Repository {
  canWrite(login: string): Promise<boolean>
  issue(number: IssueNumber): Promise<Issue>
  closeIssue(number: IssueNumber): Promise<void>
  change(number: number): Promise<Change>
  /** `branch` is a hint to shorten the list, which may have others too. */
  openChanges(branch?: string): Promise<Change[]>
  createChange(branch: string, text: ChangeText): Promise<Change>
  updateChange(change: Change, text: ChangeText): Promise<void>
  /** Refuses unless `commit` is still the tip. */
  merge(change: Change, request: MergeOptions): Promise<void>
  comments(topic: IssueOrChange): Promise<Comment[]>
  addComment(topic: IssueOrChange, body: string): Promise<Comment>
  diffs(number: number): Promise<FileDiff[]>
  reviewComments(number: number): Promise<ReviewComment[]>
  /** Where this is true, the verdict `request-changes` becomes `comment`. */
  readonly cannotRequestChanges?: boolean
  /** If it takes several requests, `body` goes last. */
  review(change: Change, review: Review): Promise<{ url: string }>
  /** Answers a comment on a line, in its thread. Without this, an answer is a plain comment. */
  reply?(change: Change, to: ReviewComment, body: string): Promise<Comment>
  /** The names of all that can be given. */
  labels(): Promise<string[]>
  setLabels(topic: IssueOrChange, add: string[], remove: string[]): Promise<void>
  /** The latest result of each. */
  checks(change: Change | undefined, commit: string): Promise<Check[]>
  setStatus(commit: string, status: CommitStatus): Promise<void>
  /** For a forge whose webhooks do not say which labels were added. */
  labelHistory?(
    topic: IssueOrChange,
    since: number,
  ): Promise<{ id: string; label: string; by: string; at: number }[]>
}

export type Query = Record<string, string | number | boolean | undefined>

/**
 * A forge's HTTP API, with its token, paging and rate limits taken care of. A refusal is an error
 * with the `status` of the reply.
 */
export interface Api {
  /** The forge's own address, with no slash at its end. */
  readonly url: string
  get(path: string, query?: Query): Promise<unknown>
  /** The items of every page. They are the reply, or under `key` in it. */
  list(path: string, query?: Query, key?: string): Promise<unknown[]>
  /** A reply that is not JSON. Of a long one, only its end. */
  text(path: string): Promise<string>
  send(method: 'POST' | 'PUT' | 'PATCH' | 'DELETE', path: string, body?: unknown): Promise<unknown>
}

export type WebhookAction =
  | 'opened'
  | 'reopened'
  | 'closed'
  | 'merged'
  | 'edited'
  | 'labeled'
  | 'pushed'
  | 'commented'
  | 'reviewed'
  | 'checks-failed'
  | 'other'

/** What a delivery says, in words that all forges share. */
export type WebhookEvent = {
  repository?: { name: string; url: string }
  /** Who caused it. Leave it out for what only those who can write are able to cause, as a push. */
  sender?: string
  action: WebhookAction
  issue?: Issue
  /** What is missing of it is read from the forge. */
  change?: Partial<Change>
  /** The labels that were added, or when that was, to look them up in `labelHistory`. */
  added?: string[] | { at: number }
  /** The text of the comment or review that it is about. */
  text?: string
  /** The name of the check that failed. */
  check?: string
}

export interface WebhookDialect {
  /** The event's name, if the headers are this forge's. */
  event(headers: IncomingHttpHeaders): string | undefined
  verify(headers: IncomingHttpHeaders, body: Buffer, secret: string): boolean
  /** The same when a delivery is sent again. */
  id(headers: IncomingHttpHeaders, body: Buffer): string | undefined
  /** The keys of a payload that hold the secret, or can stand in for it. */
  secretKeys?: string[]
  read(event: string, payload: Json): WebhookEvent
}

/**
 * A kind of forge.
 *
 * @example
 * ctx.effect(() => ctx.errandForges.register({ kind: 'sourcehut', … }))
 */
export interface ForgeProvider {
  /** The `kind` in a forge's config. */
  kind: string
  apiUrl(url: string): string
  /** For every request. */
  headers(token: string): Record<string, string>
  /** The least time between two requests that change something. */
  writeIntervalMs?: number
  /** The name that git gives with the token as its password. Default: the account's. */
  gitUser?: string
  /** The ref that holds a change's tip, also a fork's. */
  changeRef(number: number): string
  /** The login of the token's account. */
  account(api: Api): Promise<string>
  /** `name` is as in `owner/name`. */
  repository(api: Api, name: string): Repository
  webhook: WebhookDialect
}
