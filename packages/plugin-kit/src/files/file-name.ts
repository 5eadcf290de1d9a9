import { extname } from 'node:path'

/** File systems allow 255 bytes. This leaves room for what `uniqueName` adds. */
const MAX_BYTES = 200
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu

/** A name from outside, reduced to one that is safe to create in a folder on any system. */
export function safeName(name: string): string {
  const base = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
  const plain = base
    .slice(0, 1000)
    .toWellFormed()
    .normalize()
    .replaceAll(/[\p{Cc}\p{Cf}<>:"|?*]/gu, '')
    .replaceAll(/^[.\s]+|[.\s]+$/gu, '')
  const extension = extname(plain).length <= 16 ? extname(plain) : ''
  const stem = plain.slice(0, plain.length - extension.length)
  const room = new Uint8Array(MAX_BYTES - Buffer.byteLength(extension))
  const short = stem.slice(0, new TextEncoder().encodeInto(stem, room).read) + extension
  return WINDOWS_DEVICE.test(short) ? `_${short}` : short || 'file'
}

/** `name`, or `2-name`, `3-name` and so on, whichever `taken` lacks in any case. It is added there. */
export function uniqueName(name: string, taken: Set<string>): string {
  let unique = name
  for (let count = 2; taken.has(unique.toLowerCase()); count += 1) unique = `${count}-${name}`
  taken.add(unique.toLowerCase())
  return unique
}
