import { createHash } from 'node:crypto'
import { mkdir, readFile, stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { safeName, writeAtomically } from '@dsh-errand/plugin-kit/files'
import { holdsAny } from '@dsh-errand/secrets'
import type { Turn } from '@dsh-errand/tasks'
import { lookup } from 'mrmime'
import { z } from 'zod'
import { pathRefusal, type Grant } from '../access/levels.ts'
import { defineTool, type TurnTool } from './tool.ts'

/** Makes an artifact of the file at `path`, which starts at `from`, and gives the name that it got. */
export type SendFile = (from: string, path: string, name?: string) => Promise<string>

const input = z.object({
  path: z.string().min(1).describe('The file, from your working directory.'),
  name: z.string().min(1).optional().describe("The name to give it. Default: the file's own."),
})

/** An artifact is a copy in `folder`, since the file may yet change. */
export function fileSender(
  turn: Turn,
  grant: Grant,
  { folder, maxBytes, secrets }: { folder: string; maxBytes: number; secrets: string[] },
): SendFile {
  return async (from, path, wanted) => {
    const refused = pathRefusal(grant, from, path, 'read')
    if (refused) throw new Error(refused)
    const source = resolve(from, path)
    const found = await stat(source).catch(() => undefined)
    if (!found?.isFile()) throw new Error(`"${path}" is not a file.`)
    if (found.size > maxBytes) {
      throw new Error(`"${path}" has ${found.size} bytes, and the limit is ${maxBytes}.`)
    }

    const bytes = await readFile(source)
    if (holdsAny(bytes.toString(), secrets)) {
      throw new Error(`"${path}" has a credential in it, so it was not sent.`)
    }
    const name = safeName(wanted ?? basename(source))
    // The same file sent again, as after a crash, is the same artifact.
    const hash = createHash('sha256').update(`${name}\0`).update(bytes).digest('hex')
    const id = `file-${hash.slice(0, 24)}`
    const copy = join(folder, id, name)
    await mkdir(join(folder, id), { recursive: true })
    await writeAtomically(copy, bytes)

    const mediaType = lookup(name) ?? 'application/octet-stream'
    const file = { name, mediaType, path: copy }
    turn.emit({ type: 'artifact', id, name, parts: [{ file }], last: true })
    // The model will not send it again once it has been told that it was sent.
    await turn.save({})
    return name
  }
}

export function sendFileTool(send: SendFile): TurnTool {
  return defineTool({
    name: 'send_file',
    description: 'Hand a file to the user, as it is now, along with your answer.',
    input,
    run: async ({ path, name }, directory) => `Sent ${await send(directory, path, name)}.`,
  })
}
