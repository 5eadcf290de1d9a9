import { stripVTControlCharacters } from 'node:util'

/** Control characters but for tab and line feed, and the marks that reorder text on a line. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069]/gu

/**
 * Text that can only be read, never drive a terminal. No control character is left, so that holds
 * for a stream too, wherever its pieces were cut.
 */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r(?!\n|$)/gu, '\n')
    .replace(UNPRINTABLE, '')
}

/** Printable text on one line of at most `limit` characters. */
export function oneLine(text: string, limit = 80): string {
  const line = printable(text).replace(/\s+/gu, ' ').trim()
  const characters = Array.from(line.slice(0, 2 * limit + 1))
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : line
}
