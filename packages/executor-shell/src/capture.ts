import { Mask } from '@dsh-errand/secrets'

/** For each of a command's two streams, in characters. */
export interface OutputLimits {
  maxKept: number
  maxStreamed: number
}

/** The position at or before `index` that does not split a character. */
function boundary(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index
}

/**
 * One stream of a command's output. It masks secrets, shows the start live, and keeps the start
 * and the end, where a command usually says what it is doing and how that went.
 */
export class Capture {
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
    this.#show(`${text.slice(0, boundary(text, room))}\n${notice}\n`)
  }

  #keep(text: string): void {
    const { maxKept } = this.#limits
    const room = boundary(text, Math.max(0, Math.floor(maxKept / 2) - this.#length))
    this.#head += text.slice(0, room)
    this.#tail += text.slice(room)
    // Trimmed only now and then, so that small chunks cost no copy of the whole tail.
    if (this.#tail.length > 2 * maxKept) this.#tail = this.#tail.slice(-maxKept - 1)
  }

  get truncated(): boolean {
    return this.#length > this.#limits.maxKept
  }

  get text(): string {
    if (!this.truncated) return this.#head + this.#tail
    const start = this.#tail.length - (this.#limits.maxKept - this.#head.length)
    const tail = this.#tail.slice(boundary(this.#tail, start) === start ? start : start + 1)
    const cut = this.#length - this.#head.length - tail.length
    return `${this.#head}\n[${cut} characters were cut here.]\n${tail}`
  }
}
