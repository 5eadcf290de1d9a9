/** Turns sources into Errand workflows and schedules, and saves nothing. */
import { isAbsolute } from 'node:path'
import { messageOf } from '@dsh-errand/plugin-kit'
import type { Services } from '../services.ts'
import { fileIdOf } from '../mapping.ts'
import { readDraft, type KnjDraft } from '../knj/document.ts'
import { findIn, parseFile, toInputs, unlessMissing } from '../workflow-files.ts'
import type { Conversion, ConvertRequest } from '../schemas.ts'
import { plain } from './steps/cel.ts'
import { readScheduledTask, scheduleIdOf, toSchedule, type ScheduledTask } from './schedules.ts'
import { readSources, type ImportSource } from './sources.ts'
import { translate } from './translate.ts'
import { toProblems, toYaml } from './write.ts'

export async function toWorkflow(services: Services, draft: KnjDraft, id: string, cwd?: string) {
  const { name, nodes } = draft.graph
  const skills = nodes.some(({ skill }) => skill)
    ? await services.agents()?.skills({ cwd })
    : undefined
  const translation = translate(draft, id, skills?.map((skill) => skill.name) ?? [])
  const source = toYaml(translation)
  const { problems } = await services.workflows.check({ source, cwd })
  problems.push(...toProblems(source, translation.faults))
  problems.sort((a, b) => a.line - b.line)
  return { id, name: name || id, source, notes: translation.notes, problems }
}

/** A schedule's workflow may have been imported to `out` before. */
type ConvertOptions = ConvertRequest & { out?: string }

/** What is converted so far, which settles the ids of what follows. */
class Converter {
  readonly result: Conversion
  readonly #services: Services
  readonly #request: ConvertOptions
  /** Each workflow that was read, by its id in KNJ. */
  readonly #versions = new Map<string, string[]>()

  constructor(services: Services, request: ConvertOptions, skipped: Conversion['skipped']) {
    this.result = { workflows: [], schedules: [], skipped }
    this.#services = services
    this.#request = request
  }

  async addWorkflow(entry: unknown, { from, isSnapshot }: ImportSource): Promise<void> {
    const draft = await readDraft(entry)
    const { id: knjId, name } = draft.graph
    const versions = this.#versions.get(knjId) ?? []
    const version = JSON.stringify({ ...draft.graph, revision: undefined })
    if (versions.includes(version) || (isSnapshot && versions.length > 0)) return
    this.#versions.set(knjId, [...versions, version])

    const wanted = fileIdOf(knjId || name || 'workflow')
    const isTaken = (id: string) =>
      this.result.workflows.some((other) => other.id.toLowerCase() === id.toLowerCase())
    let id = wanted
    for (let count = 2; isTaken(id); count += 1) id = `${wanted}-${count}`
    // Its file is another's, so it must not answer to that one's id.
    const named = id === wanted ? draft : { ...draft, graph: { ...draft.graph, id } }
    const converted = await toWorkflow(this.#services, named, id, this.#request.cwd)
    const note = (message: string) => converted.notes.push({ message })
    if (id !== wanted) note(`Another workflow is "${wanted}" too, so this one is "${id}".`)
    if (isSnapshot) note("It is gone from the store, so it comes from a task's snapshot.")
    this.result.workflows.push({ ...converted, from })
  }

  async addSchedule(entry: unknown, { from, folder }: ImportSource): Promise<void> {
    const task = await readScheduledTask(entry)
    const workflow = task.executionKind === 'knj-workflow' ? await this.#actionOf(task) : undefined
    const { definition, notes } = toSchedule(task, { zone: this.#request.zone, folder, workflow })
    const twice = task.enabled !== false && this.#services.hasOldScheduler()
    if (twice)
      notes.push('It is paused, since dsh-scheduler still fires it. Resume it once that is gone.')
    const taken = this.result.schedules.map(({ id }) => id)
    this.result.schedules.push({
      id: scheduleIdOf(task, taken),
      from,
      definition,
      paused: twice || task.enabled === false,
      notes: notes.map((message) => ({ message })),
    })
  }

  async #actionOf({ workflowId, workflowPathInputs, workflowStoryCode, cwd }: ScheduledTask) {
    const id = fileIdOf(workflowId)
    const converted = this.result.workflows.find((workflow) => workflow.id === id)
    const workflow = converted
      ? parseFile(id, converted.source)
      : await findIn(
          this.#services,
          this.#request.out,
          id,
          isAbsolute(cwd) ? cwd : undefined,
        ).catch(unlessMissing)
    const paths = Object.fromEntries(
      Object.entries(workflowPathInputs ?? {}).map(([name, path]) => [name, plain(path)]),
    )
    const inputs = workflow ? toInputs(workflow, paths, plain(workflowStoryCode)) : paths
    return { id, ...(Object.keys(inputs).length > 0 && { inputs }) }
  }
}

export async function convert(services: Services, request: ConvertOptions): Promise<Conversion> {
  const skipped: Conversion['skipped'] = []
  const sources = await readSources(request, skipped)
  const converter = new Converter(services, request, skipped)
  for (const source of sources) {
    const skip = (error: unknown) => skipped.push({ from: source.from, message: messageOf(error) })
    for (const entry of source.workflows) await converter.addWorkflow(entry, source).catch(skip)
    for (const entry of source.schedules) await converter.addSchedule(entry, source).catch(skip)
  }
  return converter.result
}
