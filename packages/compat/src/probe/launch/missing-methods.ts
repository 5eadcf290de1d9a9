/**
 * Reads a plugin's code for calls of methods that a running service lacks, which finds some breaks
 * in code that the check never runs. Where it is in doubt, it says nothing.
 */
import { parse, type AnyNode } from 'acorn'
import { full, fullAncestor } from 'acorn-walk'
import type { MissingMethod } from '../protocol.ts'

const CONTEXT = /(?:ctx|context|host|root)$/iu
/** A value with one of these may be a list or a promise that only shares the service's name. */
const BUILT_IN = [Array, Map, Set, String, Promise].map(({ prototype }): object => prototype)
const INSIDE_A_TEST = ['ChainExpression', 'MemberExpression', 'UnaryExpression', 'BinaryExpression']

const unchained = (node: AnyNode) => (node.type === 'ChainExpression' ? node.expression : node)

/** The last name in `a`, `a.b` or `this.#c`. */
function nameOf(node: AnyNode): string {
  if (node.type === 'MemberExpression' && !node.computed) return nameOf(node.property)
  return node.type === 'Identifier' || node.type === 'PrivateIdentifier' ? node.name : ''
}

/** The service of `ctx.name` or `ctx.get('name')`. */
function serviceIn(expression: AnyNode): string | undefined {
  const node = unchained(expression)
  if (node.type === 'MemberExpression') {
    return /ctx$/iu.test(nameOf(node.object)) ? nameOf(node) : undefined
  }
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  const [name] = node.arguments
  const isGet = nameOf(node.callee) === 'get' && CONTEXT.test(nameOf(node.callee.object))
  return isGet && name?.type === 'Literal' ? String(name.value) : undefined
}

/** The expressions that stand for a service: itself, and each use of a constant that holds it. */
function serviceNodes(program: AnyNode, isService: (name: string) => boolean) {
  const found = new Map<AnyNode, string>()
  fullAncestor(program, (node, _state, path) => {
    const service = serviceIn(node)
    if (service === undefined || !isService(service)) return
    found.set(node, service)
    const [scope, declaration, declarator] = path.slice(-4)
    if (!scope || declaration?.type !== 'VariableDeclaration' || declaration.kind !== 'const')
      return
    if (declarator?.type !== 'VariableDeclarator' || declarator.id.type !== 'Identifier') return
    const { name } = declarator.id
    const uses: AnyNode[] = []
    let bindings = 0
    full(scope, (inner, _, type) => {
      if (inner.type !== 'Identifier' || inner.name !== name) return
      if (type === 'VariablePattern') bindings++
      else uses.push(inner)
    })
    if (bindings === 1) for (const use of uses) found.set(use, service)
  })
  return found
}

/** Whether the last node of `path` is read in order to decide something. */
function isTested(path: AnyNode[]): boolean {
  const at = path.findLastIndex(({ type }) => !INSIDE_A_TEST.includes(type))
  const [outer, inner] = path.slice(at)
  if (outer?.type === 'IfStatement' || outer?.type === 'ConditionalExpression') {
    return outer.test === inner
  }
  const compares = path.slice(at).some(({ type }) => /^(?:Unary|Binary)/u.test(type))
  return compares || outer?.type === 'LogicalExpression'
}

const isCaught = (path: AnyNode[]) =>
  path.some(
    (node, at) => node.type === 'TryStatement' && node.handler && node.block === path[at + 1],
  )

function parseOrSkip(text: string): AnyNode | undefined {
  try {
    return parse(text, { ecmaVersion: 'latest', sourceType: 'module', locations: true })
  } catch {
    return undefined
  }
}

/** The calls on services in one file, and the services whose features it tests. */
function usesIn(file: string, text: string, isService: (name: string) => boolean) {
  const calls: MissingMethod[] = []
  const tested: string[] = []
  const named = [...text.matchAll(/ctx\??\.(?=(\w+))|get\(\s*["'](\w+)["']/giu)]
  const program = named.some(([, a, b]) => isService(a ?? b ?? '')) ? parseOrSkip(text) : undefined
  if (!program) return { calls, tested }
  const services = serviceNodes(program, isService)
  fullAncestor(program, (node, _state, path) => {
    if (node.type === 'BinaryExpression' && node.operator === 'in') {
      tested.push(services.get(node.right) ?? '')
    }
    const service = node.type === 'MemberExpression' ? services.get(node.object) : undefined
    if (service === undefined) return
    const parent = path.at(-2)
    if (parent?.type !== 'CallExpression' || parent.callee !== node) {
      if (isTested(path)) tested.push(service)
    } else if (parent.optional) tested.push(service)
    else if (!isCaught(path)) {
      calls.push({ service, method: nameOf(node), place: `${file}:${node.loc?.start.line}` })
    }
  })
  return { calls, tested }
}

/**
 * A plugin that tests any feature of a service, or names the method without calling it, is taken to
 * know which calls it may make.
 */
export function findMissingMethods(
  sources: Map<string, string>,
  services: Map<string, unknown>,
): MissingMethod[] {
  const isService = (name: string) => services.get(name) !== undefined
  const uses = [...sources].map(([file, text]) => usesIn(file, text, isService))
  const tested = new Set(uses.flatMap((use) => use.tested))
  const isNamed = (method: string) => {
    const pattern = new RegExp(`[.'"]${method.replaceAll('$', '\\$')}\\b(?!\\s*\\()`, 'u')
    return [...sources.values()].some((text) => pattern.test(text))
  }
  return uses
    .flatMap(({ calls }) => calls)
    .filter(({ service, method }) => method !== '' && !tested.has(service))
    .filter(({ method }) => !BUILT_IN.some((prototype) => method in prototype))
    .filter(({ service, method }) => Object(services.get(service))[method] === undefined)
    .filter(({ method }) => !isNamed(method))
    .toSorted((a, b) => (a.place < b.place ? -1 : 1))
}
