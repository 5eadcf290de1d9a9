import { head, tail } from '@dsh-errand/plugin-kit'
import { Mask } from '@dsh-errand/secrets'

/** For each of a command's two streams, in characters. */
export interface OutputLimits {
  maxKept: number
  maxStreamed: number
}

/**
 * One stream of a command's output. It masks secrets, shows the start live, and keeps the start
 * and the end, where a command usually says what it is doing and how that went.
 */
export class StreamCapture {
  readonly #limits: OutputLimits
  readonly #mask: Mask
  readonly #show: (text: string) => void
  #length = 0
  #head = ''
  #tail = ''

  constructor(limits: OutputLimits, secrets: string[], show: (text: string) => void) {
    this.#limits = limits
    this.#mask = new Mask(secrets)
    this.#show = show
  }

  write(chunk: string, last = false): void {
    const text = this.#mask.write(chunk, last)
    if (text === '') return
    this.#stream(text)
    this.#keep(text)
    this.#length += text.length
  }

  #stream(text: string): void {
    const { maxStreamed } = this.#limits
    const room = maxStreamed - this.#length
    if (room < 0) return
    if (text.length <= room) return this.#show(text)
    const notice = `[Live output was cut after ${maxStreamed} characters. The task's output has the end.]`
    this.#show(`${head(text, room)}\n${notice}\n`)
  }

  #keep(text: string): void {
    const { maxKept } = this.#limits
    const start = head(text, Math.max(0, Math.floor(maxKept / 2) - this.#length))
    this.#head += start
    this.#tail += text.slice(start.length)
    // Trimmed only now and then, so that small chunks cost no copy of the whole tail.
    if (this.#tail.length > 2 * maxKept) this.#tail = this.#tail.slice(-maxKept - 1)
  }

  get truncated(): boolean {
    return this.#length > this.#limits.maxKept
  }

  get text(): string {
    if (!this.truncated) return this.#head + this.#tail
    const end = tail(this.#tail, this.#limits.maxKept - this.#head.length)
    const cut = this.#length - this.#head.length - end.length
    return `${this.#head}\n[${cut} characters were cut here.]\n${end}`
  }
}
