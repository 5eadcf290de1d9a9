import type { Exported } from '@dsh-errand/knj-compat'

/** What an import or an export has to say, a line for each. */
export function noteLines(label: string, notes: Exported['notes']): string[] {
  return notes.map(({ step, message }) => `  ${label}${step ? ` at ${step}` : ''}: ${message}`)
}
