/** Keeps a value for this tab, across reloads. Where storage is full or refused, it is not kept. */
export function writeSessionStorage(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(`errand ${name}`, JSON.stringify(value))
  } catch {
    // The page works without it.
  }
}

export function readSessionStorage<Value>(name: string, fallback: Value): Value {
  try {
    return JSON.parse(sessionStorage.getItem(`errand ${name}`) ?? 'null') ?? fallback
  } catch {
    return fallback
  }
}
