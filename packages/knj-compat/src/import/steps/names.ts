const ID = /^[\p{L}_][\p{L}\p{M}\p{N}_-]{0,63}$/u
const RESERVED = ['end', '__proto__']

/** Gives steps, or inputs, ids that Errand accepts. A name that is one already stays. */
export class IdAllocator {
  readonly #ids = new Map<string, string>()
  readonly #taken = new Set(RESERVED)

  constructor(names: string[]) {
    const kept = names.filter((name) => ID.test(name) && !RESERVED.includes(name))
    for (const name of kept) this.#ids.set(name, name)
    for (const name of kept) this.#taken.add(name)
  }

  of(name: string): string {
    const id = this.#ids.get(name) ?? this.fresh(name)
    this.#ids.set(name, id)
    return id
  }

  /** An id like `wanted`, for something that KNJ has no name for. */
  fresh(wanted: string): string {
    const letters = wanted.replaceAll(/[^\p{L}\p{M}\p{N}_-]/gu, '_').replace(/^(?![\p{L}_])/u, '_')
    const stem = Array.from(letters).slice(0, 58).join('')
    let id = stem
    for (let count = 2; this.#taken.has(id); count += 1) id = `${stem}-${count}`
    this.#taken.add(id)
    return id
  }

  /** KNJ's names by the ids that replaced them. */
  get changed(): [string, string][] {
    return [...this.#ids].flatMap(([name, id]) => (name === id ? [] : [[id, name]]))
  }
}
