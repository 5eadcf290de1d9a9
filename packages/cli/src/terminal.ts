import { writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import { createInterface } from 'node:readline/promises'
import { messageOf, tail } from '@dsh-errand/plugin-kit'
import { printable } from '@dsh-errand/plugin-kit/text'

/** What `JSON.stringify` leaves as it is, and a terminal may act on. */
const RAW_IN_JSON = /[\u007F-\u009F\u202A-\u202E\u2066-\u2069]/gu
const MAX_HELD = 100_000

/** All that the command reads and writes. No text that it writes can drive the terminal. */
export class Terminal {
  /** Whether a person can be asked. */
  readonly interactive = process.stdin.isTTY === true && process.stderr.isTTY === true
  /** Why the file on stdout lacks some of the result, if it does. */
  writeFailure: string | undefined
  /** The label of the stream whose line on stderr has not ended yet. */
  #openLine: string | undefined
  /** Progress that came while a person was typing. */
  #held: string | undefined

  /** More of a result that streams, on stdout. */
  out(text: string): void {
    this.#writeResult(printable(text))
  }

  /** A result that a program will read, on stdout: unchanged, unless that is a terminal. */
  exact(text: string): void {
    this.#writeResult(process.stdout.isTTY ? printable(text) : text)
  }

  protected outJson(value: unknown): void {
    const escape = (raw: string) => `\\u${raw.charCodeAt(0).toString(16).padStart(4, '0')}`
    this.#writeResult(`${JSON.stringify(value ?? null).replace(RAW_IN_JSON, escape)}\n`)
  }

  /** A line on stderr. */
  note(line: string): void {
    this.endLine()
    this.#write(`${printable(line)}\n`)
  }

  /** More of a stream on stderr, with `label` before each of its lines. */
  progress(label: string, text: string): void {
    let shown = ''
    for (const [line] of printable(text).matchAll(/[^\n]+\n?|\n/gu)) {
      if (this.#openLine !== label) shown += `${this.#openLine === undefined ? '' : '\n'}${label}`
      shown += line
      this.#openLine = line.endsWith('\n') ? undefined : label
    }
    this.#write(printable(shown))
  }

  protected endLine(): void {
    if (this.#openLine !== undefined) this.#write('\n')
    this.#openLine = undefined
  }

  /** Undefined if nobody can answer, on Ctrl-D, or when the signal aborts. */
  async ask(prompt: string, signal: AbortSignal): Promise<string | undefined> {
    if (!this.interactive || signal.aborted || process.stdin.readableEnded) return undefined
    this.endLine()
    const lines = printable(prompt).split('\n')
    const last = lines.pop() ?? ''
    for (const line of lines) this.#write(`${line}\n`)

    const reader = createInterface({ input: process.stdin, output: process.stderr })
    // While a line is being read, Ctrl-C arrives as a key and not as a signal.
    reader.on('SIGINT', () => process.emit('SIGINT', 'SIGINT'))
    const closed = new Promise<undefined>((resolve) =>
      reader.once('close', () => resolve(undefined)),
    )
    this.#held = ''
    const typed = reader.question(last, { signal }).catch(() => undefined)
    const answer = await Promise.race([typed, closed])
    reader.close()
    const held = this.#held
    this.#held = undefined
    this.#write(held.length > MAX_HELD ? `…${tail(held, MAX_HELD)}` : held)
    return answer
  }

  /** Resolves once all that was written has left the process. */
  protected async flush(): Promise<void> {
    this.endLine()
    await new Promise((resolve) => process.stdout.write('', resolve))
    await new Promise((resolve) => process.stderr.write('', resolve))
  }

  /** Node's own stream for a file takes a short write, as on a full disk, for a whole one. */
  #writeResult(text: string): void {
    const { fd } = process.stdout
    try {
      if (fd === undefined || process.stdout instanceof Socket) process.stdout.write(text)
      else writeFileSync(fd, text)
    } catch (error) {
      this.writeFailure ??= messageOf(error)
    }
  }

  #write(text: string): void {
    if (this.#held === undefined) process.stderr.write(text)
    else this.#held = tail(this.#held + text, MAX_HELD + 2)
  }
}
