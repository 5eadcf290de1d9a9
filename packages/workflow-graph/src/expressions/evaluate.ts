import { codeOf, ErrandError, head, isObject, messageOf } from '@dsh-errand/plugin-kit'
import { type ASTNode, EvaluationError } from '@marcbachmann/cel-js'
import { kindOf, own } from '../values.ts'
import { COMPREHENSIONS, FUNCTIONS, toText } from './functions.ts'
import type { Meter } from './meter.ts'
import { operate, select, truth } from './operators.ts'
import { hasShortened, inFull, inShort, Shortened } from './shortened.ts'
import { type Expression, nameOf, parseExpression } from './syntax.ts'

/** The variables that an expression can read. */
export type Scope = Record<string, unknown>

/** These only put text together, so what they make of a shortened text is one too. */
const ASSEMBLING = new Set(['join', 'string', 'toJson', 'trim'])

function assemble(values: unknown[], make: (values: unknown[], shown?: true) => unknown): unknown {
  if (!hasShortened(values)) return make(values)
  const short = make(values.map(inShort), true)
  if (typeof short !== 'string') return make(values.map(inFull))
  return new Shortened(short, () => String(make(values.map(inFull))))
}

/** Walks CEL's tree here, and not in its library, to meter every operation and to carry null. */
function walk(expression: Expression, outermost: Scope, meter: Meter): unknown {
  function comprehend(name: string, over: unknown, args: ASTNode[], scope: Scope): unknown {
    const [variable, first, second] = args
    if (variable?.op !== 'id' || !first) throw new Error(`write ${name}(x, an expression of x)`)
    const items = over === null ? [] : isObject(over) ? Object.keys(over) : over
    if (!Array.isArray(items)) throw new Error(`${name}() needs a list, not ${kindOf(items)}`)
    if (isObject(over)) meter.spend(items.length)
    const bound = nameOf(expression, variable)
    const inner = { ...scope, [bound]: null }
    const give = (node: ASTNode) => (item: unknown) =>
      value(node, Object.assign(inner, { [bound]: item }))
    const holds = (item: unknown) => truth(give(first)(item))
    if (name === 'all') return items.every(holds)
    if (name === 'exists') return items.some(holds)
    if (name === 'exists_one') return items.filter(holds).length === 1
    if (name === 'filter') return items.filter(holds)
    return second ? items.filter(holds).map(give(second)) : items.map(give(first))
  }

  function call(name: string, args: ASTNode[], scope: Scope): unknown {
    const values = args.map((node) => value(node, scope))
    if (name === 'has') return values[0] !== null
    const builtin = FUNCTIONS.get(name)
    if (!builtin) throw new Error(`there is no function ${name}()`)
    meter.spend(10)
    if (ASSEMBLING.has(name))
      return assemble(values, (given, shown) => builtin.call(given, meter, shown))
    return builtin.call(name === 'coalesce' ? values : values.map(inFull), meter)
  }

  function value(node: ASTNode, scope: Scope): unknown {
    meter.spend(1)
    switch (node.op) {
      case 'value':
        if (isObject(node.args)) throw new Error('there are no bytes and no unsigned integers')
        return node.args
      case 'id':
        return own(scope, nameOf(expression, node)) ?? null
      case '.':
        return select(inFull(value(node.args[0], scope)), nameOf(expression, node))
      case '[]':
        return select(inFull(value(node.args[0], scope)), inFull(value(node.args[1], scope)))
      case '.?':
      case '[?]':
        throw new Error('optional fields are not needed: a missing field is null')
      case 'list':
        return node.args.map((item) => value(item, scope))
      case 'map':
        return Object.fromEntries(
          node.args.map(([key, item]) => [toText(value(key, scope), meter), value(item, scope)]),
        )
      case '!_':
        return !truth(value(node.args, scope))
      case '-_':
        return operate('*', -1n, value(node.args, scope), meter)
      case '&&':
        return node.args.every((side) => truth(value(side, scope)))
      case '||':
        return node.args.some((side) => truth(value(side, scope)))
      case '?:':
        return value(node.args[truth(value(node.args[0], scope)) ? 1 : 2], scope)
      case 'call':
        return call(node.args[0], node.args[1], scope)
      case 'rcall': {
        const [name, receiver, args] = node.args
        if (!COMPREHENSIONS.has(name)) return call(name, [receiver, ...args], scope)
        return comprehend(name, inFull(value(receiver, scope)), args, scope)
      }
      case '+': {
        const sides = node.args.map((side) => value(side, scope))
        const add = ([a, b]: unknown[]) => operate('+', a, b, meter)
        return sides.some((side) => side instanceof Shortened) ? assemble(sides, add) : add(sides)
      }
      default:
        return operate(node.op, value(node.args[0], scope), value(node.args[1], scope), meter)
    }
  }

  return value(expression.ast, outermost)
}

/** An expression's value, after `finish`. Any failure is an `ErrandError` that quotes it. */
export function evaluate<Value>(
  source: string,
  scope: Scope,
  meter: Meter,
  finish: (value: unknown, meter: Meter) => Value,
): Value {
  try {
    return finish(walk(parseExpression(source), scope, meter), meter)
  } catch (error) {
    const cause = error instanceof EvaluationError ? error.summary : messageOf(error)
    throw new ErrandError(
      codeOf(error) === 'expression-too-costly' ? 'expression-too-costly' : 'expression-failed',
      `The expression "${head(source.trim(), 200)}" failed: ${head(cause, 300).toWellFormed()}.`,
    )
  }
}
