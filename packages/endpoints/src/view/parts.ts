import { readFile, stat } from 'node:fs/promises'
import type { Part as WirePart } from '@dsh-errand/a2a-protocol'
import type { Part, TaskFile, Tasks } from '@dsh-errand/tasks'
import type { StoredPart } from './origin.ts'

/** The largest file that is sent to a caller. */
export const MAX_FILE_BYTES = 32 * 1024 * 1024

async function contentOf({ name, mediaType, path, url }: TaskFile): Promise<WirePart> {
  const about = { filename: name || undefined, mediaType }
  if (path === undefined && url !== undefined) return { url, ...about }
  const found = await stat(path ?? '').catch(() => undefined)
  if (path === undefined || !found?.isFile()) return { text: `The file ${name} is gone.` }
  if (found.size <= MAX_FILE_BYTES) return { raw: await readFile(path, 'base64'), ...about }
  return { text: `The file ${name} is not sent: it is larger than ${MAX_FILE_BYTES} bytes.` }
}

const isWire = (part: Part | StoredPart): part is WirePart => !('file' in part)

async function toWire(tasks: Tasks, part: Part | StoredPart): Promise<WirePart> {
  if (!('file' in part)) return part
  const mediaType = part.mediaType ?? part.file.mediaType
  const file = await tasks.localFile({ ...part.file, mediaType })
  return { ...(await contentOf(file)), metadata: part.metadata }
}

/** Parts as a caller gets them: a file on this host goes as its bytes, never as its path. */
export function wireParts(
  tasks: Tasks,
  parts: (Part | StoredPart)[],
): WirePart[] | Promise<WirePart[]> {
  return parts.every(isWire) ? parts : Promise.all(parts.map((part) => toWire(tasks, part)))
}
