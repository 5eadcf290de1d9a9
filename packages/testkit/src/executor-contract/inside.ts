/** What the suite runs inside the host. Each function goes as source text, so it stands alone. */
import type { Context } from '@deepseek-ai/cordis'
import type { Json, StartRequest } from '@dsh-errand/tasks'

/** How the executor has behaved in this process since `watchTurns`. */
export interface TurnRecord {
  /** The turns that have not returned. */
  running: number
  /** What its `stopping` turns threw. */
  stopErrors: string[]
}

declare global {
  var errandTurnRecord: TurnRecord | undefined
}

export function declarationOf({ errandTasks }: Context, kind: string) {
  const executor = errandTasks.executors().find((found) => found.kind === kind)
  if (!executor) return null
  const { description, repeatable, literalSettings = [], credentialSettings = [] } = executor
  const options = { target: 'draft-2020-12', libraryOptions: { unrepresentable: 'any' } }
  return {
    description,
    repeatable,
    named: [...literalSettings, ...credentialSettings],
    settings: executor.settings['~standard'].jsonSchema.input(options),
    output: executor.output['~standard'].jsonSchema.output(options),
  }
}

/** What the output's schema finds wrong with `output`, and with the sample for `settings`. */
export async function misfits(
  { errandTasks }: Context,
  given: { kind: string; settings: unknown; output: Json },
) {
  const executor = errandTasks.executors().find(({ kind }) => kind === given.kind)
  const parsed = await executor?.settings['~standard'].validate(given.settings)
  if (!executor || !parsed || parsed.issues) throw new Error('The settings are not valid.')
  const { sample } = executor
  const issuesOf = async (value: Json) =>
    (await executor.output['~standard'].validate(value)).issues ?? []
  return {
    output: await issuesOf(given.output),
    sample: await issuesOf(typeof sample === 'function' ? sample(parsed.value) : sample),
  }
}

export function watchTurns({ errandTasks }: Context, kind: string): void {
  const executor = errandTasks.executors().find((found) => found.kind === kind)
  if (!executor) throw new Error(`No executor of the kind "${kind}" is registered.`)
  const turnRecord: TurnRecord = { running: 0, stopErrors: [] }
  globalThis.errandTurnRecord = turnRecord
  const run = executor.run.bind(executor)
  executor.run = async (turn) => {
    turnRecord.running += 1
    try {
      return await run(turn)
    } catch (error) {
      if (turn.reason === 'stopping') turnRecord.stopErrors.push(String(error))
      throw error
    } finally {
      turnRecord.running -= 1
    }
  }
}

export const turnRecord = () => globalThis.errandTurnRecord

export async function start({ errandTasks }: Context, request: StartRequest): Promise<string> {
  return (await errandTasks.start(request)).task.id
}

/** Answers the core's question whether to run an interrupted turn again, and gives the task. */
export async function rerunIfAsked({ errandTasks }: Context, id: string) {
  for (const question of await errandTasks.questions({ root: id })) {
    if (question.topic === 'recovery') await errandTasks.answer(question.id, { choice: 'rerun' })
  }
  return errandTasks.get(id)
}
