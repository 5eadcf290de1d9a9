import type { Services } from '../services.ts'

type Upload = { uploadId: string; name?: string }

/** `ctx.knjWorkflowScheduler`: what `dsh-scheduler` starts workflows with. */
export interface KnjWorkflowScheduler {
  listWorkflows(): Promise<
    {
      id: string
      name: string
      revision?: number
      inputs: { name: string; label: string; required: boolean; type: string }[]
    }[]
  >
  /** The copies last for 24 hours, however many tasks use them. */
  stageAttachments(request: {
    files: { path: string; name?: string }[]
  }): Promise<{ uploadId: string; name: string; size: number }[]>
  /** Resolves once the run has started. */
  createAndStartScheduledTask(request: {
    workflowId: string
    cwd: string
    title?: string
    description?: string
    storyCode?: string
    fileInputs?: Record<string, Upload>
    pathInputs?: Record<string, string>
    attachments?: Upload[]
    attachmentsAreReusable?: boolean
  }): Promise<{ taskId: string; runId: string }>
}

export function createService(services: Services): KnjWorkflowScheduler {
  const load = () => import('./methods.ts')
  return {
    listWorkflows: async () => (await load()).listWorkflows(services),
    stageAttachments: async (request) => (await load()).stageAttachments(services, request),
    createAndStartScheduledTask: async (request) =>
      (await load()).startScheduled(services, request),
  }
}
