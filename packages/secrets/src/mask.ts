import { isObject } from '@dsh-errand/plugin-kit'

const MASK = '***'

/** A shorter text, such as a lone brace in a key, turns up too often by chance to be masked. */
export const isMaskable = (text: string) => text.trim().length >= 8

/** How much of the end of `text` could be the start of `secret`. */
function overlap(text: string, secret: string): number {
  const first = secret.charAt(0)
  let start = text.indexOf(first, text.length - secret.length + 1)
  while (start >= 0 && !secret.startsWith(text.slice(start))) start = text.indexOf(first, start + 1)
  return start < 0 ? 0 : text.length - start
}

/** Every place where a secret stands, in order. Places may overlap. */
function placesIn(text: string, secrets: string[]): { start: number; end: number }[] {
  const places = []
  for (const secret of secrets) {
    for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + 1))
      places.push({ start, end: start + secret.length })
  }
  return places.toSorted((one, other) => one.start - other.start)
}

/** Hides secrets in a stream of text, wherever its chunks are split. Those that overlap share a mask. */
export class Mask {
  readonly #secrets: string[]
  #held = ''
  /** How much of what is held lies under a mask that has been shown. */
  #hidden = 0

  constructor(values: string[]) {
    const secrets = values.flatMap((value) => {
      const lines = value.split('\n').map((line) => line.trim())
      return [value.trim(), ...lines.filter(isMaskable)]
    })
    this.#secrets = [...new Set(secrets)].filter((secret) => secret !== '')
  }

  /** The text that is now safe to show. Until the `last` chunk, what may begin a secret is held. */
  write(chunk: string, last = false): string {
    const text = this.#held + chunk
    const overlaps = last ? [] : this.#secrets.map((secret) => overlap(text, secret))
    const heldFrom = text.length - Math.max(0, ...overlaps)
    let shown = ''
    let done = this.#hidden
    for (const { start, end } of placesIn(text, this.#secrets)) {
      if (start >= heldFrom) break
      if (start >= done) shown += text.slice(done, start) + MASK
      done = Math.max(done, end)
    }
    this.#held = text.slice(heldFrom)
    this.#hidden = Math.max(0, done - heldFrom)
    return shown + text.slice(done, heldFrom)
  }
}

export const holdsAny = (text: string, secrets: string[]) =>
  new Mask(secrets).write(text, true) !== text

/** Keys that would look alike are numbered, so that no value is lost. */
function withMaskedKeys(map: Record<string, unknown>, mask: Mask): Record<string, unknown> {
  const counts = new Map<string, number>()
  const entries = Object.entries(map).map(([key, value]) => {
    const shown = mask.write(key, true)
    if (shown === key) return [key, value] as const
    const count = (counts.get(shown) ?? Number(Object.hasOwn(map, shown))) + 1
    counts.set(shown, count)
    return [count === 1 ? shown : `${shown} (${count})`, value] as const
  })
  return counts.size > 0 ? Object.fromEntries(entries) : map
}

/** A copy of plain data with the secrets hidden in every text and key, or the data if it has none. */
export function masked<Data>(data: Data, secrets: string[]): Data {
  if (secrets.length === 0 || data === undefined) return data
  const mask = new Mask(secrets)
  let isChanged = false
  const copy = JSON.stringify(data, (_key, value: unknown) => {
    let shown = value
    if (typeof value === 'string') shown = mask.write(value, true)
    else if (isObject(value)) shown = withMaskedKeys(value, mask)
    isChanged ||= shown !== value
    return shown
  })
  return isChanged ? JSON.parse(copy) : data
}
