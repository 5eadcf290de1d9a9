import { isErrandError, isObject } from '@dsh-errand/plugin-kit'
import { hasExpressions } from '../expressions/template.ts'
import type { Problems } from '../file/problems.ts'
import { readInputs } from '../inputs.ts'
import { choose, nearest } from '../suggest.ts'
import type { Installed, Step } from '../workflow.ts'
import { settingOf } from './variables.ts'

/** A setting that is plain text, and so can be looked up before the run. */
function nameIn(step: Step, setting: string): string | undefined {
  const name = settingOf(step, setting)
  return typeof name === 'string' && !hasExpressions(name) ? name : undefined
}

/** Checks the remote that a step calls, or its sub-workflow and the inputs that it passes. */
export async function checkNames(step: Step, known: Installed, problems: Problems): Promise<void> {
  const kind = step.action?.kind ?? ''
  const at = (...keys: string[]) => ['steps', step.id, kind, ...keys]

  function exists(setting: string, noun: string, names: string[] | undefined): boolean {
    const name = nameIn(step, setting)
    if (name === undefined || !names || names.includes(name)) return true
    const suggestion = choose(name, names, `${noun}s`)
    problems.error(
      { path: at(setting) },
      `unknown-${noun}`,
      `There is no ${noun} "${name}".`,
      suggestion,
    )
    return false
  }

  if (kind === 'a2a') exists('remote', 'remote', known.remotes)
  if (kind !== 'workflow' || !exists('id', 'workflow', known.workflows)) return
  const [id, file] = [nameIn(step, 'id'), nameIn(step, 'file')]
  if ((id === undefined) === (file === undefined)) return
  const declared = await known.inputsOf?.({ id, file }).catch((error: unknown) => {
    if (!isErrandError(error)) throw error
    const path = at(id === undefined ? 'file' : 'id')
    problems.error(
      { path },
      'unknown-workflow',
      error.message,
      'Correct the name, or mend that file.',
    )
  })
  const passed = settingOf(step, 'inputs') ?? {}
  if (!declared || !isObject(passed)) return

  const names = Object.keys(declared)
  for (const name of Object.keys(passed).filter((key) => !names.includes(key))) {
    const message = `"${id ?? file}" has no input "${name}".`
    const place = { path: at('inputs', name), key: true }
    problems.error(place, 'unknown-input', message, choose(name, names, 'inputs'))
  }
  const plain = Object.entries(passed)
    .filter(([name, value]) => names.includes(name) && !hasExpressions(value))
    .map(([name]) => name)
  for (const { input, message } of readInputs({ inputs: declared }, passed).faults) {
    if (plain.includes(input))
      problems.error({ path: at('inputs', input) }, 'invalid-value', message, 'Correct it.')
  }
  const meant = Object.keys(passed).map((name) =>
    names.includes(name) ? name : nearest(name, names),
  )
  for (const [name, { required }] of Object.entries(declared)) {
    if (!required || meant.includes(name)) continue
    const message = `"${id ?? file}" needs the input "${name}".`
    problems.error(
      { path: at('inputs'), key: true },
      'missing-input',
      message,
      'Add it under "inputs".',
    )
  }
}
