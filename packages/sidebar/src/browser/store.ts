import { useSyncExternalStore } from 'react'

/** A value that lives outside React, since DSH remounts the panel as it pleases. */
export class ObservableStore<Value> {
  #value: Value
  readonly #listeners = new Set<(value: Value) => void>()

  constructor(value: Value) {
    this.#value = value
  }

  readonly get = (): Value => this.#value

  readonly set = (value: Value): void => {
    if (Object.is(value, this.#value)) return
    this.#value = value
    for (const listener of this.#listeners) listener(value)
  }

  readonly subscribe = (listener: (value: Value) => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }
}

export function useStore<Value>(store: ObservableStore<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get)
}
