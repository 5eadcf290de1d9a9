/** Tells apart the files that KNJ and its scheduler write. */
import {
  ErrandError,
  isObject,
  messageOf,
  parse,
  type Json,
  type JsonObject,
} from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { graph, list, text, type KnjGraph } from './graph.ts'

/** Each entry is read by itself, so that one that is damaged does not hold back the others. */
export type KnjDocument = { workflows: Json[]; schedules: Json[] }

/** Of the legacy form, `unknown` has each stage's fields whose meaning nobody knows. */
export type KnjDraft = { graph: KnjGraph; legacy?: { unknown: Record<string, JsonObject> } }

export const invalid = (message: string) => new ErrandError('invalid-import', message)

const stages = list(z.looseObject({ id: text, title: text, prompt: text, skill: text }), 998)

function parseJson(source: string): Json {
  try {
    return JSON.parse(source.replace(/^\uFEFF/u, ''))
  } catch (error) {
    throw invalid(source.trim() === '' ? 'It is empty.' : `It is not JSON: ${messageOf(error)}`)
  }
}

export function readDocument(source: string): KnjDocument {
  const top = parseJson(source)
  const fields = isObject(top) ? top : {}
  const { nodes, workflow, workflowSnapshot, workflows, tasks, task } = fields
  const snapshot = isObject(task) ? task.workflowSnapshot : workflowSnapshot
  const bare = Array.isArray(nodes) || Array.isArray(fields.stages) ? fields : undefined
  const one = bare ?? [workflow, snapshot].find(isObject)
  if (one) return { workflows: [one], schedules: [] }
  if (Array.isArray(workflows)) return { workflows, schedules: [] }
  if (Array.isArray(tasks)) return { workflows: [], schedules: tasks }
  if ('workflowId' in fields) {
    throw new ErrandError('no-snapshot', 'This task has no snapshot. Import workflows.json.')
  }
  if ('steps' in fields) throw invalid('This is an Errand workflow already. Use it as it is.')
  throw invalid(
    'It is not a file of KNJ or its scheduler: it has no "nodes", "stages", "workflow", "workflows", "workflowSnapshot" or "tasks".',
  )
}

/** The legacy form becomes a chain, in the order of its stages. */
async function fromStages(entry: JsonObject, subject: string): Promise<KnjDraft> {
  const given = await parse(z.object({ stages }), entry, 'invalid-import', subject)
  const taken = new Set(['start', 'end'])
  const unknown = new Map<string, JsonObject>()
  const tasks = given.stages.map(({ id: wanted, title, prompt, skill, ...rest }, index) => {
    const id = wanted && !taken.has(wanted) ? wanted : `${wanted || 'stage'}-${index + 1}`
    taken.add(id)
    if (Object.keys(rest).length > 0) unknown.set(id, rest as JsonObject)
    return { id, type: 'task', title, body: { prompt, skill } }
  })
  const nodes = [{ id: 'start', type: 'start' }, ...tasks, { id: 'end', type: 'end' }]
  const edges = nodes.slice(1).map(({ id }, index) => ({ from: nodes[index]?.id, to: id }))
  return {
    graph: await parse(graph, { ...entry, nodes, edges }, 'invalid-import', subject),
    legacy: { unknown: Object.fromEntries(unknown) },
  }
}

export async function readDraft(entry: unknown): Promise<KnjDraft> {
  const named = isObject(entry) && typeof entry.id === 'string'
  const subject = `${named ? `The workflow "${entry.id as string}"` : 'A workflow'} cannot be read`
  if (isObject(entry) && Array.isArray(entry.nodes)) {
    return { graph: await parse(graph, entry, 'invalid-import', subject) }
  }
  if (isObject(entry) && Array.isArray(entry.stages)) return fromStages(entry, subject)
  throw invalid(`${subject}: it has no list of "nodes" or "stages".`)
}
