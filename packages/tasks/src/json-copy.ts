/** Deeper data is left to `JSON`, which also finds cycles. */
const COPIED_DEPTH = 32

const isSimple = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object &&
  Object.getPrototypeOf(value) === Object.prototype &&
  !Object.hasOwn(value, '__proto__') &&
  !Object.hasOwn(value, 'toJSON')

function copy(value: unknown, depth: number): unknown {
  if (typeof value === 'string' || typeof value === 'boolean') return value
  if (value === null || value === undefined) return value
  // Adding 0 makes 0 of -0.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null
  if (depth > 0 && Array.isArray(value))
    return [...value].map((item) => copy(item, depth - 1) ?? null)
  if (depth === 0 || !isSimple(value)) return JSON.parse(JSON.stringify({ value })).value
  const result: Record<string, unknown> = {}
  for (const key of Object.keys(value)) {
    const item = copy(value[key], depth - 1)
    if (item !== undefined) result[key] = item
  }
  return result
}

/**
 * A copy as the store will give it back. Throws for what JSON cannot hold, such as a cycle. Unlike a
 * trip through `JSON` it shares texts, so a long output is not held twice.
 */
export const jsonCopy = <T>(value: T) => copy(value, COPIED_DEPTH) as T
