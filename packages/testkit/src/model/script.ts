/** What the model answers to one request. A string is short for `{ text }`. */
export interface Reply {
  /** A list is sent chunk by chunk, and pauses at each `{ hold }` until that name is released. */
  text?: string | (string | { hold: string })[]
  reasoning?: string
  /** Tool calls. `args` given as a string is sent as it is, so it can be broken JSON. */
  tools?: { name: string; args?: unknown }[]
  /** By default 100 in and 10 out. `cached` is the part of `input` that hit the cache. */
  usage?: { input: number; output: number; cached?: number }
  /** `length` is the output limit, and `cut` ends the stream before its last event. */
  finish?: 'length' | 'content_filter' | 'cut'
  /** An HTTP error. DSH fails at once on 400, 401 and 402, and retries 429 and 500 for 15 s. */
  error?: { status: number; message?: string; headers?: Record<string, string> }
  /** Sends nothing until this name is released. */
  hold?: string
}

// Base64url passes unchanged through YAML, JSON, templates and command lines.
const MARKER = /@script\(([\w-]+)\)/g

/**
 * Text to put anywhere in a prompt. The model gives the first reply to that prompt, the second to
 * the request after it, and so on. It keeps no state, so a script outlasts a restart.
 * @example `List the files. ${script({ tools: [{ name: 'glob', args: { pattern: '*' } }] }, 'Done.')}`
 */
export function script(...replies: (Reply | string)[]): string {
  return `@script(${Buffer.from(JSON.stringify(replies)).toString('base64url')})`
}

/** The next reply of the conversation's latest script, unless there is none or it has run out. */
export function scriptedReply(
  messages: { role: string; text: string }[],
): Reply | string | undefined {
  let answered = 0
  for (const { role, text } of messages.toReversed()) {
    if (role === 'assistant') answered += 1
    const encoded = role === 'user' ? [...text.matchAll(MARKER)].at(-1)?.[1] : undefined
    if (encoded === undefined) continue
    const replies: (Reply | string)[] = JSON.parse(Buffer.from(encoded, 'base64url').toString())
    return replies[answered]
  }
  return undefined
}

export function withoutScripts(text: string): string {
  return text.replaceAll(MARKER, '').trim()
}
