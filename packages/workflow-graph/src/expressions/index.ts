/** The `${{ }}` expressions of workflow files, for other settings that take them. */
import { messageOf, type Json } from '@dsh-errand/plugin-kit'
import { evaluate } from './evaluate.ts'
import { COMPREHENSIONS, FUNCTIONS } from './functions.ts'
import { Meter } from './meter.ts'
import { truth } from './operators.ts'
import { usesOf } from './references.ts'
import { parseExpression } from './syntax.ts'
import { bareExpression, expressionsIn, fill } from './template.ts'

type Variables = Record<string, Json>

export { hasExpressions } from './template.ts'

/** Fills in a value's expressions, in one pass. Throws `expression-failed`. */
export function fillIn(value: Json, variables: Variables): Json {
  return fill(value, variables, new Meter())
}

/** Whether a condition holds. It may be written with or without `${{ }}`. */
export function holds(condition: string, variables: Variables): boolean {
  return evaluate(bareExpression(condition).source, variables, new Meter(), truth)
}

function problemsIn(sources: () => string[], names: string[]): string[] {
  const isFunction = (name: string) =>
    name === 'has' || FUNCTIONS.has(name) || COMPREHENSIONS.has(name)
  try {
    return sources().flatMap((source) => {
      const { references, calls } = usesOf(parseExpression(source))
      return [
        ...references
          .filter(({ variable }) => !names.includes(variable.name))
          .map(({ variable }) => `there is no "${variable.name}" here, only ${names.join(', ')}`),
        ...calls
          .filter(({ name }) => !isFunction(name))
          .map(({ name }) => `there is no function "${name}"`),
      ]
    })
  } catch (error) {
    return [`the expression is not valid: ${messageOf(error)}`]
  }
}

/** What is wrong with a value's expressions, where only the variables `names` exist. */
export function valueProblems(value: Json | undefined, names: string[]): string[] {
  return problemsIn(() => expressionsIn(value), names)
}

export function conditionProblems(condition: string, names: string[]): string[] {
  return problemsIn(() => [bareExpression(condition).source], names)
}
