import { basename, resolve } from 'node:path'
import { ErrandError, type Json, type JsonObject } from '@dsh-errand/plugin-kit'
import type { ActionProblem, SavedAction } from '@dsh-errand/tasks'
import type { Workflow } from '@dsh-errand/workflow-graph'
import { z } from 'zod'
import { sizeOf, type RunAttachments } from '../attachments/attachments.ts'
import type { Uploads } from '../attachments/uploads.ts'
import { graphLibrary } from '../graph-library.ts'
import type { WorkflowSettings } from '../settings.ts'
import type { NewRun } from './snapshot.ts'

const uploaded = z.object({ upload: z.string() })

/** Replaces each file in `inputs`, one by one. */
export async function mapFiles(
  workflow: Workflow,
  inputs: JsonObject,
  replace: (file: Json, input: string) => string | Promise<string>,
): Promise<JsonObject> {
  const replaced = { ...inputs }
  for (const [name, { type }] of Object.entries(workflow.inputs)) {
    const value = inputs[name] ?? null
    if (value === null || (type !== 'file' && type !== 'files')) continue
    const files: string[] = []
    for (const file of [value].flat()) files.push(await replace(file, name))
    replaced[name] = type === 'file' ? files[0] : files
  }
  return replaced
}

function asInputs(data: Json | undefined): JsonObject {
  if (data === undefined || data === null) return {}
  if (typeof data === 'object' && !Array.isArray(data)) return data
  throw new ErrandError('invalid-inputs', 'Inputs must be an object, as in {"area": "server"}.')
}

/** What `gatherInputs` is sure to refuse. A file may still come by then. */
export async function savedInputProblems(
  workflow: Workflow,
  { settings, data }: SavedAction<WorkflowSettings>,
): Promise<ActionProblem[]> {
  if ('inputs' in settings && settings.inputs === undefined) return []
  const { inputs: pinned = {} } = settings
  const given = { ...asInputs(data), ...pinned }
  const isKnown = (input: string) =>
    Object.hasOwn(given, input) ? given[input] !== undefined : data !== undefined
  const { faults } = (await graphLibrary()).readInputs(workflow, given)
  const unknown = (settings.open ?? [])
    .filter((input) => !Object.hasOwn(workflow.inputs, input))
    .map((input) => ({ input, message: `There is no input "${input}" to open.` }))
  return [...faults, ...unknown]
    .filter(({ input }) => isKnown(input) || !Object.hasOwn(workflow.inputs, input))
    .map(({ input, message }) => ({ code: 'invalid-inputs', message, path: ['inputs', input] }))
}

/**
 * A run's checked inputs: the brief's data, and over them the action's settings, which the operator
 * wrote. Each file is an attachment's name or an absolute path. A peer may name only files that it sent.
 */
export async function gatherInputs(run: NewRun, attachments: RunAttachments, uploads: Uploads) {
  const { workflow } = run.definition
  const settings = run.settings.inputs ?? {}
  const data = asInputs(run.brief.data)
  const { resolveInputs } = await graphLibrary()
  const inputs = resolveInputs(workflow, { ...data, ...settings })

  return mapFiles(workflow, inputs, async (file, input) => {
    const label = `Input "${input}"`
    const attached = typeof file === 'string' ? attachments.nameOf(file) : undefined
    if (attached) return attached
    if (
      run.owner !== 'operator' &&
      (data[input] ?? null) !== null &&
      !Object.hasOwn(settings, input)
    ) {
      throw new ErrandError('invalid-inputs', `${label} must name one of the message's files.`)
    }
    const upload = uploaded.safeParse(file).data?.upload
    if (upload) return attachments.add(await uploads.find(upload, label))
    if (typeof file !== 'string') {
      throw new ErrandError('invalid-inputs', `${label} must be a path, or {upload: <id>}.`)
    }
    const path = resolve(run.cwd ?? '', file)
    await sizeOf(path, label)
    // Steps in a checkout cannot reach the user's own files, so they get copies.
    return workflow.checkout ? attachments.add({ name: basename(path), path }) : path
  })
}
