/** What the protocol needs of whoever does the work: an endpoint for a peer, or the operator's host. */
import { codeOf } from '@dsh-errand/plugin-kit'
import type { RecordChange } from '@dsh-errand/task-store'
import type { Json, JsonObject, Labels, LoggedEvent, Question, Task } from '@dsh-errand/tasks'

/** Well under the 60 s after which most clients give a call up, and cancel it. */
export const DEFAULT_WAIT = '25s'

export interface Skill {
  id: string
  name: string
  description: string
  /** A JSON Schema of the inputs that its caller may set. */
  input?: JsonObject
  /** The inputs whose files must be sent with the call. */
  fileInputs?: string[]
  /** Whether the brief is all that it has to go on. */
  needsBrief?: boolean
}

export type InlineFile = { name: string; mediaType?: string } & (
  | { base64: string }
  | { url: string }
)

export interface SkillCall {
  skill: Skill
  brief: string
  inputs: JsonObject
  files: InlineFile[]
  /** A repeat with the same key gives the same task. */
  key: string | undefined
  /** The same for calls that ask for the same thing. */
  digest: string
  labels: Labels
  /** Gives records to write in the commit that creates the task. */
  alongside?: (task: string) => RecordChange[]
}

/** A task, with the open questions that this client may see. */
export interface TaskWithQuestions {
  task: Task
  questions: Question[]
}

/** What a finished task gave, as far as this client may know. */
export interface TaskResult {
  output: Json
  error?: { code: string; message: string }
  /** Holds a checkout's changes. */
  branch?: string
  /** Its other results. A text stands for itself. */
  artifacts: (InlineFile | string)[]
}

export interface ClientAnswer {
  choice?: string
  text?: string
}

/** Each method refuses with `task-not-found` for a task that is not this client's. */
export interface TaskBackend {
  about: { name: string; version: string; description?: string }
  /** Whether its questions are the operator's, which no tool may answer. */
  isOperators: boolean
  /** Whether strangers share it, so that only what cannot be guessed tells their calls apart. */
  isShared: boolean
  skills(): Promise<Skill[]>
  /** Gives the task's id once it is stored. */
  start(work: SkillCall): Promise<string>
  /** Is told when the call that started a task goes on in another request. */
  continuing?(id: string): void
  /** Is told before each of that call's requests is answered. A form gives the client no id. */
  returning?(id: string, reply: 'result' | 'form'): Promise<void>
  status(id: string): Promise<TaskWithQuestions>
  outcome(task: Task): Promise<TaskResult>
  /** The events of a task that `status` gave, from one position up to its own. */
  events(task: Task, after: number): Promise<LoggedEvent[]>
  /** The same, and then the later ones, until the task ends or the signal aborts. */
  watch(task: Task, after: number, signal: AbortSignal): AsyncIterable<LoggedEvent>
  answer(question: Question, answer: ClientAnswer): Promise<void>
  /** Resolves once the task has stopped, or has had some seconds to. A finished one is left. */
  cancel(id: string): Promise<void>
  /** What the client may be told of an error that one of these threw. */
  explain(error: unknown): string
}

const CLIENTS_FAULTS = new Set([
  'task-not-found',
  'question-not-found',
  'invalid-answer',
  'invalid-params',
])

/** Whether a backend refused for what it was given, and not because something broke. */
export const isClientsFault = (error: unknown) => CLIENTS_FAULTS.has(codeOf(error) ?? '')
