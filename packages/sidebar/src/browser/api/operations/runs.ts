/** `runs.*`, and what starting a run needs of `workflows.*`. */
import type { Json, JsonObject, TaskPath } from '@dsh-errand/tasks'
import type {
  Again,
  Diff,
  Plan,
  RunSummary,
  StepState,
  Upload,
  VisitDetail,
  Workflow,
  WorkflowFile,
  WorkflowSummary,
} from '@dsh-errand/workflow'

export type RunDetail = RunSummary & {
  inputs: JsonObject
  files: string[]
  filePaths: (string | null)[]
  output: Json
  graph: Workflow
  workdir: string | null
  checkout: { path: string | null; branch: string | null } | null
  history: RunSummary[]
}

type Started = { run: RunSummary }
export type Rerun = Again & { id: string; edited?: boolean; source?: string; key?: string }

declare module '../operations.ts' {
  interface Operations {
    'workflows.list'(input: { cwd?: string }): { workflows: WorkflowSummary[] }
    'workflows.get'(input: { id?: string; file?: string; cwd?: string }): WorkflowFile
    'runs.upload'(input: { name: string; base64: string }): Upload
    'runs.start'(input: {
      id: string
      cwd?: string
      brief?: string
      inputs?: JsonObject
      attachments?: { upload: string }[]
      key?: string
    }): Started
    'runs.get'(input: { id: string }): RunDetail
    'runs.steps'(input: { id: string }): { steps: StepState[] }
    'runs.visits'(input: { id: string; after?: string; limit?: number; values?: boolean }): {
      visits: VisitDetail[]
    }
    'runs.read'(input: { id: string; path?: string; maxBytes?: number }): TaskPath
    'runs.diff'(input: { id: string }): Diff
    'runs.edited-files'(input: { id: string }): { files: string[] }
    'runs.resume'(input: { id: string; edited?: boolean }): Started
    'runs.preview'(input: Rerun): Plan
    'runs.rerun'(input: Rerun): Started
  }
}
