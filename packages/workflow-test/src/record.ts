/** Turns a finished run into a case. */
import { existsSync } from 'node:fs'
import { ErrandError, isFinished, isObject, type Json } from '@dsh-errand/plugin-kit'
import { paged } from '@dsh-errand/plugin-kit/durable'
import type { Run, Visit, Workflows } from '@dsh-errand/workflow'
import { formatProblem, hasExpressions, type Result, type Step } from '@dsh-errand/workflow-graph'
import { stringify } from 'yaml'
import { readCases, type CaseResult, type CaseVisit } from './cases.ts'
import { pathOf, play } from './play.ts'
import type { Recording } from './report.ts'
import { casesFileOf, readBounded, underTest, type SuiteDeps } from './suite.ts'

/** The rendered settings of each launch, by `<step>/<visit>/<item>`. Adopted visits have none. */
async function launchesOf(workflows: Workflows, id: string): Promise<Map<string, Json>> {
  const launches = new Map<string, Json>()
  const visits = paged<Visit>((last, limit) =>
    workflows.visits(id, { after: last?.task.id, limit }),
  )
  for await (const { step, visit, item, task } of visits) {
    launches.set(`${step}/${visit}/${item}`, task.settings)
  }
  return launches
}

/** Only the settings that hold an expression are worth expecting. */
function computed({ action }: Step, rendered: Json | undefined): CaseResult['settings'] {
  const written = action?.settings
  if (!isObject(written) || !isObject(rendered)) return undefined
  const entries = Object.entries(rendered).filter(([key]) => hasExpressions(written[key] ?? null))
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

function endingOf(result: Result, isCanceled: boolean): CaseResult {
  if (result.state === 'completed') return { output: result.output }
  if (result.state === 'canceled') return isCanceled ? { cancel: 'run' } : {}
  const { code, message } = result.error
  if (code === 'step-canceled') return { cancel: 'step' }
  return { error: { code, message }, output: result.output ?? undefined }
}

async function caseOf(workflows: Workflows, { task, workflow }: Run, name: string) {
  const { given, visits } = await workflows.trace(task.id)
  // A long brief reaches a prompt in short, with the path of a file that a case does not have.
  const launches = given.wholeBrief ? new Map() : await launchesOf(workflows, task.id)
  const byId = new Map(workflow.steps.map((step) => [step.id, step]))
  const steps = new Map<string, CaseVisit[]>()
  for (const { step: id, visit, result, items } of visits) {
    const step = byId.get(id)
    if (!step?.action) continue
    const part = (ended: Result, item: number | null): CaseResult => ({
      settings: computed(step, launches.get(`${id}/${visit}/${item}`)),
      ...endingOf(ended, task.state === 'canceled'),
    })
    const one = items ? { items: items.map(part) } : part(result, null)
    if (!steps.get(id)?.push(one)) steps.set(id, [one])
  }
  return {
    name,
    brief: given.wholeBrief ?? (given.brief || undefined),
    inputs: Object.keys(given.inputs).length > 0 ? given.inputs : undefined,
    files: given.files?.length ? given.files : undefined,
    run: given.run,
    steps: Object.fromEntries(steps),
    expect: {
      path: pathOf(visits),
      state: task.state,
      error: task.state === 'failed' ? task.error?.code : undefined,
      output: task.state === 'completed' ? task.output : undefined,
    },
  }
}

/** The case as more of the file's list, with that list's indentation and line endings. */
function addition(old: string, testCase: object): string {
  const indent = /^( *)- /mu.exec(old.slice(old.search(/^\uFEFF?cases:/mu)))?.[1] ?? '  '
  const entry = stringify([testCase], { lineWidth: 0, aliasDuplicateObjects: false })
  const before = old.trim() === '' ? 'cases:\n' : old.endsWith('\n') ? '\n' : '\n\n'
  const text = before + entry.replaceAll(/^(?=.)/gmu, indent)
  return old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text
}

export async function recordCase(
  services: SuiteDeps,
  { id, name: named }: { id: string; name?: string },
): Promise<Recording> {
  const run = await services.workflows.run(id)
  const { task, workflow, file } = run
  const refuse = (why: string) => new ErrandError('not-recordable', `Run ${id} ${why}`)
  if (!isFinished(task)) throw refuse('has not ended. Record it once it has.')
  if (!existsSync(file)) throw refuse(`was of ${file}, which is gone.`)

  const casesFile = casesFileOf(file)
  const old = existsSync(casesFile) ? (await readBounded(casesFile)).toString() : ''
  const before = readCases(old).cases
  const title = named ?? task.title
  const name = before.some((one) => one.name === title) ? `${title} (${before.length + 1})` : title
  const text = addition(old, await caseOf(services.workflows, run, name))

  // What is appended must read back as one more case, and that case must pass.
  const { cases, problems } = readCases(old + text)
  const added = cases.length === before.length + 1 ? cases.at(-1) : undefined
  if (!added) {
    const why = problems[0] ? formatProblem(casesFile, problems[0]) : ''
    throw refuse(`cannot be added to ${casesFile}, which must end with its list of cases. ${why}`)
  }
  const subject = underTest(services, { workflow, file, cwd: task.cwd })
  const [failure] = (await play(subject, added)).failures
  if (!failure) return { casesFile, name, text }
  throw refuse(`ended in a way that its steps' results do not explain. ${failure.message}`)
}
