import type { Json, JsonObject } from '@dsh-errand/plugin-kit'
import type { StartRequest, Task, TaskPath, TaskFile, TaskQuery } from '@dsh-errand/tasks'
import type {
  Again,
  Checked,
  DryRun,
  EndedVisit,
  Given,
  Plan,
  Problem,
  Result,
  Workflow,
} from '@dsh-errand/workflow-graph'
import type { Patch } from './checkout/viewing/patch.ts'
import type { WorkflowReference } from './settings.ts'

/** Ids are looked up in `.dsh/workflows` under `cwd` first, and relative paths start there. */
export type Where = { cwd?: string | null }

/** A file that has problems is listed too, with them. */
export type WorkflowSummary = {
  id: string
  file: string
  name: string
  description: string
  /** A JSON Schema of its inputs. Null when it cannot run. */
  inputSchema: JsonObject | null
  problems: Problem[]
}

export type WorkflowFile = WorkflowSummary & { source: string; workflow: Workflow | null }

export type Upload = { upload: string; name: string; size: number; expiresAt: number }

export type Attachment = { upload: string; name?: string } | { path: string; name?: string }

export type DryRunRequest = WorkflowReference & Where & { brief?: string; inputs?: JsonObject }

export type RunRequest = DryRunRequest &
  Pick<StartRequest, 'title' | 'key' | 'paused' | 'retry' | 'timeout' | 'defaults' | 'labels'> & {
    attachments?: Attachment[]
    /** The id for the run, for a caller that chooses its own. */
    run?: string
  }

export type RerunRequest = Again & {
  /** Reads the workflow's file again, in place of the run's snapshot. */
  edited?: boolean
  /** An unsaved text of the workflow, in place of the run's snapshot. */
  source?: string
  /** Replaces those of the run's inputs that it names. */
  inputs?: JsonObject
  /** Makes the request safe to repeat. */
  key?: string
}

/** A child of a run: a visit to a step, or one item of it. */
export type Visit = { task: Task; step: string; visit: number; item: number | null }

export type Run = {
  task: Task
  /** The file that the run was started from, and the workflow as it was then. */
  file: string
  workflow: Workflow
  inputs: JsonObject
  files: TaskFile[]
  /** Where its steps work: the task's directory, or a checkout that lasts as long as the run. */
  workdir: string | null
  /** With a checkout, the commit that its changes are measured from. */
  base: string | null
  /** The clone while there is one, the branch, and the other refs that hold the run's work. */
  checkout: { path: string | null; branch: string | null; refs: string[] } | null
}

/** Without a checkout, a run's changes cannot be told from others in its `directory`. */
export type Diff = { of: 'run' | 'directory' } & Patch

/** `ctx.errandWorkflows`. A run is a task: pause, cancel, answer and archive it with `errandTasks`. */
export interface Workflows {
  list(where?: Where): Promise<WorkflowSummary[]>
  /** Refuses with `workflow-not-found`, `workflow-ambiguous` or `file-not-found`. */
  get(workflow: WorkflowReference & Where): Promise<WorkflowFile>
  /** Checks a file, or a text as if it were saved there, against what is installed here. */
  check(workflow: ({ file: string } | { source: string; file?: string }) & Where): Promise<Checked>
  /** A JSON Schema of workflow files, with the settings of the executors that are registered. */
  schema(): Promise<Json>
  /** Walks the graph with each executor's sample output, and starts nothing. */
  dryRun(request: DryRunRequest & { source?: string }): Promise<DryRun>
  /** Keeps a file for 24 hours, for a run to be started with. */
  upload(name: string, bytes: Uint8Array): Promise<Upload>
  /** Refuses with `invalid-workflow`, `invalid-inputs`, or the code of a problem with a file. */
  start(request: RunRequest): Promise<{ task: Task; created: boolean }>
  /** Refuses with `run-not-found`. */
  run(id: string): Promise<Run>
  /** Oldest first. `after` is the last visit's task. Without `values`, settings and outputs are null. */
  visits(id: string, page?: { after?: string; limit?: number; values?: boolean }): Promise<Visit[]>
  /**
   * How each step's latest finished visit ended, those adopted from an earlier run included. With
   * `gather: false`, the output of a `forEach` may be null, which saves reading all its items.
   */
  results(id: string, options?: { gather?: boolean }): Promise<Record<string, Result>>
  /** What the run's expressions were given, and its visits in the order that they ended. */
  trace(id: string): Promise<{ given: Given; visits: EndedVisit[] }>
  /** Of up to `maxBytes`, by default 1 MiB. Refuses with `not-a-repository`. */
  diff(id: string, signal: AbortSignal, maxBytes?: number): Promise<Diff>
  /** A file or folder of the run's checkout, from the top of the repository, also once it is saved. */
  readCheckout(
    id: string,
    file: { path: string; maxBytes: number },
    signal: AbortSignal,
  ): Promise<TaskPath>
  /** The run, with those that it continues and that continue it, oldest first. */
  history(id: string): Promise<Task[]>
  search(query: Omit<TaskQuery, 'kind'>): Promise<{ tasks: Task[]; total: number }>
  /** Says what `rerun` would keep and what it would run again. */
  preview(id: string, request: RerunRequest): Promise<Plan>
  /** Starts a new run that `continues` a finished one. */
  rerun(id: string, request: RerunRequest): Promise<{ task: Task; created: boolean }>
  /** Lets a paused run go on, or takes up one that failed or was canceled. Safe to repeat. */
  resume(id: string, options?: { edited?: boolean }): Promise<{ task: Task; created: boolean }>
  /** Deletes a finished run, and its files in the working directory. Its branch stays. */
  remove(id: string): Promise<void>
}
