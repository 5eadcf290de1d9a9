/** What a person means by an arrow on the canvas, as edits. */
import { isObject, type JsonObject } from '@dsh-errand/plugin-kit'
import { readsOwnExitCode } from '../checks/exit-codes.ts'
import { spread } from '../graph.ts'
import { END } from '../workflow.ts'
import { applyToData } from './apply.ts'
import { valueAt } from './data.ts'
import type { Edit } from './edits.ts'
import { type Link, linksOf } from './links.ts'
import type { Outline } from './outline.ts'

/** The edits, and the link that they make. */
type LinkEdits = { edits: Edit[]; link: Omit<Link, 'route'> }

function dataAfter(data: JsonObject, edit: Edit): JsonObject {
  const copy: JsonObject = JSON.parse(JSON.stringify(data))
  applyToData(copy, edit)
  return copy
}

const waysFrom = (data: JsonObject, id: string) =>
  linksOf(data).filter(({ from, onError }) => from === id && !onError)

/** Routes that choose by a command's exit code need the command to be allowed to fail. */
function allowingFailure(data: JsonObject, id: string): Edit[] {
  const path = ['steps', id, 'shell', 'allowFailure']
  const ways = waysFrom(data, id)
  const chooses =
    new Set(ways.map(({ route }) => route)).size > 1 &&
    ways.some((way) => readsOwnExitCode(way.if ?? '', id))
  const isSettled = valueAt(data, path) ?? valueAt(data, ['steps', id, 'onError']) ?? undefined
  const isCommand = isObject(valueAt(data, path.slice(0, -1)))
  return chooses && isCommand && isSettled === undefined ? [{ op: 'set', path, value: true }] : []
}

/** Whether a run at `from` is sure to come to `to`, with no condition on the way. */
function alwaysLeads({ links }: Outline, from: string, to: string): boolean {
  const certain = links.filter(({ route, onError }) => route === undefined && !onError)
  const next = (id: string) => certain.filter((link) => link.from === id).map((link) => link.to)
  return spread([from], next).has(to)
}

/**
 * A plain arrow back from a step that can fail would loop for ever, so it is the way that a failure
 * takes. A person's answer is no failure: that arrow waits for its condition.
 */
export function drawArrow(view: Outline, from: string | undefined, to: string): LinkEdits {
  const step = view.workflow.steps.find(({ id }) => id === from)
  const canFail = step?.action !== undefined && step.action.kind !== 'human'
  const onError =
    (canFail &&
      step.routes.every((route) => route.if === undefined) &&
      alwaysLeads(view, to, step.id)) ||
    undefined
  const edit: Edit = { op: 'connect', from, to, onError }
  const more = step ? allowingFailure(dataAfter(view.data, edit), step.id) : []
  return { edits: [edit, ...more], link: { from, to, onError } }
}

/** Gives one arrow a condition, or none. A loop whose only way on had none now ends in other cases. */
export function setArrowCondition(
  view: Outline,
  link: Link & { from: string },
  condition: string | undefined,
): LinkEdits {
  const { from, to, route, onError } = link
  const edits: Edit[] = [{ op: 'set_condition', from, to, route, onError, if: condition }]
  let data = edits.reduce(dataAfter, view.data)
  const loops = view.links.some((it) => it.from === from && it.to === to && it.loops)
  if (
    loops &&
    link.if === undefined &&
    condition !== undefined &&
    waysFrom(data, from).length === 1
  ) {
    const otherwise: Edit = { op: 'connect', from, to: END }
    edits.push(otherwise)
    data = dataAfter(data, otherwise)
  }
  return { edits: [...edits, ...allowingFailure(data, from)], link: { from, to, if: condition } }
}
