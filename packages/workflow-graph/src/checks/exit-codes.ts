import { usesOf } from '../expressions/references.ts'
import { parseExpression, unlessFaulty } from '../expressions/syntax.ts'
import { bareExpression } from '../expressions/template.ts'
import type { Problems } from '../file/problems.ts'
import type { Graph } from '../graph.ts'
import type { Step } from '../workflow.ts'
import { settingOf } from './variables.ts'

/** A test for success, which is only redundant where `onError` takes the failures. */
const IS_ZERO = /exitCode\s*==\s*0/u

/** The steps whose exit code a condition on a route of the step `own` reads. */
function exitCodesIn(condition: string, own: string): string[] {
  if (!condition.includes('exitCode')) return []
  const read = () => usesOf(parseExpression(bareExpression(condition).source)).references
  return unlessFaulty(read).flatMap(({ variable, fields }) => {
    const names = [variable, ...fields].map((part) => part?.name)
    const [root, id, ...rest] = variable.name === 'output' ? ['steps', own, ...names] : names
    return root === 'steps' && id && rest.join('.') === 'output.exitCode' ? id : []
  })
}

export const readsOwnExitCode = (condition: string, id: string) =>
  exitCodesIn(condition, id).includes(id)

const mustSucceed = (step: Step) =>
  step.action?.kind === 'shell' && !step.forEach && !settingOf(step, 'allowFailure')

/** Finds routes on the exit code of a command that fails its step unless the code is 0. */
export function checkExitCodes(graph: Graph, problems: Problems): void {
  const { steps, finally: cleanup } = graph.workflow
  const atTheEnd = graph.from(cleanup ? [cleanup] : [])

  // What is wrong with a command's settings may be its `allowFailure`.
  const errors = problems.sorted.filter(({ severity }) => severity === 'error')
  const faulty = new Set(errors.flatMap(({ path: [, id, key] }) => (key === 'shell' ? [id] : [])))

  /** Whether a failure of `command` goes anywhere from which `reader` can see it. */
  function isHandled(command: Step, reader: Step, condition: string): boolean {
    if (command === reader) return command.onError !== undefined && IS_ZERO.test(condition)
    if (atTheEnd.has(reader.id) && !atTheEnd.has(command.id)) return true
    return graph.from(command.onError ?? []).has(reader.id)
  }

  for (const reader of steps) {
    const reported = new Set<string>()
    for (const [index, { if: condition = '' }] of reader.routes.entries()) {
      for (const id of exitCodesIn(condition, reader.id)) {
        const command = graph.has(id) ? graph.step(id) : undefined
        if (!command || reported.has(id) || faulty.has(id) || !mustSucceed(command)) continue
        if (isHandled(command, reader, condition)) continue
        reported.add(id)
        problems.warning(
          { path: ['steps', reader.id, 'routes', index, 'if'] },
          'exit-code-always-zero',
          `This route never sees a failure: any exit code but 0 fails the step "${id}".`,
          'Add "allowFailure: true" to its command, or lead its failure on with "onError".',
        )
      }
    }
  }
}
