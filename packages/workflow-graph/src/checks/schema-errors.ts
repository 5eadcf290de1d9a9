import { DURATION, DURATION_HINT } from '@dsh-errand/plugin-kit'
import type { ErrorObject } from 'ajv/dist/2020.js'
import { choose } from '../suggest.ts'
import { own, type Path } from '../values.ts'
import { TYPE_NAMES } from './variables.ts'

export function pathOf({ instancePath }: ErrorObject): Path {
  const segments = instancePath.split('/').slice(1)
  return segments.map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'))
}

/** Of the reasons why no alternative of a union fits, keeps the one that got furthest. */
export function clearest(errors: ErrorObject[]): ErrorObject[] {
  const kept: ErrorObject[] = []
  for (const error of errors) {
    const { keyword, schemaPath, instancePath } = error
    const isReason = (other: ErrorObject) =>
      other.schemaPath.startsWith(schemaPath) &&
      `${other.instancePath}/`.startsWith(`${instancePath}/`)
    const union = keyword === 'anyOf' || keyword === 'oneOf'
    const reasons = union ? kept.splice(kept.findLastIndex((other) => !isReason(other)) + 1) : []
    const [furthest] = reasons
      .filter((reason) => reason.keyword !== 'type' || reason.instancePath !== instancePath)
      .sort((a, b) => b.instancePath.length - a.instancePath.length)
    kept.push(furthest ?? error)
  }
  return kept
}

/** What is wrong with a value, to follow its name, and what to do about it. */
export function explain(error: ErrorObject): { fault: string; suggestion: string } {
  const { keyword, params, message, data, parentSchema } = error
  const keys = Object.keys(parentSchema?.properties ?? {})
  const about = keys.length > 0 ? `Its keys are: ${keys.join(', ')}.` : parentSchema?.description
  const suggestion = `Correct it. ${about ?? ''}`.trim()
  if (keyword === 'enum') {
    const values = params.allowedValues.map(String)
    return { fault: 'is not an allowed value', suggestion: choose(String(data), values, 'values') }
  }
  if (parentSchema?.pattern === DURATION.source) {
    return { fault: `must be ${DURATION_HINT}`, suggestion }
  }
  if (keyword === 'type') {
    const types = [params.type].flat().map((type: string) => own(TYPE_NAMES, type) ?? type)
    const fault = `must be ${types.join(' or ')}`
    if (typeof data === 'object') return { fault, suggestion }
    if (params.type === 'string') return { fault, suggestion: 'Put quotes round it.' }
    return { fault, suggestion: keys[0] ? `Write { ${keys[0]}: … }. ${about}` : suggestion }
  }
  const vague = ['anyOf', 'oneOf', 'pattern'].includes(keyword)
  return { fault: vague ? 'does not have the right form' : String(message), suggestion }
}
