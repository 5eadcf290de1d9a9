/** Decides whether a run may start, and with what. Every way of starting one comes through here. */
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { ErrandError, head, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import { ENVIRONMENT } from '@dsh-errand/secrets'
import type { Proposal, Task } from '@dsh-errand/tasks'
import { isKept } from '../checkout/plan.ts'
import type { PluginDeps } from '../deps.ts'
import type { Definitions } from '../library/loader.ts'
import { DEFINITIONS, findSnapshot, readDefinitions, SNAPSHOT, toStored } from '../runs/memo.ts'
import { rerunOf, visitOf } from '../runs/origin.ts'
import type { WorkflowSettings } from '../settings.ts'
import { checkClosed } from './closed-inputs.ts'
import { earlierRun } from './earlier.ts'
import { checkPrivileges } from './privileges.ts'
import { takeSnapshot, type NewRun } from './snapshot.ts'
import { untrustedOfChild, untrustedOfRoot } from './untrusted-inputs.ts'

/** More of the inputs would leave a search no room for the brief. */
const SEARCHED_LENGTH = 10_000

function searchedOf(inputs: JsonObject): string {
  const values = Object.values(inputs).flat()
  const texts = values.filter((value) => typeof value === 'string' || typeof value === 'number')
  return head(texts.join('\n'), SEARCHED_LENGTH)
}

export async function prepareRoot(deps: PluginDeps, proposal: Proposal<WorkflowSettings>) {
  const { tasks, loader } = deps
  const { id, settings, cwd, continues } = proposal
  if (cwd && !(await stat(cwd).catch(() => undefined))?.isDirectory()) {
    throw new ErrandError('directory-not-found', `There is no directory ${cwd} to run in.`)
  }
  const { again = { mode: 'resume' }, edited = false, source } = rerunOf(proposal.origin) ?? {}
  const earlier = continues ? await earlierRun(tasks, continues, again) : undefined
  const kept = edited ? undefined : earlier?.snapshot
  const loaded = kept
    ? { definition: kept.definition, definitions: await readDefinitions(tasks, kept.top) }
    : await loader.load({ ...settings, source }, cwd)
  const run = { ...proposal, ...loaded, top: id, folder: tasks.folder(id), isRoot: true, earlier }
  const prepared = await prepare(deps, run, untrustedOfRoot(proposal))
  const environment = await deps.environmentFor(continues)
  if (environment !== undefined) prepared.memo[ENVIRONMENT] = environment
  if (!earlier) return prepared
  // A list of tasks has no `origin` to tell a resume from a rerun by.
  const how = { againMode: again.mode, ...('step' in again && { againStep: again.step }) }
  return { ...prepared, refs: { ...prepared.refs, ...how } }
}

/** A sub-workflow, or a run that an agent started. */
export async function prepareChild(deps: PluginDeps, task: Task, settings: WorkflowSettings) {
  const { tasks, loader, config } = deps
  if (Number(task.labels.workflowDepth ?? 0) >= config.maxDepth) {
    throw new ErrandError(
      'workflow-too-deep',
      `Workflows are nested more than ${config.maxDepth} deep at "${settings.id ?? settings.file}". End the recursion, or raise maxDepth.`,
    )
  }
  const sub = visitOf(task)?.sub
  const definition = sub && (await readDefinitions(tasks, sub.top))[sub.file]
  const resumable = sub?.resumes && (await findSnapshot(tasks, sub.resumes)) && sub.resumes
  const earlier = resumable ? await earlierRun(tasks, resumable, { mode: 'resume' }) : undefined
  const hasClone = earlier?.snapshot.checkout && isKept(earlier.snapshot.checkout, earlier.task)
  const run = {
    ...task,
    ...(definition ? { definition } : await loader.load(settings, task.cwd)),
    settings,
    top: sub?.top ?? task.id,
    folder: join(tasks.folder(task.root), task.id),
    isRoot: false,
    earlier: sub?.fresh && !hasClone ? undefined : earlier,
    fresh: sub?.fresh,
  }
  return prepare(deps, run, await untrustedOfChild(tasks, task, settings))
}

/** `untrusted` are the inputs that someone other than the operator has set. */
async function prepare(
  { tasks, uploads, cluster }: PluginDeps,
  run: NewRun & { definitions?: Definitions },
  untrusted: JsonObject,
) {
  const { definition, definitions } = run
  checkPrivileges(definitions ?? {}, run, tasks.executors())
  const all = async () => definitions ?? readDefinitions(tasks, run.top)
  await checkClosed(definition, all, { given: untrusted, open: run.settings.open })
  const snapshot = await takeSnapshot(run, uploads)
  const { id: workflow, workflow: graph, calls } = definition
  // Each host of a cluster has a data folder of its own, so there a path is stored in full.
  const memo: Record<string, Json> = {
    [SNAPSHOT]: cluster ? snapshot : toStored(tasks, snapshot),
  }
  if (definitions && Object.keys(calls).length > 0) memo[DEFINITIONS] = definitions
  const { pullRequest } = run.earlier?.task.refs ?? {}
  return {
    snapshot,
    memo,
    refs: { workflow, firstRun: snapshot.first, ...(pullRequest && { pullRequest }) },
    title: run.brief.text.trim() === '' ? (graph.name ?? workflow) : undefined,
    keywords: [workflow, graph.name ?? '', searchedOf(snapshot.inputs)],
  }
}
