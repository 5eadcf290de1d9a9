/** Rewrites what names a step or an input. */
import type { Json, JsonObject } from '@dsh-errand/plugin-kit'
import { usesOf } from '../expressions/references.ts'
import { parseExpression, unlessFaulty } from '../expressions/syntax.ts'
import { bareExpression, type Hole, splitTemplate } from '../expressions/template.ts'
import { type Path, textsIn } from '../values.ts'
import { keysOf, refusal, setAt, valueAt } from './data.ts'
import { exitsOf, pathOf } from './links.ts'

/** Whether the text at a path is an expression without `${{ }}`, as a route's `if` is. */
export function isBare([top, , key, ...rest]: Path): boolean {
  if (top !== 'steps') return false
  return key === 'forEach' ? rest.join() === 'in' : key === 'routes' && rest[1] === 'if'
}

function holesIn(text: string, path: Path): Hole[] {
  if (isBare(path)) return [bareExpression(text)]
  return splitTemplate(text).filter((part) => typeof part !== 'string')
}

function offsetsOf({ source, offset }: Hole, variable: string, name: string): number[] {
  return usesOf(parseExpression(source)).references.flatMap((use) => {
    const [field] = use.fields
    if (use.variable.name !== variable || field?.name !== name) return []
    // In `steps['a']` the field begins at its quote.
    const at = source.indexOf(name, field.offset)
    return at < 0 ? [] : [offset + at]
  })
}

/** Makes every expression that reads `steps.<from>` or `inputs.<from>` read `to`. */
export function renameInExpressions(data: JsonObject, variable: string, from: string, to: string) {
  const texts = ['steps', 'output', 'checkout'].flatMap((key) => [...textsIn(data[key], [key])])
  for (const [text, path] of texts.filter(([candidate]) => candidate.includes(from))) {
    const renamed = unlessFaulty(() => holesIn(text, path))
      .flatMap((hole) => unlessFaulty(() => offsetsOf(hole, variable, from)))
      .sort((a, b) => b - a)
      .reduce((result, at) => result.slice(0, at) + to + result.slice(at + from.length), text)
    setAt(data, path, renamed)
  }
}

/** The paths of the keys that name this step without leading to it. */
export function mentionsOf(data: JsonObject, id: string): Path[] {
  const conversations = id === 'continue' ? [] : keysOf(data.steps)
  const paths = [['finally'], ...conversations.map((step) => ['steps', step, 'conversation'])]
  return paths.filter((path) => valueAt(data, path) === id)
}

export function renameInKeys(data: JsonObject, from: string, to: string): void {
  const rename = (name: Json) => (name === from ? to : name)
  for (const path of [...exitsOf(data).map(pathOf), ...mentionsOf(data, from)]) {
    const value = valueAt(data, path)
    // There the word means the step's own conversation.
    if (to === 'continue' && path.at(-1) === 'conversation')
      throw refusal(`"${to}" is taken. Choose another.`)
    if (value !== undefined)
      setAt(data, path, Array.isArray(value) ? value.map(rename) : rename(value))
  }
}
