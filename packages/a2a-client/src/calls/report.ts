import { ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { A2AClient } from '../client/client.ts'
import { STATES, type Result } from '../client/result.ts'
import { saveFiles } from './files-in.ts'

export const taskFile = z.object({
  name: z.string(),
  mediaType: z.string().optional(),
  path: z.string().optional(),
  url: z.string().optional(),
})

export const remoteReport = z.object({
  state: z.enum(Object.values(STATES)),
  text: z.string().describe('The answer.'),
  status: z.string().describe("The remote's question, its progress, or why it failed."),
  data: z.array(z.json()),
  files: z.array(taskFile),
  taskId: z.string().nullable(),
  contextId: z.string().nullable(),
})

/** A result as plain data, with its files on disk. */
export type RemoteReport = z.infer<typeof remoteReport>

export const callReport = remoteReport.extend({
  remote: z.string(),
  task: z.string().optional().describe('The local task, where the call was one.'),
})

export type CallReport = z.infer<typeof callReport>

export async function toReport(
  result: Result,
  saveTo: { client: A2AClient; cwd: string; signal: AbortSignal },
): Promise<RemoteReport> {
  const { state, text, status, taskId = null, contextId = null } = result
  const data = remoteReport.shape.data.parse(result.data)
  const files = state === 'working' ? [] : await saveFiles(result.files, saveTo)
  return { state, text, status, data, files, taskId, contextId }
}

const NO_CONTENT = { text: '', data: [], files: [] }

export function stillWorking(
  taskId: string,
  contextId: string | undefined,
  status = '',
): RemoteReport {
  return { ...NO_CONTENT, state: 'working', status, taskId, contextId: contextId ?? null }
}

const ENDINGS: Partial<Record<RemoteReport['state'], string>> = {
  failed: 'failed the task',
  rejected: 'rejected the task',
  canceled: 'cancelled the task',
}

/** The error for a task that ended without completing, with the remote's reason. */
export function failureOf(
  remote: string,
  report: Pick<RemoteReport, 'state' | 'status'>,
): ErrandError | undefined {
  const { state, status } = report
  const reason = status ? `: ${status}` : ' and gave no reason.'
  const options = { retryable: state === 'failed' }
  return ENDINGS[state]
    ? new ErrandError(`remote-${state}`, `${remote} ${ENDINGS[state]}${reason}`, options)
    : undefined
}

export function questionOf(
  remote: string,
  { state, status }: Pick<RemoteReport, 'state' | 'status'>,
): string {
  return (
    status ||
    `${remote} needs ${state === 'auth-required' ? 'authorization' : 'more input'}, and did not say what.`
  )
}

/** The answer with its data and files, for a model or a person. */
export function describeContent({
  text,
  data,
  files,
}: Pick<RemoteReport, 'text' | 'data' | 'files'>): string[] {
  return [
    ...(text ? [text] : []),
    ...data.map((value) => `Data: ${JSON.stringify(value)}`),
    ...files.map(({ name, path, url }) =>
      path ? `File saved: ${path}` : `File ${name}, not downloaded: ${url}`,
    ),
  ]
}
