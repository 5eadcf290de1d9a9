/** Writes Errand's expressions and templates. */
export type Scalar = string | number | boolean | null

/** A text's plain parts and its expressions. */
export type TemplatePart = string | { cel: string }

const OPEN = '${{'

export function literal(value: Scalar): string {
  if (typeof value !== 'string') return String(value)
  const escaped = JSON.stringify(value).slice(1, -1)
  return `'${escaped.replaceAll(/\\.|'/gu, (found) => ({ '\\"': '"', "'": "\\'" })[found] ?? found)}'`
}

export const interpolation = (cel: string) => `${OPEN} ${cel} }}`

/** A text that Errand leaves as it is. */
export const plain = (text: string) => text.replaceAll(OPEN, () => interpolation(literal(OPEN)))

export function template(parts: TemplatePart[]): string {
  return parts
    .map((part) => (typeof part === 'string' ? plain(part) : interpolation(part.cel)))
    .join('')
}

export function select(from: string, key: string): string {
  if (/^(?:0|[1-9]\d{0,8})$/u.test(key)) return `${from}[${key}]`
  return /^[\p{L}_][\p{L}\p{N}_]*$/u.test(key) ? `${from}.${key}` : `${from}[${literal(key)}]`
}
