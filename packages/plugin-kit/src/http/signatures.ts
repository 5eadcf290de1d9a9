import { createHmac, hash, timingSafeEqual } from 'node:crypto'

/** Compares in a time that says nothing about either. */
export const isSameSecret = (one: string, other: string) =>
  timingSafeEqual(hash('sha256', one, 'buffer'), hash('sha256', other, 'buffer'))

/** Whether `signature` is the body's HMAC-SHA256 in hex, with or without GitHub's `sha256=`. */
export function isSigned(body: Buffer, secret: string, signature = ''): boolean {
  const expected = createHmac('sha256', secret).update(body).digest('hex')
  return isSameSecret(signature.toLowerCase().replace(/^sha256=/u, ''), expected)
}
