/** From Errand's expressions to KNJ's `${path}`. */
import type { Workflow } from '@dsh-errand/workflow-graph'
import { GIVEN, own, storyInputOf, type KnjOrigin } from '../mapping.ts'
import { ATTACHMENTS } from '../knj/graph.ts'
import type { StepGroup } from './fold.ts'

/** Says what keeps a step out of KNJ's format. */
export class NotExportableError extends Error {}

const INTERPOLATION = /\$\{\{\s*(.{1,4000}?)\s*\}\}/su
const KEY = /\.([\p{L}\p{N}_]+)|\[(\d+)\]|\['([^'\\.}]+)'\]/gu
const OUTPUT = new RegExp(String.raw`^(?:steps\.([^.\s]+)\.)?output((?:${KEY.source})*)$`, 'u')
const FILES = /^files(?:\.filter\(file, file != [^()]+\))?\.join\('\\n'\)$/u

export class KnjPaths {
  readonly #origin: KnjOrigin
  /** KNJ's name for the output of each step that has one there. */
  readonly outputs = new Map<string, string>()
  readonly #inputs: Workflow['inputs']

  constructor(workflow: Workflow, origin: KnjOrigin, groups: StepGroup[]) {
    this.#origin = origin
    this.#inputs = workflow.inputs
    for (const { step, before, after } of groups) {
      if (step.action?.kind === 'human' || !step.action) continue
      this.outputs.set(step.id, this.node(step.id))
      for (const { id } of [...before, ...after]) {
        const as = own(origin.hooks, id)?.as
        if (as) this.outputs.set(id, `${this.node(step.id)}.${as}`)
      }
    }
  }

  /** KNJ's id for a step. */
  node(step: string): string {
    return own(this.#origin.nodes, step) ?? (step === 'start' ? 'start.step' : step)
  }

  input(name: string): string {
    return own(this.#origin.inputs, name) ?? name
  }

  isStoryCode(input: string): boolean {
    return input === storyInputOf(this.#origin) && this.#inputs[input]?.default === ''
  }

  /** The path that an expression reads, if it does nothing else. `step` is whose `output` it means. */
  find(cel: string, step?: string): string | undefined {
    const given = [...GIVEN].find(([, spelt]) => spelt === cel.replace('run.id', 'run.first'))
    const input = /^inputs\.([\p{L}\p{M}\p{N}_-]+)$/u.exec(cel)?.[1]
    const sized = /^size\((.+)\)$/u.exec(cel)?.[1]
    if (given) return given[0]
    if (cel === 'inputs') return cel
    if (FILES.test(cel)) return `inputs.${ATTACHMENTS}`
    if (input) return this.isStoryCode(input) ? 'storyCode' : `inputs.${this.input(input)}`
    if (sized) return this.find(sized, step)?.concat('.length')
    const [found, from = step, keys = ''] =
      OUTPUT.exec(cel.replace(/\.stdout\.trim\(\)$/u, '')) ?? []
    const root = found && from ? this.outputs.get(from) : undefined
    return root && root + keys.replaceAll(KEY, '.$1$2$3')
  }

  path(cel: string, step?: string): string {
    const path = this.find(cel, step)
    if (path) return path
    throw new NotExportableError(`KNJ has nothing like the expression "${cel}".`)
  }

  template(text: string): string {
    const parts = text.split(INTERPOLATION).map((part, index) => {
      if (index % 2 === 1) return `\${${this.path(part)}}`
      if (!part.includes('${')) return part
      throw new NotExportableError(
        'Its text has a plain "${", which KNJ would take for a reference.',
      )
    })
    return parts.join('')
  }
}
