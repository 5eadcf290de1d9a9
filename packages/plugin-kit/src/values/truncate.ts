/** Cutting text to a `length`, as JavaScript counts it, but never through a character. */

const isInsidePair = (text: string, index: number) => (text.codePointAt(index - 1) ?? 0) > 0xffff

/** The start of a text. */
export function head(text: string, length: number): string {
  return text.slice(0, isInsidePair(text, length) ? length - 1 : length)
}

/** The end of a text. */
export function tail(text: string, length: number): string {
  const start = Math.max(text.length - length, 0)
  return text.slice(isInsidePair(text, start) ? start + 1 : start)
}
