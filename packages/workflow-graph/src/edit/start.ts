/** Where a run starts once the step that started it is removed. */
import type { JsonObject } from '@dsh-errand/plugin-kit'
import { readsOwnExitCode } from '../checks/exit-codes.ts'
import { holds } from '../expressions/index.ts'
import { parseExpression } from '../expressions/syntax.ts'
import { bareExpression } from '../expressions/template.ts'
import { END } from '../workflow.ts'
import { keysOf } from './data.ts'
import { type Link, linksOf } from './links.ts'

/** Whether a condition asks for the exit code 0 of the step `id`, whatever else it asks for. */
function asksForZero(condition: string, id: string): boolean {
  const { source, ast } = parseExpression(bareExpression(condition).source)
  const output = { exitCode: 0 }
  /** One answer, or none for a part that does not read the exit code. */
  function answersOf(node: typeof ast): boolean[] {
    if (node.op === '!_') return answersOf(node.args).map((answer) => !answer)
    if (node.op === '&&' || node.op === '||') {
      const sides = node.args.flatMap(answersOf)
      return sides.length < 2
        ? sides
        : [node.op === '&&' ? sides.every(Boolean) : sides.some(Boolean)]
    }
    const part = source.slice(node.start, node.end)
    if (!readsOwnExitCode(part, id)) return []
    return [holds(part, { output, steps: { [id]: { output } } })]
  }
  try {
    return answersOf(ast).includes(true)
  } catch {
    return false
  }
}

/** The links of a step that it can take when it has succeeded. */
function onSuccess(links: Link[], id: string): Link[] {
  const ways = links.filter(({ from, onError }) => from === id && !onError)
  const byExitCode = ways.filter((way) => readsOwnExitCode(way.if ?? '', id))
  const ifZero = byExitCode.filter((way) => asksForZero(way.if ?? '', id))
  return ifZero.length > 0 ? ifZero : ways.filter((way) => !byExitCode.includes(way))
}

/** Gives nothing where other steps start as well, or instead. */
export function startWithout(data: JsonObject, id: string): string[] | undefined {
  const left = keysOf(data.steps).filter((step) => step !== id && step !== data.finally)
  if (left.length === 0) return []
  const links = linksOf(data)
  if (links.some(({ from, to }) => from === undefined && to !== id)) return undefined
  const ways = onSuccess(links, id).filter(({ to }) => left.includes(to))
  // Routes exclude each other, so only one can start: the last, which takes the other cases.
  const followers = ways.filter(({ route }) => route === ways.at(-1)?.route).map(({ to }) => to)
  if (followers.length > 0) return followers
  // With `end` the checker asks for a start, where the default could run a failure's handler.
  return [left.find((step) => !links.some(({ to }) => to === step)) ?? END]
}
