/** A word for a POSIX shell, which expands nothing in it. */
export function quoted(word: string): string {
  return /^[\w/.:@-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`
}
