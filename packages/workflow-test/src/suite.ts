/** Runs all the cases of one workflow, and finds the routes that none took. */
import { createReadStream, existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, extname, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { ErrandError } from '@dsh-errand/plugin-kit'
import type { Tasks } from '@dsh-errand/tasks'
import type { Workflows, WorkflowSettings } from '@dsh-errand/workflow'
import {
  formatErrors,
  LIMITS,
  readInputs,
  toGraph,
  type Workflow,
} from '@dsh-errand/workflow-graph'
import { holdsCases } from '@dsh-errand/workflow-graph/case-file'
import { readCases } from './cases.ts'
import { play, type CaseOutcome, type WorkflowUnderTest } from './play.ts'
import type { Report } from './report.ts'

export type SuiteDeps = { tasks: Tasks; workflows: Workflows }

const stemOf = (file: string) => file.slice(0, file.length - extname(file).length)

/** The file of a workflow's cases, which may not exist. */
export function casesFileOf(file: string): string {
  const other = `${stemOf(file)}.test.yml`
  return existsSync(other) ? other : `${stemOf(file)}.test.yaml`
}

/** Reads no more than it takes to see that a file is too large. */
export const readBounded = (file: string) =>
  buffer(createReadStream(file, { end: LIMITS.fileBytes }))

function workflowBeside(casesFile: string): string {
  const stem = stemOf(stemOf(casesFile))
  const found = ['.yaml', '.yml', '.json'].map((end) => stem + end).find(existsSync)
  if (found) return found
  throw new ErrandError(
    'workflow-not-found',
    `${casesFile} has no workflow ${stem}.yaml beside it.`,
  )
}

const referenceOf = ({ id, file }: WorkflowSettings, caller: string) =>
  file ? { file: resolve(dirname(caller), file) } : { id }

/** The errors of a workflow and of all that it calls, any of which would refuse a real start. */
async function errorsOf(
  workflows: Workflows,
  { file, workflow, problems }: Awaited<ReturnType<Workflows['get']>>,
  cwd: string | undefined,
  seen = new Set<string>(),
): Promise<Report['problems']> {
  if (seen.has(file)) return []
  seen.add(file)
  const errors = problems.flatMap((one) => (one.severity === 'error' ? { ...one, file } : []))
  for (const { action } of workflow?.steps ?? []) {
    if (action?.kind !== 'workflow') continue
    const reference = referenceOf(action.settings as WorkflowSettings, file)
    const called = await workflows.get({ ...reference, cwd })
    errors.push(...(await errorsOf(workflows, called, cwd, seen)))
  }
  return errors
}

export function underTest(
  { tasks, workflows }: SuiteDeps,
  { workflow, file, cwd }: { workflow: Workflow; file: string; cwd?: string | null },
): WorkflowUnderTest {
  return {
    graph: toGraph(workflow),
    executors: tasks.executors(),
    async refusal({ action }) {
      if (!action.workflow) return undefined
      const settings = action.workflow as WorkflowSettings
      const { inputs = {} } = settings
      const called = await workflows.get({ ...referenceOf(settings, file), cwd })
      if (called.workflow) return readInputs(called.workflow, inputs).faults[0]?.message
      throw new ErrandError('invalid-workflow', formatErrors(called.file, called.problems))
    },
  }
}

function untakenRoutes({ steps }: Workflow, played: CaseOutcome[]): Report['untaken'] {
  const taken = new Set(played.flatMap(({ routes }) => [...routes]))
  const caught = new Set(
    played
      .flatMap(({ visits }) => visits)
      .flatMap(({ step, result, to }) => (result.state === 'failed' && to ? step : [])),
  )
  const goal = (to: string[]) => to.join(', ') || 'end'
  return steps.flatMap(({ id: step, routes, onError }) => [
    ...routes.flatMap((one, route) => {
      const when = one.if ? ` (if ${one.if.trim()})` : ''
      const text = `the route from "${step}" to ${goal(one.to)}${when}`
      return taken.has(one) ? [] : { step, route, text }
    }),
    ...(onError && !caught.has(step)
      ? [{ step, route: null, text: `the onError of "${step}", to ${goal(onError)}` }]
      : []),
  ])
}

export async function runSuite(
  services: SuiteDeps,
  { file: named, cwd }: { file: string; cwd?: string },
): Promise<Report> {
  const isCases = existsSync(named) && (await holdsCases(named, readFile))
  const file = isCases ? workflowBeside(named) : named
  const casesFile = isCases ? named : casesFileOf(file)
  const checked = await services.workflows.get({ file, cwd })
  const { workflow } = checked
  const report: Report = { file, casesFile: null, problems: [], cases: [], untaken: [] }
  if (!existsSync(casesFile) || !(await holdsCases(casesFile, readFile))) return report

  const read = readCases(await readBounded(casesFile), workflow ?? undefined)
  report.casesFile = casesFile
  report.problems = [
    ...(await errorsOf(services.workflows, checked, cwd)),
    ...read.problems.map((one) => ({ ...one, file: casesFile })),
  ]
  if (!workflow || report.problems.length > 0) return report

  const subject = underTest(services, { workflow, file, cwd })
  const played: CaseOutcome[] = []
  for (const [index, testCase] of read.cases.entries()) {
    const one = await play(subject, testCase)
    const failures = one.failures.map(({ path, message }) => {
      const { line, column } = read.locate(['cases', index, ...path])
      return { line, column, message }
    })
    played.push(one)
    report.cases.push({ name: testCase.name, path: one.path, failures })
  }
  return { ...report, untaken: untakenRoutes(workflow, played) }
}
