/** Data as people read it, in a terminal or a slash command's result. */
import type { Json } from '../values/json.ts'
import { fields } from './table.ts'

/** Text as it is, nothing for null, and anything else as JSON. */
export function valueText(value: Json | undefined): string {
  if (value === undefined || value === null) return ''
  return typeof value === 'string' ? value : JSON.stringify(value, null, 2)
}

/** A map as labelled values, so that a prompt or a command in it keeps its lines. */
export function entriesText(value: Json | undefined): string {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return valueText(value)
  const cell = (item: Json | undefined) => (typeof item === 'string' ? item : JSON.stringify(item))
  return fields(Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cell(item)])))
}

/** What a question shows beside its text. A budget's question has said it all. */
export function aboutText({ topic, detail }: { topic?: string; detail?: Json }): string {
  if (topic === 'budget') return ''
  if (typeof detail !== 'object' || detail === null || Array.isArray(detail))
    return valueText(detail)
  const { show, file, ...rest } = detail
  // An approval keeps JSON's escapes, so that nothing in a command is hidden from whoever allows it.
  if (Object.keys(rest).length > 0) return valueText(detail)
  const place = typeof file === 'string' ? `File: ${file}` : ''
  return [valueText(show).trimEnd(), place].filter((part) => part !== '').join('\n')
}
