/** Saves what was converted. Nothing that exists is replaced unless the request says so. */
import { isAbsolute, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { codeOf, ErrandError, isObject, messageOf } from '@dsh-errand/plugin-kit'
import { realLocation } from '@dsh-errand/plugin-kit/files'
import type { Services } from '../services.ts'
import { findIn, save, sharedFolder, unlessMissing } from '../workflow-files.ts'
import type { ConvertedSchedule, ConvertedWorkflow, Imported, ImportRequest } from '../schemas.ts'
import { convert } from './convert.ts'

type SaveStatus = Imported['workflows'][number]['status']

const refused = (error: unknown) => ({ status: 'refused' as const, message: messageOf(error) })

async function saveWorkflow(
  services: Services,
  { id, from, source }: ConvertedWorkflow,
  dir: string,
  overwrite: boolean,
): Promise<{ status: SaveStatus; file: string }> {
  try {
    return { status: 'created', file: await save(services, id, source, dir, false) }
  } catch (error) {
    if (codeOf(error) !== 'workflow-exists') throw error
  }
  const { file, source: before } = await findIn(services, dir, id)
  if (before === source) return { status: 'unchanged', file }
  if (realLocation(file) === realLocation(from)) {
    throw new ErrandError(
      'invalid-import',
      `It would take the place of ${from} itself. Choose another folder.`,
    )
  }
  if (!overwrite) return { status: 'exists', file }
  return { status: 'replaced', file: await save(services, id, source, dir, true) }
}

/** A workflow that was put where the schedule would not find its id is named by its file. */
async function locate(
  services: Services,
  { definition }: ConvertedSchedule,
  out: string | undefined,
) {
  const { id, ...settings } = isObject(definition.workflow) ? definition.workflow : {}
  if (typeof id !== 'string') return definition
  const cwd =
    typeof definition.cwd === 'string' && isAbsolute(definition.cwd) ? definition.cwd : undefined
  const fileIn = (dir?: string) =>
    findIn(services, dir, id, cwd).then(({ file }) => file, unlessMissing)
  const file = await fileIn(out)
  return file === (await fileIn()) ? definition : { ...definition, workflow: { file, ...settings } }
}

async function saveSchedule(
  services: Services,
  { id, definition, paused }: ConvertedSchedule,
  overwrite: boolean,
): Promise<SaveStatus> {
  const schedules = services.schedules()
  if (!schedules)
    throw new ErrandError('scheduler-unavailable', 'Install @dsh-errand/scheduler first.')
  const before = await schedules.get(id).catch((error: unknown) => {
    if (codeOf(error) !== 'schedule-not-found') throw error
  })
  if (!before) return schedules.create(id, definition, { paused }).then(() => 'created')
  // The scheduler writes the system's zone into a definition that has none.
  if (isDeepStrictEqual(before.definition, { zone: before.zone, ...definition })) return 'unchanged'
  if (!overwrite) return 'exists'
  await schedules.update(id, definition)
  await schedules.setPaused(id, paused)
  return 'replaced'
}

export async function importAll(services: Services, request: ImportRequest): Promise<Imported> {
  const { out = sharedFolder(), overwrite } = request
  const mayReplace = (id: string) => overwrite === true || (overwrite && overwrite.includes(id))
  const converted = await convert(services, request)
  const result: Imported = { workflows: [], schedules: [], skipped: converted.skipped }
  for (const workflow of converted.workflows) {
    const outcome = await saveWorkflow(services, workflow, out, mayReplace(workflow.id)).catch(
      refused,
    )
    result.workflows.push({ ...workflow, file: join(out, `${workflow.id}.yaml`), ...outcome })
  }
  for (const given of request.schedules ? converted.schedules : []) {
    const schedule = { ...given, definition: await locate(services, given, request.out) }
    const outcome = await saveSchedule(services, schedule, mayReplace(schedule.id)).then(
      (status) => ({ status }),
      refused,
    )
    result.schedules.push({ ...schedule, ...outcome })
  }
  return result
}
