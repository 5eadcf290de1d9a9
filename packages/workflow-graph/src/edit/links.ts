/** The connections between steps, which a file spells as `start`, `next`, `routes` and `onError`. */
import type { Json, JsonObject } from '@dsh-errand/plugin-kit'
import type { Path } from '../values.ts'
import { END } from '../workflow.ts'
import { keysOf, listOf, refusal, removeAt, renameKey, requireKey, setAt, valueAt } from './data.ts'
import type { EditOf } from './edits.ts'

/** One connection. With no `from`, it leaves the start. */
export type Link = { from?: string; to: string; route?: number; onError?: boolean; if?: string }

type LinkSource = Omit<Link, 'to'>

const namesIn = (value: Json | undefined) =>
  [value]
    .flat()
    .flatMap((name) => (typeof name === 'string' || typeof name === 'number' ? String(name) : []))
const routesOf = (data: JsonObject, id: string) => listOf(valueAt(data, ['steps', id, 'routes']))
const firstStep = (data: JsonObject) =>
  keysOf(data.steps)
    .filter((id) => id !== data.finally)
    .slice(0, 1)

function conditionOf(route: Json | undefined): string | undefined {
  const condition = valueAt(route, ['if']) ?? undefined
  return typeof condition === 'string' ? condition : JSON.stringify(condition)
}

export function pathOf({ from, route, onError }: LinkSource): Path {
  if (from === undefined) return ['start']
  if (onError) return ['steps', from, 'onError']
  return route === undefined ? ['steps', from, 'next'] : ['steps', from, 'routes', route, 'to']
}

function targetsOf(data: JsonObject, exit: LinkSource): string[] {
  const written = namesIn(valueAt(data, pathOf(exit)))
  return exit.from === undefined && written.length === 0 ? firstStep(data) : written
}

export function exitsOf(data: JsonObject): LinkSource[] {
  const ofSteps = keysOf(data.steps).flatMap((from) => [
    { from },
    ...routesOf(data, from).map((route, index) => ({ from, route: index, if: conditionOf(route) })),
    { from, onError: true },
  ])
  return [{}, ...ofSteps]
}

export function linksOf(data: JsonObject): Link[] {
  return exitsOf(data).flatMap((exit) =>
    [...new Set(targetsOf(data, exit))].map((to) => ({ ...exit, to })),
  )
}

/** A route that is left with no target goes, and a lone route with no condition becomes `next`. */
function dropRoute(data: JsonObject, from: string, route: number): void {
  removeAt(data, ['steps', from, 'routes', route])
  const [only, second] = routesOf(data, from)
  if (second !== undefined || conditionOf(only) !== undefined) return
  const to = valueAt(only, ['to'])
  if (to === undefined) return removeAt(data, ['steps', from, 'routes'])
  renameKey(valueAt(data, ['steps', from]), 'routes', 'next')
  setAt(data, ['steps', from, 'next'], to)
}

export function setTargets(data: JsonObject, exit: LinkSource, names: string[]): void {
  const steps = [...new Set(names)].filter((name) => name !== END)
  const targets = steps.length === 0 ? names.slice(0, 1) : steps
  const [first, second] = targets
  const isImplied = exit.from === undefined && !second && first === firstStep(data)[0]
  if (first !== undefined && !isImplied) setAt(data, pathOf(exit), second ? targets : first)
  else if (exit.from === undefined || exit.route === undefined || exit.onError)
    removeAt(data, pathOf(exit))
  else dropRoute(data, exit.from, exit.route)
}

function requireEnds(data: JsonObject, { from, route }: LinkSource, to: string): void {
  if (from !== undefined) requireKey(data, 'steps', from)
  if (to !== END || from === undefined) requireKey(data, 'steps', to)
  if (route !== undefined && route >= routesOf(data, from ?? '').length) {
    throw refusal(`"${from ?? 'start'}" has no route ${route}.`)
  }
}

