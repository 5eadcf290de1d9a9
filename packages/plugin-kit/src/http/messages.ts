/** Reading a request or a response. */

type Headers = Record<string, string | string[] | undefined>

/** The first of these headers that is there. One that came twice gives its first value. */
export function header(headers: Headers, ...names: string[]): string | undefined {
  return names.flatMap((name) => headers[name] ?? [])[0]
}

/** The milliseconds that `Retry-After` asks for, as seconds or as a date. */
export function retryAfter(headers: Headers): number | undefined {
  const asked = header(headers, 'retry-after')
  if (asked === undefined) return undefined
  const ms = /^\d+(?:\.\d+)?$/u.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0)
}

/** The token in an `Authorization` header. */
export function bearerOf(authorization: string | string[] | undefined): string | undefined {
  return typeof authorization === 'string'
    ? /^bearer +(\S.*)$/isu.exec(authorization)?.[1]
    : undefined
}

/** The text at the start of a body, which is read no further. */
export async function readPrefix(body: AsyncIterable<Buffer>, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of body) {
    chunks.push(chunk)
    size += chunk.length
    if (size >= maxBytes) break
  }
  return Buffer.concat(chunks).toString('utf8', 0, maxBytes)
}
