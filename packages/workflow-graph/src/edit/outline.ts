import type { JsonObject } from '@dsh-errand/plugin-kit'
import { Problems, unlessTooMany } from '../file/problems.ts'
import { readWorkflow } from '../file/read.ts'
import { toGraph } from '../graph.ts'
import { END, type Workflow } from '../workflow.ts'
import { entriesOf, same, valueAt } from './data.ts'
import { type Link, linksOf } from './links.ts'
import { type ParsedFile, readFile } from './text/read.ts'

/** What an editor draws of a file. Unlike the checker, it gives this in spite of problems. */
export type Outline = {
  /** The file as it is written, with no defaults filled in. Do not change it. */
  data: JsonObject
  /** As far as it can be made out. Never run it. */
  workflow: Workflow
  /** Those of `data` that lead somewhere. */
  links: (Link & { loops: boolean })[]
  /** Those that name a step which is not there. */
  dangling: Link[]
  /** The line of each step, from 1. */
  lines: Map<string, number>
}

function workflowOf({ document }: ParsedFile): Workflow | undefined {
  try {
    return readWorkflow(document, new Problems())
  } catch (error) {
    unlessTooMany(error)
    return undefined
  }
}

/** Gives nothing for a text that is not well-formed, or not a workflow of this version at all. */
export function outline(source: string): Outline | undefined {
  const file = readFile(source)
  const workflow = 'data' in file ? workflowOf(file) : undefined
  if (!workflow || 'fault' in file) return undefined
  const graph = toGraph(workflow)
  const all = linksOf(file.data)
  const arrives = ({ to }: Link) => to === END || graph.has(to)
  const dangling = all.filter((link) => !arrives(link))
  const links = all.filter(arrives).map((link) => {
    const { from, to } = link
    return { ...link, loops: from === to || (!!from && graph.has(to) && graph.heads(to, from)) }
  })
  const lineOf = (id: string) => file.document.locate({ path: ['steps', id], key: true }).line
  const lines = new Map(workflow.steps.map(({ id }) => [id, lineOf(id)]))
  return { data: file.data, workflow, links, dangling, lines }
}

/** The steps that are new or different in `after`. */
export function changedSteps(before: Outline | undefined, after: Outline): string[] {
  return entriesOf(after.data.steps)
    .filter(([id, step]) => !same(valueAt(before?.data, ['steps', id]), step))
    .map(([id]) => id)
}
