/** The operations that only the editor calls. */
import type { Json, JsonObject, LoggedEvent, Task } from '@dsh-errand/tasks'
import type { Problem, RunSummary } from '@dsh-errand/workflow'

export type Choice = { id: string; description: string }

export type Choices = Record<'presets' | 'models' | 'skills', Choice[]> & {
  remotes: (Choice & { skills: Choice[] })[]
  workflows: string[]
  dirs: string[]
}

export type Walk = {
  state: 'completed' | 'failed' | 'canceled'
  output: Json
  error: { message: string } | null
  visits: { step: string; visit: number; item?: number; action: JsonObject; output: Json }[]
  notes: string[]
}

export type Note = { step?: string; message: string }

export type Saved = { id: string; file: string; version: string }

type Text = { source: string; file?: string; cwd?: string }

declare module '../../api/operations.ts' {
  interface Operations {
    'workflows.open'(input: {
      id?: string
      file?: string
      cwd?: string
    }): Saved & { source: string }
    'workflows.save'(
      input: Text & ({ version: string } | { id: string; dir?: string; replace: boolean }),
    ): Saved
    'workflows.delete'(input: { file: string; cwd?: string }): object
    'workflows.check'(input: Text): { problems: Problem[] }
    'workflows.schema'(input: object): JsonObject
    'workflows.choices'(input: { cwd?: string; preset?: string }): Choices
    'workflows.dry-run'(input: Text & { brief: string; inputs: JsonObject }): Walk
    'workflows.assist'(input: Text & { message: string; conversation: string }): { task: string }
    /** These two are there only with a plugin for another format. */
    'workflows.convert'(input: Text & { name: string }): {
      workflows: { id: string; source: string; notes: Note[] }[]
      schedules: object[]
      skipped: { from: string; message: string }[]
    }
    'workflows.export'(input: Text & { name: string }): {
      fileName: string
      text: string | null
      misfits: Note[]
      notes: Note[]
    }
    'runs.list'(input: { search: string }): { runs: RunSummary[] }
    'tasks.wait'(input: { id: string; after: number }): { task: Task; events: LoggedEvent[] }
  }
}
