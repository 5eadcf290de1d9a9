import type { ASTNode } from '@marcbachmann/cel-js'
import { COMPREHENSIONS } from './functions.ts'
import { type Expression, nameOf } from './syntax.ts'

/** A name, `offset` characters into its expression. */
export type SourceName = { name: string; offset: number }

/** A variable and the fields read from it. An index that is computed or a number is `null`. */
export type Reference = {
  variable: SourceName
  fields: (SourceName | null)[]
  comparedWith?: SourceName
}

/** A call, with the value before the dot as its first argument. */
export type FunctionCall = SourceName & { args: ASTNode[]; method: boolean }

/** `whole` is the reference that the expression consists of, if it does. */
type Uses = { references: Reference[]; calls: FunctionCall[]; whole: Reference | undefined }

function quoted(node: ASTNode): SourceName | undefined {
  if (node.op !== 'value' || typeof node.args !== 'string') return undefined
  return { name: node.args, offset: node.start }
}

/** What an expression reads and calls, leaving out the variables that it binds itself. */
export function usesOf(expression: Expression): Uses {
  const references: Reference[] = []
  const calls: FunctionCall[] = []

  /** Gives the reference that the node is, so that its parent can add a field to it. */
  function visit(node: ASTNode, bound: string[]): Reference | undefined {
    const each = (nodes: ASTNode[], names = bound) => nodes.forEach((child) => visit(child, names))
    switch (node.op) {
      case 'value':
        return undefined
      case 'id': {
        const name = nameOf(expression, node)
        if (bound.includes(name)) return undefined
        references.push({ variable: { name, offset: node.pos }, fields: [] })
        return references.at(-1)
      }
      case '.': {
        const reference = visit(node.args[0], bound)
        reference?.fields.push({ name: nameOf(expression, node), offset: node.pos })
        return reference
      }
      case '[]': {
        const [from, key] = node.args
        const reference = visit(from, bound)
        reference?.fields.push(quoted(key) ?? null)
        visit(key, bound)
        return reference
      }
      case '==':
      case '!=': {
        const [left, right] = node.args.map((side) => visit(side, bound))
        if (left) left.comparedWith = quoted(node.args[1])
        if (right) right.comparedWith = quoted(node.args[0])
        return undefined
      }
      case '.?':
        return visit(node.args[0], bound)
      case '!_':
      case '-_':
        each([node.args])
        return undefined
      case 'map':
        each(node.args.flat())
        return undefined
      case 'call':
        calls.push({ name: node.args[0], offset: node.start, args: node.args[1], method: false })
        each(node.args[1])
        return undefined
      case 'rcall': {
        const [name, receiver, args] = node.args
        calls.push({ name, offset: receiver.end, args: [receiver, ...args], method: true })
        visit(receiver, bound)
        const [variable, ...body] = args
        if (!COMPREHENSIONS.has(name) || variable?.op !== 'id') each(args)
        else each(body, [...bound, nameOf(expression, variable)])
        return undefined
      }
      default:
        each(node.args)
        return undefined
    }
  }

  return { references, calls, whole: visit(expression.ast, []) }
}
