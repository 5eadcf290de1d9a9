/** `tasks.*` and `executors.*`. */
import type {
  Audience,
  Json,
  LoggedEvent,
  Question,
  Task,
  TaskPath,
  TaskState,
} from '@dsh-errand/tasks'
import type { ExecutorDescription } from '@dsh-errand/workflow-graph'

export type TaskSummary = Omit<Task, 'settings' | 'brief' | 'origin' | 'output'>

export type TitledQuestion = Question & { taskTitle: string; rootTitle: string }

export type TaskFilter = {
  kind?: string
  ownerPrefix?: string
  states?: TaskState[]
  archived?: boolean | 'both'
  search?: string
  changedSince?: number
  changedBefore?: number
}

export type TaskDetail = {
  task: Task
  tree: TaskSummary[]
  truncated: boolean
  questions: Question[]
}

type TaskCommand = (input: { id: string }) => { task: Task }

declare module '../operations.ts' {
  interface Operations {
    'tasks.list'(input: TaskFilter & { cursor?: string; limit?: number }): {
      tasks: TaskSummary[]
      total: number
      next: string | null
    }
    'tasks.get'(input: { id: string; treeLimit?: number }): TaskDetail
    'tasks.events'(input: { id: string; after?: number; limit?: number }): { events: LoggedEvent[] }
    'tasks.questions'(input: { audience?: Audience; limit?: number }): {
      questions: TitledQuestion[]
    }
    'tasks.read'(input: { id: string; path?: string; maxBytes?: number }): TaskPath
    'tasks.answer'(input: { id: string; choice?: string; text?: string; data?: Json }): object
    'tasks.cancel': TaskCommand
    'tasks.pause': TaskCommand
    'tasks.continue': TaskCommand
    'tasks.archive': TaskCommand
    'tasks.unarchive': TaskCommand
    'tasks.delete'(input: { id: string }): object
    'executors.list'(input: object): { executors: ExecutorDescription[] }
  }
}
