import type { Labels } from '@dsh-errand/tasks'

/** Something that a person should hear of, and that no change of a task's state tells. */
export type Notice = {
  event: 'failed' | 'input-required'
  title: string
  text: string
  at: number
  /** The task to link to. */
  task?: string
  labels: Labels
}

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /**
     * Any plugin may put a notice here, and this one deletes each as it takes it. It may be absent,
     * so use a few fixed keys and overwrite them.
     */
    notices: Notice
  }
}