/** The index of the route with this condition, which is made if the step has none. */
function routeFor(data: JsonObject, from: string, condition: string | undefined): number {
  const next = valueAt(data, ['steps', from, 'next']) ?? undefined
  const routes = [...routesOf(data, from), ...(next === undefined ? [] : [{ to: next }])]
  const conditions = routes.map(conditionOf)
  const known = conditions.indexOf(condition)
  const fallback = conditions.includes(undefined) ? conditions.indexOf(undefined) : routes.length
  if (known < 0) routes.splice(fallback, 0, condition === undefined ? {} : { if: condition })
  renameKey(valueAt(data, ['steps', from]), 'next', 'routes')
  setAt(data, ['steps', from, 'routes'], routes)
  return known < 0 ? fallback : known
}

export function connect(data: JsonObject, { to, ...exit }: EditOf<'connect'>): void {
  requireEnds(data, exit, to)
  const { from, route, onError, if: condition } = exit
  if (condition !== undefined && (from === undefined || onError || route !== undefined)) {
    throw refusal('"if" makes a new route from a step, so it goes with "from" and "to" alone.')
  }
  if (from !== undefined && !onError && route === undefined) {
    const isRouted = condition !== undefined || routesOf(data, from).length > 0
    if (isRouted) exit.route = routeFor(data, from, condition)
  }
  const targets = targetsOf(data, exit)
  if (to === END && targets.some((name) => name !== END)) {
    throw refusal(`That exit of "${from}" leads to ${targets.join(', ')} already. Reroute it.`)
  }
  setTargets(data, exit, [...targets, to])
}

/** With no `route`, it is the first of the step's exits that leads there. */
function findLink(data: JsonObject, wanted: Link): Link {
  const found = linksOf(data).find(
    ({ from, to, route, onError }) =>
      from === wanted.from &&
      to === wanted.to &&
      !onError === !wanted.onError &&
      route === (wanted.route ?? route),
  )
  if (found) return found
  throw refusal(`There is no such connection from "${wanted.from ?? 'start'}" to "${wanted.to}".`)
}

export function disconnect(data: JsonObject, wanted: EditOf<'disconnect'>): void {
  const link = findLink(data, wanted)
  const rest = targetsOf(data, link).filter((name) => name !== link.to)
  if (link.from === undefined && rest.length === 0)
    throw refusal('A run needs a step to start with. Reroute the start.')
  setTargets(data, link, rest)
}

export function reroute(data: JsonObject, { instead, ...wanted }: EditOf<'reroute'>): void {
  const link = findLink(data, wanted)
  requireEnds(data, link, instead)
  setTargets(
    data,
    link,
    targetsOf(data, link).map((name) => (name === link.to ? instead : name)),
  )
}

/** The connections that shared an exit with it keep the condition that they had. */
export function setCondition(
  data: JsonObject,
  { if: condition, ...wanted }: EditOf<'set_condition'>,
): void {
  const link = findLink(data, wanted)
  const { from, to } = wanted
  if (!link.onError && link.if === condition) return
  if (link.onError || condition === undefined) {
    disconnect(data, link)
    // Where other cases lead to a step, no connection is left for the end.
    const isLast = !linksOf(data).some(
      (it) => it.from === from && !it.onError && it.if === undefined,
    )
    if (to !== END || condition !== undefined || isLast) connect(data, { from, to, if: condition })
    return
  }
  const route = link.route ?? routeFor(data, from, undefined)
  const others = targetsOf(data, { from, route }).filter((name) => name !== to)
  if (others.length === 0) return setAt(data, ['steps', from, 'routes', route, 'if'], condition)
  setTargets(data, { from, route }, others)
  routesOf(data, from).splice(route, 0, { if: condition, to })
}

/** Takes away the links to a step. A route that led only there ends, and keeps its condition. */
export function unlink(data: JsonObject, id: string): void {
  for (const link of linksOf(data).filter(({ to }) => to === id)) {
    const rest = targetsOf(data, link).filter((name) => name !== id)
    setTargets(data, link, rest.length === 0 && link.route !== undefined ? [END] : rest)
  }
}
