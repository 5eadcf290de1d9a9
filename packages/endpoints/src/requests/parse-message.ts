import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Message } from '@dsh-errand/a2a-protocol'
import { safeName, uniqueName } from '@dsh-errand/plugin-kit/files'
import type { Brief, Json, TaskFile } from '@dsh-errand/tasks'
import type { StoredMessage, StoredPart } from '../view/origin.ts'

export interface ParsedMessage {
  brief: Brief
  message: StoredMessage
}

/**
 * Turns a message into a brief and gives both to `use`. Uploads are synced into `folder` first, and
 * removed again if `use` fails, unless what it wrote `mayBeStored` all the same. A file given by URL is
 * never downloaded.
 */
export async function withParsedMessage<Result>(
  message: Message,
  folder: string,
  mayBeStored: (error: unknown) => Promise<boolean>,
  use: (parsed: ParsedMessage) => Promise<Result>,
): Promise<Result> {
  const texts: string[] = []
  const data: Json[] = []
  const files: TaskFile[] = []
  const parts: StoredPart[] = []
  const names = new Set<string>()
  let uploads: string | undefined
  try {
    for (const part of message.parts) {
      const { filename, mediaType, metadata } = part
      if ('raw' in part) {
        if (uploads === undefined) {
          await mkdir(folder, { recursive: true, mode: 0o700 })
          uploads = await mkdtemp(join(folder, 'in-'))
        }
        const name = uniqueName(safeName(filename ?? ''), names)
        const path = join(uploads, name)
        await writeFile(path, part.raw, { encoding: 'base64', flag: 'wx', flush: true })
        files.push({ name, mediaType, path })
        parts.push({ file: { name: filename ?? '', mediaType, path }, metadata })
        continue
      }
      if ('text' in part) texts.push(part.text)
      else if ('data' in part) data.push(part.data)
      else
        files.push({ name: uniqueName(safeName(filename ?? ''), names), mediaType, url: part.url })
      parts.push(part)
    }
    const brief: Brief = { text: texts.join('\n') }
    if (data.length > 0) brief.data = data.length === 1 ? data[0] : data
    if (files.length > 0) brief.files = files
    return await use({ brief, message: { ...message, parts } })
  } catch (error) {
    if (uploads !== undefined && !(await mayBeStored(error)))
      await rm(uploads, { recursive: true, force: true })
    throw error
  }
}
