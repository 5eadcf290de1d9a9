import { basename, resolve } from 'node:path'
import { ErrandError, isFinished, type JsonObject } from '@dsh-errand/plugin-kit'
import { scanChildren } from '@dsh-errand/plugin-kit/durable'
import type { TaskFile } from '@dsh-errand/tasks'
import { currentOf, describeCheckout } from '../checkout/plan.ts'
import { browse } from '../checkout/viewing/browse.ts'
import { diffOf } from '../checkout/viewing/diff.ts'
import type { PluginDeps } from '../deps.ts'
import { graphLibrary } from '../graph-library.ts'
import type { LibraryService } from '../library/service.ts'
import type { Attachment, RerunRequest, Visit, Workflows } from '../service.ts'
import { earlierRun } from '../start/earlier.ts'
import { requireRun } from './lookup.ts'
import { EarlierMemo } from './earlier-memo.ts'
import { interpreterMemo } from './memo.ts'
import { rerunOf, visitOf, type RerunOrigin } from './origin.ts'

/** No history of resumes and reruns is expected to be longer. */
const HISTORY_LIMIT = 200

/** The half of the service that starts runs and reads them. */
export function createRunService({
  tasks,
  loader,
  uploads,
  sandbox,
}: PluginDeps): Omit<Workflows, keyof LibraryService> {
  const find = (id: string) => requireRun(tasks, id)

  async function toFile(attachment: Attachment, cwd: string | undefined): Promise<TaskFile> {
    const { name } = attachment
    if ('path' in attachment) {
      return { name: name ?? basename(attachment.path), path: resolve(cwd ?? '', attachment.path) }
    }
    const file = await uploads.find(attachment.upload, name ? `Attachment "${name}"` : 'Attachment')
    return { ...file, name: name ?? file.name }
  }

  /** What a preview and the rerun itself have in common. */
  async function plan(id: string, request: RerunRequest) {
    const { source, edited: rereads = false, inputs, key, ...again } = request
    const edited = rereads || source !== undefined
    const { task, snapshot } = await find(id)
    if (task.parent) {
      throw new ErrandError('not-a-root', `Run ${id} is a step of ${task.root}. Take that up.`)
    }
    const earlier = await earlierRun(tasks, id, again)
    const { file } = snapshot.definition
    const { definition } = edited ? await loader.load({ file, source }, task.cwd) : snapshot
    const { workflow } = definition
    const { planAgain, resolveInputs, toGraph } = await graphLibrary()
    const stillDeclared = (old: JsonObject) =>
      Object.fromEntries(
        Object.entries(old).filter(([name]) => Object.hasOwn(workflow.inputs, name)),
      )
    const given = {
      ...snapshot.given,
      inputs: resolveInputs(workflow, { ...stillDeclared(snapshot.given.inputs), ...inputs }),
    }
    const { read } = new EarlierMemo(tasks, earlier.takesUp)
    return {
      preview: await planAgain(toGraph(workflow), given, earlier.takesUp.again, read),
      request: {
        action: { workflow: { file, inputs: { ...stillDeclared(snapshot.inputs), ...inputs } } },
        brief: { text: task.brief.text, files: snapshot.files },
        title: task.title,
        key,
        owner: task.owner,
        continues: id,
        origin: { again, edited, source } satisfies RerunOrigin,
      },
    }
  }

  async function rerun(id: string, options: RerunRequest) {
    const { preview, request } = await plan(id, options)
    if (preview.error) throw new ErrandError(preview.error.code, preview.error.message)
    return tasks.start(request)
  }

  return {
    upload: (name, bytes) => uploads.add(name, bytes),

    async start({ id, run, file, inputs, brief = '', attachments = [], cwd, ...options }) {
      const repeated = options.key && (await tasks.getByKey('operator', options.key))
      if (repeated) return { task: repeated, created: false }
      const dir = cwd ?? undefined
      const files = await Promise.all(attachments.map((attachment) => toFile(attachment, dir)))
      return tasks.start({
        ...options,
        id: run,
        action: { workflow: { id, file, inputs } },
        brief: files.length > 0 ? { text: brief, files } : { text: brief },
        cwd: dir,
      })
    },

    async run(id) {
      const { task, snapshot } = await find(id)
      const { definition, given, files, cwd: workdir, checkout } = snapshot
      const { file, workflow } = definition
      return {
        task,
        file,
        workflow,
        inputs: given.inputs,
        files,
        workdir,
        base: (checkout && currentOf(checkout, task.refs).base) || null,
        checkout: checkout && describeCheckout(checkout, task),
      }
    },

    async visits(id, { after, limit, values = true } = {}) {
      const visits: Visit[] = []
      for await (const child of scanChildren(tasks, id, after)) {
        const origin = visitOf(child)
        if (!origin) continue
        const { step, visit, item = null } = origin
        const task = values ? child : { ...child, settings: null, output: null }
        if (visits.push({ task, step, visit, item }) === limit) break
      }
      return visits
    },

    async results(id, { gather } = {}) {
      const { task, snapshot } = await find(id)
      const { latestResult } = await graphLibrary()
      const read = interpreterMemo(tasks, id, task.attempt)
      const results = snapshot.definition.workflow.steps.map(async ({ id: step }) => {
        const result = await latestResult(step, read, gather)
        return result ? [[step, result] as const] : []
      })
      return Object.fromEntries((await Promise.all(results)).flat())
    },

    async trace(id) {
      const { task, snapshot } = await find(id)
      const { given, definition } = snapshot
      const { endedVisits } = await graphLibrary()
      const read = interpreterMemo(tasks, id, task.attempt)
      return {
        given: { ...given, run: { ...given.run, title: task.title } },
        visits: await endedVisits(definition.workflow.steps, read),
      }
    },

    async diff(id, signal, maxBytes = 1024 * 1024) {
      const { task, snapshot } = await find(id)
      return diffOf(snapshot, { tasks, task, sandbox, signal }, maxBytes)
    },

    async readCheckout(id, file, signal) {
      const { task, snapshot } = await find(id)
      if (snapshot.checkout) return browse(snapshot.checkout, task, file, signal)
      throw new ErrandError('checkout-not-found', `Run ${id} has no checkout of its own.`)
    },

    async history(id) {
      const { task, snapshot } = await find(id)
      if (task.parent) return [task]
      const query = { kind: 'workflow', lineage: snapshot.first, limit: HISTORY_LIMIT }
      return (await tasks.list(query)).tasks.sort((a, b) => a.createdAt - b.createdAt)
    },

    search: (query) => tasks.list({ ...query, kind: 'workflow' }),
    preview: async (id, options) => (await plan(id, options)).preview,
    rerun,

    async resume(id, { edited = false } = {}) {
      const { task } = await find(id)
      // A run of one step alone completes with the rest still to do.
      if (task.state === 'completed' && rerunOf(task.origin)?.again.mode !== 'only') {
        throw new ErrandError('run-completed', `Run ${id} has completed. Rerun it from a step.`)
      }
      if (!isFinished(task)) {
        if (edited) {
          throw new ErrandError(
            'run-unfinished',
            `Run ${id} has not ended, and keeps the workflow that it began with. To use the edited file, cancel it and then resume it: its finished steps are kept.`,
          )
        }
        await tasks.setPaused(id, false)
        return { task: (await find(id)).task, created: false }
      }
      // A run is resumed once. A second resume would repeat what the first has finished.
      const key = `resume/${id}`
      const resumed = await tasks.getByKey(task.owner, key)
      if (!resumed) return rerun(id, { mode: 'resume', edited, key })
      const isAsAsked = !edited || rerunOf(resumed.origin)?.edited
      if (isAsAsked && (!isFinished(resumed) || resumed.state === 'completed')) {
        return { task: resumed, created: false }
      }
      throw new ErrandError('run-resumed', `Run ${id} went on as ${resumed.id}. Resume that one.`)
    },

    remove: async (id) => tasks.remove((await find(id)).task.id),
  }
}
