/** Hides what looks like a secret in text that leaves an agent's session. */
import type { Json } from '@dsh-errand/plugin-kit'
import { masked } from '@dsh-errand/secrets'

const MASK = '***'
const MAX_TEXT = 500
const MAX_ITEMS = 30
const MAX_DEPTH = 5
/** Past what is shown by more than any secret is long, so that a cut cannot hide one from a pattern. */
const SCANNED = 8192

const NAME = '(?:token|secret|passw(?:or)?d|passphrase|credentials?|authorization|cookie|key)'
const SECRET_NAME = new RegExp(`${NAME}s?(?![a-z])`, 'iu')
/** A mask never covers what a shell would run, or it could hide that from whoever approves a call. */
const INERT = '"\'&;|$`<>()\\n'
const VALUE = `(?:"[^${INERT}]+"?|'[^${INERT}]+'?|[^${INERT}\\s,]+)`

/** What the first group matches is kept. */
const PATTERNS = [
  /(PRIVATE KEY-----)(?:\s*[A-Za-z\d+/]{16,}=*)+/gu,
  /(\b(?:Bearer|Basic) +)[\w.~+/=-]{6,}/giu,
  new RegExp(`(://[^\\s/:@]*:)[^${INERT}\\s/@]+(?=@)`, 'gu'),
  new RegExp(`(\\s(?:-u|--user)[ =]["']?[^\\s:]+:)${VALUE}`, 'gu'),
  new RegExp(`(${NAME}(?:[_-]\\w{1,20})?["']? ?[=:] ?)${VALUE}`, 'giu'),
  new RegExp(`(--[\\w-]{0,30}${NAME} +)${VALUE}`, 'giu'),
  /()\b(?:sk|pk|rk|gh[opsur]|github_pat|glpat|xox[a-z]|npm|hf)[-_][\w-]{8,}/gu,
  /()\b(?:AKIA|ASIA|AIza)[\w-]{12,}/gu,
  /()\beyJ[\w-]{8,}\.[\w.-]+/gu,
]

function secretsOfEnvironment(): string[] {
  return Object.entries(process.env).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) && value.length >= 8 ? [value] : [],
  )
}

/** The opening of a text, masked. `known` are the values of credentials. */
export function maskText(text: string, known: string[] = [], length = MAX_TEXT): string {
  let shown = masked(text.slice(0, length + SCANNED), [...known, ...secretsOfEnvironment()])
  for (const pattern of PATTERNS) shown = shown.replace(pattern, `$1${MASK}`)
  const whole = shown.length <= length && text.length <= length + SCANNED
  return whole ? shown : `${shown.slice(0, length).toWellFormed()}…`
}

function maskValue(value: unknown, known: string[], length: number, depth: number): Json {
  if (typeof value === 'string') return maskText(value, known, length)
  if (typeof value === 'number' || typeof value === 'boolean') return value
  if (typeof value !== 'object' || value === null) return null
  if (depth === MAX_DEPTH) return '…'
  const inner = (item: unknown) => maskValue(item, known, length, depth + 1)
  if (Array.isArray(value)) return value.slice(0, MAX_ITEMS).map(inner)
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, MAX_ITEMS)
      .map(([key, item]) => [maskText(key, known), SECRET_NAME.test(key) ? MASK : inner(item)]),
  )
}

/** A tool call's arguments, as the model wrote them, masked and with each text cut to `length`. */
export function maskArguments(written: string, known: string[] = [], length = MAX_TEXT): Json {
  try {
    return maskValue(JSON.parse(written), known, length, 0)
  } catch {
    return maskText(written, known, length)
  }
}
