/** Text that a prompt or a person may get in short. Any other use gets all of it, or fails. */
import { head, isObject, tail } from '@dsh-errand/plugin-kit'
import { own } from '../values.ts'
import { Meter } from './meter.ts'

export class Shortened {
  readonly short: string
  /** Throws if the whole text was not kept. */
  readonly whole: () => string
  /** A length that the whole text is known to reach. */
  readonly atLeast: number

  constructor(short: string, whole: () => string, atLeast = 0) {
    this.atLeast = atLeast
    this.short = short
    this.whole = whole
  }
}

/** The line that the `shell` executor leaves in place of the middle of a long stream. */
const CUT = /\n\[(\d+) characters were cut here\.\]\n/u

/** How much of a command's stream a model or a person is given. */
const MAX_SHOWN = 262_144

/** The start and the end of a stream that has `length` characters in all. */
function ends(start: string, end: string, length: number): string {
  const [first, last] = [head(start, MAX_SHOWN / 2), tail(end, MAX_SHOWN / 2)]
  return `${first}\n[${length - first.length - last.length} characters were cut here.]\n${last}`
}

/** A map's own field. A command's output is known by its shape, wherever it has been passed on to. */
export function fieldOf(map: Record<string, unknown>, key: string): unknown {
  const value = own(map, key)
  if (typeof value !== 'string' || (key !== 'stdout' && key !== 'stderr')) return value
  const cut = own(map, 'truncated') === true && CUT.exec(value)
  if (!cut) {
    if (value.length <= MAX_SHOWN || !Object.hasOwn(map, 'exitCode')) return value
    return new Shortened(ends(value, value, value.length), () => value)
  }
  const refuse = () => {
    throw new Error(
      `it needs all of a command's ${key}, and ${cut[1]} characters were cut from that. Print less, pass it on in a file, or raise maxKept on the row errand-executor-shell`,
    )
  }
  const [start, end] = [value.slice(0, cut.index), value.slice(cut.index + cut[0].length)]
  const kept = start.length + end.length
  return new Shortened(ends(start, end, kept + Number(cut[1])), refuse, kept)
}

export const inFull = (value: unknown) => (value instanceof Shortened ? value.whole() : value)

export const inShort = (value: unknown) => (value instanceof Shortened ? value.short : value)

/** A meter of its own bounds the search, so that it costs an expression nothing. */
export function hasShortened(value: unknown, meter = new Meter()): boolean {
  meter.spend(1)
  if (value instanceof Shortened) return true
  if (Array.isArray(value)) return value.some((item) => hasShortened(item, meter))
  return (
    isObject(value) && Object.keys(value).some((key) => hasShortened(fieldOf(value, key), meter))
  )
}

/** Whether what is left of a text shows that it is not `other`, which is no text or a shorter one. */
export function plainlyDiffers(text: unknown, other: unknown): boolean {
  if (!(text instanceof Shortened) || other instanceof Shortened) return false
  return typeof other !== 'string' || other.length < text.atLeast
}
