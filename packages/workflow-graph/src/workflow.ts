import type { Json, JsonObject, Schema } from '@dsh-errand/plugin-kit'

/** The name that ends a path wherever a step could be named. */
export const END = 'end'

/** A workflow as read from its file, with the defaults filled in. Plain data, fit for a snapshot. */
export type Workflow = {
  version: 1
  name?: string
  description?: string
  inputs: Record<string, Input>
  start: string[]
  /** In the file's order. */
  steps: Step[]
  /** The step that starts once all else has ended, however it ended. */
  finally?: string
  /** May hold expressions. When absent, the run gives the output of the step that ended it. */
  output?: Json
  /** A run asks before it goes over. `time` is a duration. */
  budget?: { tokens?: number; time?: string; cost?: number }
  /** The most steps of one run that work at once. */
  concurrency?: number
  /** With false, a failure lets the branches that do not depend on it finish first. */
  failFast?: boolean
  /** A checkout of its own for each run. All but `setup` may hold expressions. */
  checkout?: { base?: string; branch?: string; pullRequest?: string; setup?: string | JsonObject }
}

export type InputType = 'text' | 'number' | 'boolean' | 'list' | 'json' | 'file' | 'files'

export type Input = {
  type: InputType
  description?: string
  default?: Json
  /** Unless the file says otherwise, an input is required when it has no default. */
  required: boolean
  /** The values that a `text` input may take. */
  choices?: string[]
}

export type Step = {
  id: string
  name?: string
  description?: string
  /** A step with none only routes. */
  action?: Action
  /** The first match wins. `next` is one route with no condition; no routes end the path. */
  routes: Route[]
  /** Where a failure goes. When absent, a failure fails the run. */
  onError?: string[]
  maxVisits: number
  forEach?: ForEach
  retry?: { attempts: number; delay?: string; backoff?: number; maxDelay?: string }
  timeout?: string
  /** Visits that give the same name share one conversation. */
  conversation?: string
}

/** An executor's kind and its settings, unrendered. */
export type Action = {
  kind: string
  settings: Json
  /** How the value of an expression is made to fit its setting. `checkWorkflow` works this out. */
  fits?: Record<string, { text: boolean; unsetIfNull: boolean }>
}

/** `to` leaves out `end`, so it is empty for a route that only ends its path. */
export type Route = { if?: string; to: string[] }

export type ForEach = {
  /** An expression that gives a list, or the list itself. */
  in: string | Json[]
  concurrency: number
  /** An item that fails leaves null in the output with `continue`, and nothing with `skip`. */
  onItemError: 'fail' | 'continue' | 'skip'
}

/** What the checker knows of a registered executor. `settings` and `output` are JSON Schemas. */
export interface ExecutorDescription {
  kind: string
  description: string
  settings: Record<string, unknown>
  output: Record<string, unknown>
  literalSettings?: string[]
  credentialSettings?: string[]
  /** The executor's own schema of its settings, for rules that JSON Schema cannot state. */
  schema?: Schema
}

/** What exists where the workflow will run. Names are not checked against a list that is absent. */
export interface Installed {
  executors: ExecutorDescription[]
  remotes?: string[]
  workflows?: string[]
  /** A sub-workflow's inputs, where they can be read. An `ErrandError` becomes a problem. */
  inputsOf?(workflow: { id?: string; file?: string }): Promise<Workflow['inputs'] | undefined>
  /** What an action's own executor finds wrong with it. Each `path` starts in its settings. */
  problemsOf?(action: Action): Promise<{ code: string; message: string; path?: Problem['path'] }[]>
}

export type Problem = {
  /** Only an error keeps a workflow from running. */
  severity: 'error' | 'warning'
  /** Stable, in kebab case. */
  code: string
  message: string
  /** What to do about it. */
  suggestion: string
  /** Counts from 1, as `column` does. */
  line: number
  column: number
  /** The keys that lead to it in the file, such as `['steps', 'test', 'next']`. */
  path: (string | number)[]
}

/** `workflow` is absent when any problem is an error. Problems are in the file's order. */
export type Checked = { workflow?: Workflow; problems: Problem[] }

/** What a run is given, which expressions read by these names. */
export type Given = {
  brief: string
  /** Present when `brief` is only what prompts get of a long one. */
  wholeBrief?: string
  /** From `resolveInputs`, with each file as its path. */
  inputs: JsonObject
  /** The paths of the attachments. */
  files?: string[]
  run?: { id?: string; first?: string; title?: string; cwd?: string; branch?: string }
}
