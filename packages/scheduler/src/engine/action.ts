/** From a schedule's action and one firing to the request for a task. */
import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { basename, isAbsolute } from 'node:path'
import { scheduleOwner } from '@dsh-errand/owners'
import { ErrandError, isObject, type Json } from '@dsh-errand/plugin-kit'
import { dshHome, resolvePath } from '@dsh-errand/plugin-kit/files'
import type { Executor, StartRequest, TaskFile, Tasks } from '@dsh-errand/tasks'
import type { SchedulePlan } from '../definition.ts'
import { invalid } from '../invalid.ts'
import { toLocal } from '../time/instant.ts'

const expressions = () => import('@dsh-errand/workflow-graph/expressions')

/** What a webhook's firing adds to the variables. Each is null in any other. */
export type Delivered = {
  event: string | null
  delivery: string | null
  payload: Json
  issue: Json
  change: Json
}

export const UNDELIVERED: Delivered = {
  event: null,
  delivery: null,
  payload: null,
  issue: null,
  change: null,
}

/** What a firing's expressions can read. */
export type FiringVariables = Delivered & {
  schedule: string
  slot: string
  last: { slot: string; time: string; output: Json } | null
}

/** A group's name is kept with each firing, and a payload can be long. */
const GROUP_LENGTH = 200

function toText(value: Json | undefined): string {
  const given = value ?? ''
  return typeof given === 'string' ? given : JSON.stringify(given)
}

const groupTemplate = (group: string) => (group.includes('${{') ? group : `\${{ ${group} }}`)

/** The function that names a firing's group, if the schedule has groups. */
export async function groupOf({ group }: SchedulePlan) {
  if (group === undefined) return undefined
  const { fillIn } = await expressions()
  return (variables: Omit<FiringVariables, 'last'>) => {
    const name = toText(fillIn(groupTemplate(group), variables))
    return name.length > GROUP_LENGTH ? hash('sha256', name) : name || undefined
  }
}

function executorOf(tasks: Tasks, { kind }: SchedulePlan): Executor {
  const executors = tasks.executors()
  const executor = executors.find((candidate) => candidate.kind === kind)
  if (executor) return executor
  const kinds = executors.map((candidate) => candidate.kind).join(', ')
  const message = `There is no executor for "${kind}". Install its plugin, or use one of: ${kinds}.`
  throw new ErrandError('executor-not-found', message)
}

/** Text from a delivery or an earlier output must never become part of a command. */
async function checkLiterals(executor: Executor, { kind, settings }: SchedulePlan): Promise<void> {
  const { hasExpressions } = await expressions()
  if (!isObject(settings)) throw invalid(`The settings of "${kind}" must be a map.`)
  for (const key of [...(executor.literalSettings ?? []), ...(executor.credentialSettings ?? [])]) {
    if (hasExpressions(settings[key])) throw invalid(`"${kind}.${key}" takes no expressions.`)
  }
}

function directoryOf({ cwd }: SchedulePlan): string | undefined {
  if (cwd === undefined) return undefined
  if (!isAbsolute(cwd) && !cwd.startsWith('~'))
    throw invalid(`"cwd" must be an absolute path: ${cwd}`)
  const path = resolvePath(cwd)
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path
  throw new ErrandError('directory-not-found', `The directory ${path} does not exist.`)
}

function fileAt(typed: string, cwd: string | undefined): TaskFile {
  const path = resolvePath(typed, cwd ?? dshHome())
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return { name: basename(path), path }
  throw new ErrandError('file-not-found', `The file ${path} does not exist.`)
}

/** Everything that can be known to be wrong before a firing. Files may still come by then. */
export async function checkAction(tasks: Tasks, plan: SchedulePlan): Promise<void> {
  const { conditionProblems, hasExpressions, valueProblems } = await expressions()
  const { kind, settings, title, brief, data, webhook, group } = plan
  const executor = executorOf(tasks, plan)
  await checkLiterals(executor, plan)
  const delivered = webhook ? Object.keys(UNDELIVERED) : []
  const known = ['schedule', 'slot', ...delivered]
  const under = (key: string, faults: string[]) => faults.map((fault) => `${key}: ${fault}`)
  const problems = Object.entries({ [kind]: settings, title, brief, data }).flatMap(
    ([key, value]) => under(key, valueProblems(value, ['schedule', 'slot', 'last', ...delivered])),
  )
  if (group) problems.push(...under('group', valueProblems(groupTemplate(group), known)))
  if (webhook?.if) problems.push(...under('webhook.if', conditionProblems(webhook.if, delivered)))
  if (problems.length > 0) throw invalid(`The schedule is not valid: ${problems.join('; ')}.`)

  const cwd = directoryOf(plan) ?? null
  const request = { kind, settings, cwd, data: data ?? {}, isComputed: hasExpressions }
  const found = await tasks.check(request)
  if (found[0]) throw new ErrandError(found[0].code, found.map(({ message }) => message).join(' '))
}

/** Where a delivery may choose the keys too, such as which of a workflow's inputs to set. */
function computedWhole({ settings, data }: SchedulePlan): string[] {
  return Object.entries({ ...(isObject(settings) && settings), data }).flatMap(([key, value]) =>
    typeof value === 'string' ? key : [],
  )
}

export async function toRequest(
  tasks: Tasks,
  plan: SchedulePlan,
  variables: FiringVariables,
): Promise<StartRequest> {
  const { fillIn } = await expressions()
  const { schedule, slot } = variables
  await checkLiterals(executorOf(tasks, plan), plan)
  const fillText = (template: string) => toText(fillIn(template, variables))
  const cwd = directoryOf(plan)
  return {
    action: { [plan.kind]: fillIn(plan.settings, variables) },
    owner: scheduleOwner(schedule),
    title: fillText(plan.title ?? '') || `${schedule} ${toLocal(slot, plan.trigger.zone)}`,
    brief: {
      text: fillText(plan.brief ?? ''),
      data: plan.data === undefined ? undefined : fillIn(plan.data, variables),
      files: plan.files?.map((path) => fileAt(path, cwd)),
    },
    cwd,
    context: plan.conversation === 'continue' ? schedule : undefined,
    retry: plan.retry,
    timeout: plan.timeout,
    defaults: {
      agent: {
        // A delivery's text comes from outside; anything else here is the operator's own work.
        access: plan.access ?? (plan.webhook ? 'read' : 'full'),
        approvals: plan.approvals === 'ask' ? 'operator' : 'refuse',
      },
    },
    labels: { schedule, slot },
    origin: plan.webhook && { computed: computedWhole(plan) },
  }
}
