import { randomUUID } from 'node:crypto'

let lastMs = 0
let counter = 0
let prefix = ''

function timePart(ms: number): string {
  const time = ms.toString(16).padStart(12, '0')
  return `${time.slice(0, 8)}-${time.slice(8)}`
}

/** A UUID of version 7. As text, the ids of one process sort in the order they were made. */
export function newId(): string {
  const now = Date.now()
  if (now > lastMs || counter === 0xfff) {
    lastMs = Math.max(now, lastMs + 1)
    counter = 0
    prefix = timePart(lastMs)
  } else {
    counter += 1
  }
  const order = counter.toString(16).padStart(3, '0')
  return `${prefix}-7${order}-${randomUUID().slice(19)}`
}

/** An id that sorts after those that were made at this time, and then by `order`. */
export function idAt(ms: number, order: number): string {
  return `${timePart(ms)}-8000-8000-${order.toString(16).padStart(12, '0')}`
}
