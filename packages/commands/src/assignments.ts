import { ErrandError } from '@dsh-errand/plugin-kit'
import { oneLine } from '@dsh-errand/plugin-kit/text'

/** Reads the values of a repeated `--input name=value` flag. A name given again makes a list. */
export function parseAssignments(assignments: string[]): Record<string, string | string[]> {
  const values = new Map<string, string | string[]>()
  for (const assignment of assignments) {
    const [, name, value = ''] = /^\s*([^=\s][^=]*?)\s*=(.*)$/su.exec(assignment) ?? []
    if (name === undefined) {
      throw new ErrandError('invalid-usage', `"${oneLine(assignment, 40)}" is not name=value.`)
    }
    const earlier = values.get(name)
    values.set(name, earlier === undefined ? value : [earlier, value].flat())
  }
  return Object.fromEntries(values)
}
