/** A step's task has its output. So where that is long, the run's memo only names the task. */
import type { Json } from '@dsh-errand/plugin-kit'
import type { Task, Tasks } from '@dsh-errand/tasks'

/** A result as it is stored. Later releases must read `outputIn`. */
type StoredResult = { output?: Json; outputIn?: string }

/** A shorter output is copied, which costs less than a second read. */
const LINKED_LENGTH = 1000

/** The interpreter keeps a launch's result under `visit/<key>` or, for an item, `result/<key>`. */
const launchOf = (key: string) => key.slice(key.indexOf('/') + 1)

function resultIn(key: string, record: Json | undefined): StoredResult | undefined {
  if (key.startsWith('visit/')) return (record as { result: StoredResult } | undefined)?.result
  return key.startsWith('result/') ? (record as StoredResult | undefined) : undefined
}

function withResult(key: string, record: Json | undefined, result: StoredResult): Json {
  return key.startsWith('visit/') ? { ...(record as object), result } : result
}

/** Translates the interpreter's records, for one turn or one reader. */
export class OutputLinks {
  readonly #tasks: Tasks
  /** By launch: the outputs that are known to be in a task. */
  readonly #known = new Map<string, { task: string; output: Json }>()

  constructor(tasks: Tasks) {
    this.#tasks = tasks
  }

  note(launch: string, { id, output }: Pick<Task, 'id' | 'output'>): void {
    const text = typeof output === 'string' ? output : JSON.stringify(output)
    if (text.length >= LINKED_LENGTH) this.#known.set(launch, { task: id, output })
  }

  toStored(key: string, record: Json): Json {
    const known = this.#known.get(launchOf(key))
    const { output, ...result } = resultIn(key, record) ?? {}
    if (!known || known.output !== output) return record
    return withResult(key, record, { ...result, outputIn: known.task })
  }

  /** With `mayAdopt`, storing the record again keeps its link. */
  async fromStored(key: string, record: Json | undefined, mayAdopt = false) {
    const { outputIn: task, ...result } = resultIn(key, record) ?? {}
    if (task === undefined) return record
    const output = await this.#tasks.outputOf(task)
    if (mayAdopt) this.#known.set(launchOf(key), { task, output })
    return withResult(key, record, { ...result, output })
  }
}
