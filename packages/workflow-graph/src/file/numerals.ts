import type { Json } from '@dsh-errand/plugin-kit'
import { leavesIn, type Path } from '../values.ts'
import type { Step } from '../workflow.ts'
import type { Document } from './document.ts'
import type { Problems } from './problems.ts'

/** Settings that hold JSON Schemas, whose numbers are numbers however they are spelt. */
const SCHEMAS = ['output', 'actions']

/**
 * Warns of a version such as `3.10` or a mode such as `0755` where a value of any type may stand, as
 * in `env` or a list of items. There nothing tells whether text or a number was meant.
 */
export function checkNumerals(step: Step, base: Path, document: Document, problems: Problems) {
  const check = (value: Json | undefined, at: Path) => {
    if (typeof value !== 'object') return
    for (const [leaf, path] of leavesIn(value, at)) {
      if (typeof leaf !== 'number') continue
      const written = document.numeral(path)
      if (written === undefined || written === String(leaf)) continue
      const message = `YAML reads ${written} as the number ${leaf}.`
      const suggestion = `Put quotes round it to keep it as text, or write ${leaf}.`
      problems.warning({ path }, 'lost-text', message, suggestion)
    }
  }
  const { action, forEach } = step
  check(forEach?.in, [...base, 'forEach', 'in'])
  if (typeof action?.settings !== 'object') return
  for (const [key, value] of Object.entries(action.settings ?? {})) {
    if (!SCHEMAS.includes(key)) check(value, [...base, action.kind, key])
  }
}
