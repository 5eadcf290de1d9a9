import { checkBypass } from './checks/bypass.ts'
import { checkExitCodes } from './checks/exit-codes.ts'
import { checkExpressions } from './checks/expressions.ts'
import { checkFlow } from './checks/flow.ts'
import { checkNames } from './checks/names.ts'
import { SettingsCheck } from './checks/settings.ts'
import { withFits } from './expressions/fit.ts'
import { readDocument } from './file/document.ts'
import { Problems, unlessTooMany } from './file/problems.ts'
import { readWorkflow } from './file/read.ts'
import { toGraph } from './graph.ts'
import type { Checked, Installed, Step, Workflow } from './workflow.ts'

function readFile(source: string | Uint8Array, problems: Problems, kinds?: string[]) {
  return readDocument(source, problems, (document) => readWorkflow(document, problems, kinds))
}

async function askExecutor(
  { id, action }: Step,
  known: Installed,
  problems: Problems,
): Promise<void> {
  if (!action) return
  for (const { code, message, path = [] } of (await known.problemsOf?.(action)) ?? []) {
    const place = { path: ['steps', id, action.kind, ...path], key: path.length === 0 }
    problems.error(place, code, message, '')
  }
}

async function checkMeaning(
  workflow: Workflow,
  known: Installed,
  problems: Problems,
): Promise<void> {
  const { Ajv2020 } = await import('ajv/dist/2020.js')
  const settings = new SettingsCheck(Ajv2020, known, problems)
  for (const step of workflow.steps) {
    const before = problems.count
    await settings.check(step)
    await checkNames(step, known, problems)
    if (problems.count === before) await askExecutor(step, known, problems)
  }
  const setup = workflow.checkout?.setup
  if (typeof setup === 'object') {
    await settings.checkAction({ kind: 'shell', settings: setup }, ['checkout', 'setup'])
  }
  checkExpressions(workflow, known, problems)
  const graph = toGraph(workflow)
  checkExitCodes(graph, problems)
  checkBypass(graph, checkFlow(graph, problems), problems)
}

function outcome(workflow: Workflow | undefined, problems: Problems): Checked {
  return { ...(!problems.failed && { workflow }), problems: problems.sorted }
}

/** Reads a file's keys and steps, which is enough to list it. Run only what `checkWorkflow` gives. */
export function parseWorkflow(source: string | Uint8Array): Checked {
  const problems = new Problems()
  return outcome(readFile(source, problems), problems)
}

/** Reads a YAML or JSON file and finds every problem in it. */
export async function checkWorkflow(
  source: string | Uint8Array,
  known: Installed,
): Promise<Checked> {
  const problems = new Problems()
  const kinds = known.executors.map(({ kind }) => kind)
  const workflow = readFile(source, problems, kinds)
  if (workflow) await checkMeaning(workflow, known, problems).catch(unlessTooMany)
  for (const step of workflow?.steps ?? []) {
    const executor = known.executors.find(({ kind }) => kind === step.action?.kind)
    if (executor && step.action) step.action = withFits(step.action, executor.settings)
  }
  return outcome(workflow, problems)
}
