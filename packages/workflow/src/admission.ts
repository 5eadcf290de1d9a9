import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { ErrandError, isFinished, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { Prepared, Proposal, Task, Tasks } from '@dsh-errand/tasks'
import type { Again } from '@dsh-errand/workflow-graph'
import { checkClosed } from './closed-inputs.ts'
import type { Definition, Definitions, Loader } from './definitions.ts'
import { DEFINITIONS, findSnapshot, keys, readDefinitions, SNAPSHOT, toStored } from './memo.ts'
import { rerunOf, visitOf } from './origin.ts'
import { checkPrivileges } from './privileges.ts'
import type { WorkflowSettings } from './settings.ts'
import { takeSnapshot, type Earlier, type Snapshot } from './snapshot.ts'
import { strangersOfChild, strangersOfRoot } from './strangers.ts'
import type { Uploads } from './uploads.ts'

/** The label that counts the runs above a task. Agents pass it on to the runs that they start. */
export const DEPTH = 'workflowDepth'

export type Admitted = Prepared & { snapshot: Snapshot }

/** Decides whether a run may start, and with what. Every way of starting one comes through here. */
export class Admission {
  readonly #tasks: Tasks
  readonly #loader: Loader
  readonly #uploads: Uploads
  readonly #maxDepth: number
  readonly #isCluster: boolean

  constructor(
    tasks: Tasks,
    loader: Loader,
    uploads: Uploads,
    { maxDepth, isCluster }: { maxDepth: number; isCluster: boolean },
  ) {
    this.#tasks = tasks
    this.#loader = loader
    this.#uploads = uploads
    this.#maxDepth = maxDepth
    this.#isCluster = isCluster
  }

  async root(proposal: Proposal<WorkflowSettings>): Promise<Admitted> {
    const { id, settings, cwd, continues } = proposal
    if (cwd && !(await stat(cwd).catch(() => undefined))?.isDirectory()) {
      throw new ErrandError('directory-not-found', `There is no directory ${cwd} to run in.`)
    }
    const { again = { mode: 'resume' }, edited = false, source } = rerunOf(proposal.origin) ?? {}
    const earlier = continues ? await this.earlier(continues, again) : undefined
    const loaded = await this.load({ ...settings, source }, cwd, edited ? undefined : earlier)
    const place = { top: id, folder: this.#tasks.folder(id), isRoot: true }
    const admitted = await this.#admit(proposal, {
      ...loaded,
      ...place,
      earlier,
      strangers: strangersOfRoot(proposal),
    })
    if (!earlier) return admitted
    // A list of tasks has no `origin` to tell a resume from a rerun by.
    const how = { againMode: again.mode, ...('step' in again && { againStep: again.step }) }
    return { ...admitted, refs: { ...admitted.refs, ...how } }
  }

  /** A sub-workflow, or a run that an agent started. */
  async child(task: Task, settings: WorkflowSettings): Promise<Admitted> {
    if (Number(task.labels[DEPTH] ?? 0) >= this.#maxDepth) {
      throw new ErrandError(
        'workflow-too-deep',
        `Workflows are nested more than ${this.#maxDepth} deep at "${settings.id ?? settings.file}". End the recursion, or raise maxDepth.`,
      )
    }
    const sub = visitOf(task)?.sub
    const definition = sub && (await readDefinitions(this.#tasks, sub.top))[sub.file]
    const loaded = definition ? { definition } : await this.#loader.load(settings, task.cwd)
    const resumable = sub?.resumes && (await findSnapshot(this.#tasks, sub.resumes)) && sub.resumes
    return this.#admit(
      { ...task, settings },
      {
        ...loaded,
        top: sub?.top ?? task.id,
        folder: join(this.#tasks.folder(task.root), task.id),
        isRoot: false,
        strangers: await strangersOfChild(this.#tasks, task, settings),
        earlier: resumable ? await this.earlier(resumable, { mode: 'resume' }) : undefined,
      },
    )
  }

  /** The workflow as `earlier` had it, or with no earlier run as its file is now. */
  async load(
    settings: WorkflowSettings & { source?: string },
    cwd: string | null,
    earlier: Earlier | undefined,
  ) {
    if (!earlier) return this.#loader.load(settings, cwd)
    const { definition, top } = earlier.snapshot
    return { definition, definitions: await readDefinitions(this.#tasks, top) }
  }

  async earlier(id: string, again: Again): Promise<Earlier> {
    const task = await this.#tasks.get(id)
    const snapshot = task?.kind === 'workflow' ? await findSnapshot(this.#tasks, id) : undefined
    if (!task || !snapshot) throw new ErrandError('run-not-found', `There is no run ${id}.`)
    if (!isFinished(task)) {
      throw new ErrandError('run-unfinished', `Run ${id} has not ended. Wait for it, or cancel it.`)
    }
    // A run that ended before its steps began has nothing of its own, but may have had to adopt.
    const inherited = (await this.#tasks.memo(id, keys.started(task.attempt)))
      ? null
      : snapshot.takesUp
    const takesUp = inherited
      ? { ...inherited, again: again.mode === 'resume' ? inherited.again : again }
      : { run: id, attempt: task.attempt, again }
    const hasSteps = Boolean(await this.#tasks.memo(takesUp.run, keys.started(takesUp.attempt)))
    return { takesUp, snapshot, task, hasSteps }
  }

  async #admit(
    { id, settings, brief, cwd, owner, labels }: Omit<Proposal<WorkflowSettings>, 'origin'>,
    run: {
      definition: Definition
      definitions?: Definitions
      top: string
      folder: string
      isRoot: boolean
      /** The inputs that someone other than the operator has named. */
      strangers: JsonObject
      earlier: Earlier | undefined
    },
  ): Promise<Admitted> {
    checkPrivileges(run.definitions ?? {}, { cwd, labels }, this.#tasks.executors())
    const all = async () => run.definitions ?? readDefinitions(this.#tasks, run.top)
    await checkClosed(run.definition, all, { given: run.strangers, open: settings.open })
    const given = { id, inputs: settings.inputs ?? {}, brief, cwd, foreign: owner !== 'operator' }
    const snapshot = await takeSnapshot({ ...run, ...given }, this.#uploads)
    const { id: workflow, workflow: graph, calls } = run.definition
    // Each host of a cluster has a data folder of its own, so there a path is stored in full.
    const stored = this.#isCluster ? snapshot : toStored(this.#tasks, snapshot)
    const memo: Record<string, Json> = { [SNAPSHOT]: stored }
    if (run.definitions && Object.keys(calls).length > 0) memo[DEFINITIONS] = run.definitions
    const { pullRequest } = run.earlier?.task.refs ?? {}
    return {
      snapshot,
      memo,
      refs: { workflow, firstRun: snapshot.first, ...(pullRequest && { pullRequest }) },
      title: brief.text.trim() === '' ? (graph.name ?? workflow) : undefined,
      keywords: [workflow, graph.name ?? ''],
    }
  }
}
