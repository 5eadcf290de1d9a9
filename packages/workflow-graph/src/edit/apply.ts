import type { JsonObject } from '@dsh-errand/plugin-kit'
import { isId } from '../file/fields.ts'
import { entriesOf, keysOf, refusal, removeAt, renameKey, requireKey, setAt } from './data.ts'
import type { Edit, EditOf } from './edits.ts'
import { connect, disconnect, reroute, setCondition, setTargets, unlink } from './links.ts'
import { mentionsOf, renameInExpressions, renameInKeys } from './references.ts'
import { startWithout } from './start.ts'
import { updateAnchors } from './text/aliases.ts'
import { withEndingsOf } from './text/line-endings.ts'
import { readFile } from './text/read.ts'
import { rewrite } from './text/rewrite.ts'

/** The key that holds each step's `[x, y]`, once someone has arranged them by hand. */
export const LAYOUT = 'x-layout'

function requireFree(data: JsonObject, within: 'steps' | 'inputs', id: string): void {
  if (!isId(id)) {
    throw refusal(
      `"${id}" cannot be an id. Use letters, digits, "-" and "_", beginning with a letter, and not "end".`,
    )
  }
  if (keysOf(data[within]).includes(id)) throw refusal(`"${id}" is taken. Choose another.`)
}

function addStep(data: JsonObject, { id, step = {}, after }: EditOf<'add_step'>): void {
  requireFree(data, 'steps', id)
  if (after !== undefined) requireKey(data, 'steps', after)
  const steps = entriesOf(data.steps)
  const place = after === undefined ? steps.length : keysOf(data.steps).indexOf(after) + 1
  setAt(data, ['steps'], Object.fromEntries(steps.toSpliced(place, 0, [id, step])))
}

function removeStep(data: JsonObject, { id }: EditOf<'remove_step'>): void {
  requireKey(data, 'steps', id)
  const start = startWithout(data, id)
  unlink(data, id)
  for (const path of [...mentionsOf(data, id), ['steps', id], [LAYOUT, id]]) removeAt(data, path)
  if (start) setTargets(data, {}, start)
}

function rename(data: JsonObject, within: 'steps' | 'inputs', from: string, to: string): void {
  requireKey(data, within, from)
  if (from === to) return
  requireFree(data, within, to)
  renameInExpressions(data, within, from, to)
  renameKey(data[within], from, to)
  if (within === 'inputs') return
  renameInKeys(data, from, to)
  renameKey(data[LAYOUT], from, to)
}

/** Changes a file's data in place. */
export function applyToData(data: JsonObject, edit: Edit): void {
  switch (edit.op) {
    case 'add_step':
      return addStep(data, edit)
    case 'remove_step':
      return removeStep(data, edit)
    case 'rename_step':
      return rename(data, 'steps', edit.id, edit.to)
    case 'rename_input':
      return rename(data, 'inputs', edit.name, edit.to)
    case 'connect':
      return connect(data, edit)
    case 'disconnect':
      return disconnect(data, edit)
    case 'reroute':
      return reroute(data, edit)
    case 'set_condition':
      return setCondition(data, edit)
    case 'set':
      // A misspelt id must not make a new step.
      if (edit.path[0] === 'steps' && edit.path.length > 1)
        requireKey(data, 'steps', String(edit.path[1]))
      return setAt(data, edit.path, edit.value)
    case 'unset':
      return removeAt(data, edit.path)
  }
}

/**
 * The text of a YAML or JSON file after some edits. What they do not touch stays as it is written.
 * It refuses with `invalid-edit` what cannot be done; whether the result can run is for the checker.
 *
 * @example
 * applyEdits(source, [{ op: 'rename_step', id: 'code', to: 'fix' }])
 */
export function applyEdits(source: string, edits: Edit[]): string {
  const original = readFile(source)
  if ('fault' in original) throw refusal(`Mend the source first. ${original.fault}`)
  let file = original
  for (const edit of edits) {
    // Unlike a clone, this gives each alias a value of its own.
    const data: JsonObject = JSON.parse(JSON.stringify(file.data))
    applyToData(data, edit)
    updateAnchors(file, data, edit)
    file = rewrite(file, data, edit.op === 'unset' ? edit.path : undefined)
  }
  return file === original ? source : withEndingsOf(source, file.text)
}
