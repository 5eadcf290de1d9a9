import type { TaskPath } from '@dsh-errand/tasks'
import type { UseQueryResult } from '@tanstack/react-query'
import { lookup } from 'mrmime'
import { useOperation, type ReadOptions } from '../api/hooks.ts'
import { LARGEST_FILE } from './bytes.ts'

/** Where files are read: a task's directory, or a run's checkout, which outlasts its directory. */
export type FileSource = { operation: 'tasks.read' | 'runs.read'; id: string }

export const isImage = (path: string): boolean => lookup(path)?.startsWith('image/') ?? false

/** Reads a path: all of an image, and the start of any other file. */
export function usePath(
  { operation, id }: FileSource,
  path: string,
  options?: ReadOptions<TaskPath>,
): UseQueryResult<TaskPath> {
  const maxBytes = isImage(path) ? LARGEST_FILE : undefined
  return useOperation(operation, { id, path, maxBytes }, { fresh: true, ...options })
}
