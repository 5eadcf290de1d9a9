import type { Json } from '@dsh-errand/plugin-kit'
import { Meter } from '../expressions/meter.ts'
import { usesOf } from '../expressions/references.ts'
import { parseExpression } from '../expressions/syntax.ts'
import { bareExpression, type Hole, OPEN, splitTemplate } from '../expressions/template.ts'
import type { Problems } from '../file/problems.ts'
import { type Path, textsIn } from '../values.ts'
import type { Installed, Step, Workflow } from '../workflow.ts'
import {
  callFault,
  type Fault,
  referenceFault,
  syntaxFault,
  type VariableShapes,
} from './faults.ts'
import { ANY, literalsOf, NUMBER, outputShape, variablesOf } from './variables.ts'

/** An expression as other tools spell it: `{{ brief }}` or `${inputs.area}`. */
const LOOKALIKE = /(?:(?<!\$)\{\{|\$\{) ?(?:brief|(?:inputs|steps)\.[^\s{}]{1,200}) ?\}/u

function faultsOf(
  { source, offset }: Hole,
  variables: VariableShapes,
  meter: Meter,
  wanted?: string,
): Fault[] {
  let faults: (Fault | undefined)[]
  try {
    const { references, calls, whole } = usesOf(parseExpression(source))
    faults = [
      ...references.map((use) =>
        referenceFault(use, variables, use === whole ? wanted : undefined),
      ),
      ...calls.map((call) => callFault(call, meter)),
    ]
  } catch (error) {
    faults = [syntaxFault(error, source)]
  }
  return faults.flatMap((fault) => (fault ? { ...fault, offset: offset + fault.offset } : []))
}

/** What to write in place of an expression under `key`, or with no key, of all the settings. */
function inPlaceOf(key: Path[number] | undefined): string {
  if (key === undefined) return 'Write a map of its settings, such as { prompt: … } or { run: … }.'
  if (key === 'run') return 'Pass the value in "env" or "stdin", and read it in the command.'
  return 'Write the value itself.'
}

/** Checks that every expression parses, and reads and calls only what exists where it stands. */
export function checkExpressions(workflow: Workflow, known: Installed, problems: Problems): void {
  const { given, steps } = variablesOf(workflow, known)
  const meter = new Meter()

  /** With `wanted`, the whole text is one expression that gives a value of that type. */
  function checkText(text: string, path: Path, variables: VariableShapes, wanted?: string): void {
    const report = ({ offset, code, message, suggestion }: Fault) =>
      problems.error({ path, text, offset }, code, message, suggestion)
    let parts: (string | Hole)[] = []
    try {
      parts = wanted ? [bareExpression(text)] : splitTemplate(text)
    } catch (error) {
      report(syntaxFault(error, ''))
    }
    for (const part of parts) {
      if (typeof part !== 'string') faultsOf(part, variables, meter, wanted).forEach(report)
      else {
        const [found] = LOOKALIKE.exec(part) ?? []
        if (found === undefined) continue
        const at = { path, text, offset: text.indexOf(found) }
        const suggestion = `Write an expression as ${OPEN} brief }}.`
        problems.warning(
          at,
          'not-an-expression',
          'This is plain text, and is not filled in.',
          suggestion,
        )
      }
    }
  }

  /** `literal` names the keys of the value that must stay as they are written. */
  function checkValue(
    value: Json | undefined,
    base: Path,
    variables: VariableShapes,
    literal: string[] = [],
  ) {
    for (const [text, path] of textsIn(value, base)) {
      const key = path[base.length]
      const offset = text.indexOf(OPEN)
      // An expression in place of the whole value could fill in the literal keys too.
      if (!literal.some((name) => name === (key ?? name))) checkText(text, path, variables)
      else if (offset >= 0) {
        const message = `"${key ?? base.at(-1)}" takes no expressions.`
        problems.error({ path, text, offset }, 'expression-not-allowed', message, inPlaceOf(key))
      }
    }
  }

  function checkStep(step: Step): void {
    const { id, action, forEach, routes } = step
    const at = (...keys: Path) => ['steps', id, ...keys]
    const variables = { ...given, steps, visit: NUMBER }
    const items = forEach?.in
    if (typeof items === 'string') checkText(items, at('forEach', 'in'), variables, 'array')
    else checkValue(items, at('forEach', 'in'), variables)
    if (action) {
      const literal = literalsOf(known.executors.find(({ kind }) => kind === action.kind))
      const each = forEach && { item: ANY, index: NUMBER }
      checkValue(action.settings, at(action.kind), { ...variables, ...each }, literal)
    }
    const afterwards = { ...variables, output: outputShape(step, known) }
    for (const [index, { if: condition }] of routes.entries()) {
      if (condition === undefined) continue
      checkText(condition, at('routes', index, 'if'), afterwards, 'boolean')
    }
  }

  workflow.steps.forEach(checkStep)
  checkValue(workflow.output, ['output'], { ...given, steps })
  checkValue(workflow.checkout, ['checkout'], given, ['setup'])
}
