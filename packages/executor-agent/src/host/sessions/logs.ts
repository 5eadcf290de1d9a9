/** A session's log on disk. Its first line is its header, alone in the first frame if it is compressed. */
import { readdir } from 'node:fs/promises'
import { zstdCompressSync, zstdDecompressSync, constants } from 'node:zlib'
import { z } from 'zod'

const header = z.looseObject({ id: z.string(), cwd: z.string() })

export type LogHeader = z.infer<typeof header>

/** The names of a session's logs, of which it has one for each format that it has had. */
export async function logsIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => /\.jsonl(?:\.zstd)?$/u.test(name))
}

function firstFrame(log: Buffer): { text: Buffer; after: Buffer } {
  const result: unknown = zstdDecompressSync(log, { info: true })
  const { buffer, engine } = result as { buffer: Buffer; engine: { bytesWritten: number } }
  return { text: buffer, after: log.subarray(engine.bytesWritten) }
}

const frameOf = (text: Buffer) =>
  zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })

/** The log with some fields of its header changed, and every event as it was. */
export function withHeader(
  name: string,
  log: Buffer,
  change: (old: LogHeader) => Partial<LogHeader>,
): { header: LogHeader; log: Buffer } {
  const isCompressed = name.endsWith('.zstd')
  const { text, after } = isCompressed ? firstFrame(log) : { text: log, after: Buffer.alloc(0) }
  const end = text.indexOf('\n') + 1
  const old = header.parse(JSON.parse(text.toString('utf8', 0, end)))
  const changed = { ...old, ...change(old) }
  const parts = [Buffer.from(`${JSON.stringify(changed)}\n`), text.subarray(end)]
  const written = isCompressed ? parts.filter(({ length }) => length > 0).map(frameOf) : parts
  return { header: changed, log: Buffer.concat([...written, after]) }
}
