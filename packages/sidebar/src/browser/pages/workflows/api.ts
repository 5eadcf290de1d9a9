/** The operations that only the editor calls. */
import type { Json, JsonObject, LoggedEvent, Task } from '@dsh-errand/tasks'
import type { Problem, RunSummary } from '@dsh-errand/workflow'

export type NamedChoice = { id: string; description: string }

export type Choices = Record<'presets' | 'models' | 'skills', NamedChoice[]> & {
  remotes: (NamedChoice & { skills: NamedChoice[] })[]
  workflows: string[]
  dirs: string[]
}

export type DryRunResult = {
  state: 'completed' | 'failed' | 'canceled'
  output: Json
  error: { message: string } | null
  visits: { step: string; visit: number; item?: number; action: JsonObject; output: Json }[]
  notes: string[]
}

export type ConversionNote = { step?: string; message: string }

export type SavedWorkflow = { id: string; file: string; version: string }

type Text = { source: string; file?: string; cwd?: string }

declare module '../../api/operations.ts' {
  interface Operations {
    'workflows.open'(input: {
      id?: string
      file?: string
      cwd?: string
    }): SavedWorkflow & { source: string }
    'workflows.save'(
      input: Text & ({ version: string } | { id: string; dir?: string; replace: boolean }),
    ): SavedWorkflow
    'workflows.delete'(input: { file: string; cwd?: string }): object
    'workflows.check'(input: Text): { problems: Problem[] }
    'workflows.schema'(input: object): JsonObject
    'workflows.choices'(input: { cwd?: string; preset?: string }): Choices
    'workflows.dry-run'(input: Text & { brief: string; inputs: JsonObject }): DryRunResult
    'workflows.assist'(input: Text & { message: string; conversation: string }): { task: string }
    /** These two are there only with a plugin for another format. */
    'workflows.convert'(input: Text & { name: string }): {
      workflows: { id: string; source: string; notes: ConversionNote[] }[]
      schedules: object[]
      skipped: { from: string; message: string }[]
    }
    'workflows.export'(input: Text & { name: string }): {
      fileName: string
      text: string | null
      misfits: ConversionNote[]
      notes: ConversionNote[]
    }
    'runs.list'(input: { search: string }): { runs: RunSummary[] }
    'tasks.wait'(input: { id: string; after: number }): { task: Task; events: LoggedEvent[] }
  }
}
