/** A chain of runs as KNJ's task record. */
import { isFinished, isObject, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { Question, Task } from '@dsh-errand/tasks'
import type { Run, Visit } from '@dsh-errand/workflow'
import type { Result } from '@dsh-errand/workflow-graph'
import { WorkflowExport } from '../export/export.ts'
import type { StepGroup } from '../export/fold.ts'
import type { Services } from '../services.ts'
import { own, type KnjOrigin } from '../mapping.ts'
import { open } from '../workflow-files.ts'
import type { Chain } from './chain.ts'
import { KEPT_FIELDS, labelOf } from './create.ts'

const STATUSES = {
  queued: 'running',
  working: 'running',
  'input-required': 'waiting-human',
  completed: 'success',
  failed: 'failed',
  canceled: 'cancelled',
}

const iso = (time: number | null | undefined) => (time ? new Date(time).toISOString() : null)

/** Gateways and reviews are not stages. */
export const isStage = ({ step: { action } }: StepGroup) =>
  action !== undefined && action.kind !== 'human'

export function statusOf(run: Task): string {
  const status = STATUSES[run.state]
  return status === 'running' && run.paused ? 'pending' : status
}

/** A run's snapshot has no `x-knj`, so KNJ's names come from its file, which is read once. */
export function originReader(services: Services): (file: string) => Promise<KnjOrigin> {
  const origins = new Map<string, Promise<KnjOrigin>>()
  return (file) => {
    const found =
      origins.get(file) ??
      open(services, { file }).then(
        ({ origin }) => origin,
        () => ({}),
      )
    origins.set(file, found)
    return found
  }
}

type RunData = {
  run: Run
  origin: KnjOrigin
  results: Record<string, Result>
  visits: Visit[]
  question?: Question
}

export class TaskRecord {
  readonly #chain: Chain
  readonly #data: RunData
  readonly #export: WorkflowExport

  static async read(
    services: Services,
    chain: Chain,
    originOf = originReader(services),
  ): Promise<TaskRecord> {
    const { workflows, tasks } = services
    const { id } = chain.latest
    // In this order, so that what is shown as waiting has the results that led there.
    const [question] =
      chain.latest.state === 'input-required' ? await tasks.questions({ root: id }) : []
    const visits = (await Promise.all(chain.runs.map((run) => workflows.visits(run.id)))).flat()
    const [run, results] = [await workflows.run(id), await workflows.results(id)]
    return new TaskRecord(chain, {
      run,
      origin: await originOf(run.file),
      results,
      visits,
      question,
    })
  }

  private constructor(chain: Chain, data: RunData) {
    this.#chain = chain
    this.#data = data
    this.#export = new WorkflowExport(
      chain.latest.refs.workflow ?? '',
      data.run.workflow,
      data.origin,
    )
  }

  /** The steps that work, by KNJ's ids for them. */
  get stages(): Map<string, StepGroup> {
    const { groups, paths } = this.#export
    return new Map(groups.filter(isStage).map((group) => [paths.node(group.step.id), group]))
  }

  /** Each node's latest output, and those of its named actions. */
  get outputs(): JsonObject {
    const outputs = [...this.#export.paths.outputs].flatMap(([step, name]): [string, Json][] => {
      const result = own(this.#data.results, step)
      return result?.state === 'completed' ? [[name, result.output]] : []
    })
    return Object.fromEntries(outputs)
  }

  /** What a list shows: all but the snapshot and the description. */
  summary() {
    const { id, runs, latest } = this.#chain
    const { run, origin, question, visits } = this.#data
    const { paths } = this.#export
    const stageStates = Array.from(this.stages, ([stage, group]) => this.#stageState(stage, group))
    const asking = visits.find(({ task }) => task.id === question?.task)?.step
    const humanId = asking && paths.node(asking)
    const inputs = Object.entries(run.inputs).flatMap(([name, value]) =>
      value === null || paths.isStoryCode(name) ? [] : [[paths.input(name), value]],
    )
    return {
      id,
      title: latest.title,
      workflowId: origin.id ?? latest.refs.workflow,
      workflowRevision: origin.revision ?? 1,
      cwd: latest.cwd,
      ...Object.fromEntries(
        KEPT_FIELDS.map((field) => [field, latest.labels[labelOf(field)] ?? '']),
      ),
      inputs: Object.fromEntries(inputs),
      status: statusOf(latest),
      error: latest.error?.message ?? null,
      currentStage:
        humanId ?? stageStates.findLast(({ status }) => status === 'running')?.title ?? null,
      stageStates,
      humanState: question ? { humanId: humanId ?? null, results: this.outputs } : null,
      decisions: this.#decisions(),
      createdAt: iso(runs[0]?.createdAt),
      startedAt: iso(latest.startedAt),
      finishedAt: isFinished(latest) ? iso(latest.changedAt) : null,
      ...(latest.archived && { archivedAt: latest.changedAt }),
      runId: latest.id,
    }
  }

  whole() {
    const summary = this.summary()
    const workflowSnapshot = { ...this.#export.file, revision: summary.workflowRevision }
    return { ...summary, description: this.#chain.latest.brief.text, workflowSnapshot }
  }

  #stageState(id: string, { step }: StepGroup) {
    const { latest } = this.#chain
    const result = own(this.#data.results, step.id)
    const all = this.#data.visits.filter((visit) => visit.step === step.id)
    const running = all.some(({ task }) => task.parent === latest.id && !isFinished(task))
    const ended =
      result?.state === 'completed' ? 'done' : result?.state === 'failed' ? 'failed' : undefined
    const status = running
      ? 'running'
      : (ended ?? (latest.state === 'completed' ? 'skipped' : 'pending'))
    // Parallel copies make one visit of several tasks.
    const last = running || ended ? all.at(-1) : undefined
    const tasks = all.flatMap(({ task, visit }) =>
      visit === last?.visit && task.parent === last.task.parent ? task : [],
    )
    return {
      id,
      title: step.name ?? id,
      status,
      startedAt: iso(tasks[0]?.createdAt),
      finishedAt: running ? null : iso(Math.max(0, ...tasks.map(({ changedAt }) => changedAt))),
      sessionIds: tasks.flatMap(({ refs }) => refs.session ?? []),
      error: !running && result?.state === 'failed' ? result.error.message : null,
    }
  }

  #decisions() {
    return this.#data.visits.flatMap(({ step, task: { kind, output, changedAt } }) => {
      if (kind !== 'human' || !isObject(output)) return []
      const humanId = this.#export.paths.node(step)
      return { humanId, decision: output.choice, feedback: output.comment, at: iso(changedAt) }
    })
  }
}
