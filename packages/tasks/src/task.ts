import type { Actor } from '@dsh-errand/control/operation'
import type { Duration, Json, JsonObject } from '@dsh-errand/plugin-kit'
import type { Audience, TaskIdentity, TaskState, TaskStatus } from '@dsh-errand/task-store'
import type { Labels, Refs } from './labels.ts'
import type { Charges, Usage } from './usage.ts'

/** What to do: one key that names an executor, with its settings, as in `{shell: {run: 'ls'}}`. */
export type Action = JsonObject

/** A file, by its absolute `path` on this host or by its `url`. */
export type TaskFile = { name: string; mediaType?: string; path?: string; url?: string }

/** The text, data and files that a task is started with. */
export type Brief = { text: string; data?: Json; files?: TaskFile[] }

export type Part = ({ text: string } | { data: Json } | { file: TaskFile }) & {
  mediaType?: string
  metadata?: JsonObject
}

export type TaskError = {
  /** Stable, in kebab case. */
  code: string
  message: string
  /** Whether a retry can help. */
  retryable: boolean
  /** The wait that the other side asked for. A retry comes no sooner, whatever its policy says. */
  retryAfterMs?: number
}

/** `attempts` counts the first try. Waits start at `delay` (1s) and grow by `backoff` (2). */
export type RetryPolicy = {
  attempts: number
  delay?: Duration
  backoff?: number
  maxDelay?: Duration
}

/** What starting any task takes, a root or a child. */
export interface TaskRequest {
  action: Action
  /** From `newId()`, for a starter that must know the id first, to put files in its folder. */
  id?: string
  /** Makes starting safe to repeat. A root's key belongs to its owner, a child's to its parent. */
  key?: string
  /** Defaults to the brief's first line. */
  title?: string
  brief?: Brief
  /** An absolute path. A child's defaults to its parent's. */
  cwd?: string
  /** The owner's tasks in one context take turns, oldest first. An agent keeps one conversation. */
  context?: string
  retry?: RetryPolicy
  /** For each attempt. Queueing and waiting for a person do not count. */
  timeout?: Duration
  /** Settings by kind that apply where an action states none. Descendants inherit them. */
  defaults?: Record<string, JsonObject>
  /** Named limits on running turns, shared by every task that names them. Inherited. */
  limits?: Record<string, number>
  /** Facts about where the work came from. Inherited. */
  labels?: Labels
  /** The starter's own data, such as the message that asked for the task. Not inherited. */
  origin?: Json
}

/** A task at one position, `seq`, in its log. */
export interface Task extends TaskIdentity, TaskStatus {
  title: string
  /** The action's settings, with the inherited defaults. */
  settings: Json
  brief: Brief
  cwd: string | null
  labels: Labels
  origin: Json
  /** The finished task that this one resumes or reruns. */
  continues: string | null
  /** Whether its tree has a caller who can answer questions. */
  caller: boolean
  /** Whether it answers with a direct message, and so is never listed. */
  direct: boolean
  /** Counts from 1. Recovery spends none. */
  attempt: number
  /** Its handles elsewhere. */
  refs: Refs
  output: Json
  error: TaskError | null
  /** Its own, plus that of the children that have settled. */
  usage: Usage
  /** What `usage` cost. It lacks the tokens that were used under 0.2.0 or earlier. */
  charges?: Charges
  /** Time spent working, its settled children's included; not queueing or waiting for a person. */
  activeMs: number
  startedAt: number | null
  /** In a cluster, the hosts that it has run on, the latest last. Otherwise none. */
  hosts: string[]
  /** The kind of executor that it waits for, when that is not registered here. */
  missingExecutor: string | null
}

export type QuestionRequest = {
  text: string
  /** Default: `operator`. In a tree with no caller, the operator gets every question. */
  audience?: Audience
  /** For display: `question` (the default), `approval` or any other word. `recovery` and `host` are the core's. */
  topic?: string
  /** An answer must name one of these, unless `freeText` is set. */
  choices?: string[]
  freeText?: boolean
  /** What the question is about, for whoever answers. */
  detail?: Json
  /** Who may answer it from outside this DSH: on a forge, or by a link of their own. */
  approvers?: string[]
  /** When it is withdrawn if nobody has answered. */
  expiresAt?: number
}

export type Question = QuestionRequest & {
  id: string
  task: string
  root: string
  audience: Audience
  topic: string
  askedAt: number
}

/** Who gave an answer, and by what way. */
export type Answerer = Actor

/** With choices, `text` alone may name one; beside `choice` it is a comment. */
export type Answer = Partial<Brief> & {
  choice?: string
  /** Never take it from a request. The log of an earlier release has none. */
  by?: Answerer
  /** The answerer's own data, such as the message that carried the answer. */
  origin?: Json
}

export type Reply = { question: Question; answer: Answer }

/** What an executor may emit. */
export type Progress =
  /** More of the answer. It is provisional: `restart` replaces all before it, as the output will. */
  | { type: 'text'; text: string; restart?: boolean }
  /** More of a named stream that is for the operator, such as `stdout`. */
  | { type: 'log'; stream: string; text: string }
  /** What it is doing now. A caller sees this. */
  | { type: 'status'; text: string; parts?: Part[] }
  /** A result beside the output. Without `append` it replaces the artifact with this id. */
  | { type: 'artifact'; id: string; name?: string; parts: Part[]; append?: boolean; last?: boolean }
  /** Anything else, for the operator, under a name such as `agent/tool`. */
  | { type: 'note'; name: string; data: Json }

/** A root's log also gets the `question` and `answered` events of its whole tree. */
export type TaskEvent =
  | Progress
  | { type: 'state'; state: TaskState; waitingOn: Audience | null }
  | { type: 'question'; question: Question }
  /** `answer` is null when the question expired or was withdrawn. */
  | { type: 'answered'; question: string; audience: Audience; answer: Answer | null }
  /** The attempt failed and `attempt` begins at `at`. Its text starts afresh. */
  | { type: 'retry'; attempt: number; at: number; error: TaskError }
  | { type: 'recovered' }
  /** A child was created (`queued`) or has settled. */
  | { type: 'child'; task: string; title: string; state: TaskState }

export interface LoggedEvent {
  seq: number
  at: number
  event: TaskEvent
}
