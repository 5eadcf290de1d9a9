import { ErrandError, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { Executor, Turn } from '@dsh-errand/tasks'
import { z } from 'zod'
import { directoryOf } from '../checkout/plan.ts'
import { RunCheckout } from '../checkout/run-checkout.ts'
import type { PluginDeps } from '../deps.ts'
import { graphLibrary } from '../graph-library.ts'
import type { WorkflowActions } from '../library/credentials.ts'
import { findSnapshot } from '../runs/memo.ts'
import { beforeRemove, checkRemove } from '../runs/removal.ts'
import { settings, type WorkflowSettings } from '../settings.ts'
import { closedInputs } from '../start/closed-inputs.ts'
import { savedInputProblems } from '../start/inputs.ts'
import { prepareChild, prepareRoot } from '../start/prepare.ts'
import { outcomeOf } from './closing.ts'
import type { LoadedRun } from './run-turn.ts'
import { takeTurn } from './stages.ts'

/** Time for a stopped run's changes to be saved. It is more than the repository's hooks get. */
const SAVING_MS = 20 * 60_000
/** The runs that had a turn last keep their graphs, so that a step costs the same in any graph. */
const CACHED_RUNS = 64

export function workflowExecutor(
  deps: PluginDeps,
  actions: WorkflowActions,
): Executor<WorkflowSettings> {
  const { tasks, loader, config } = deps
  const cleanupMs = toMilliseconds(config.cleanupTimeout)
  const loadedAt = Date.now()
  const cache = new Map<string, LoadedRun>()

  async function load(turn: Turn<WorkflowSettings>) {
    let snapshot = await findSnapshot(tasks, turn.task.id)
    if (!snapshot && turn.reason !== 'stopping') {
      const prepared = await prepareChild(deps, turn.task, turn.settings)
      await turn.save({ memo: prepared.memo, refs: prepared.refs })
      snapshot = prepared.snapshot
    }
    const { toGraph } = await graphLibrary()
    return snapshot && { snapshot, graph: toGraph(snapshot.definition.workflow), visits: new Map() }
  }

  return {
    kind: 'workflow',
    description: 'Runs a workflow: a graph of steps from a file.',
    settings,
    output: z.json(),
    sample: 'The output of the workflow.',
    repeatable: true,
    literalSettings: ['id', 'file', 'open'],
    takesSlot: false,
    stopTimeout: cleanupMs + SAVING_MS,
    async unsavedWorkIn({ id }) {
      const snapshot = cache.get(id)?.snapshot ?? (await findSnapshot(tasks, id))
      return snapshot?.checkout ? directoryOf(snapshot.checkout) : undefined
    },
    referencedActions: (written, cwd) => actions.behind(written, cwd),
    prepare: (proposal) => prepareRoot(deps, proposal),
    checkRemove: (run, gone) => checkRemove(deps, run, gone),
    beforeRemove: (run) => beforeRemove(tasks, run),

    async check(saved) {
      const { id, file } = saved.settings
      if (saved.cwd === undefined || (id ?? file) === undefined) return []
      const { workflow } = (await loader.load({ id, file }, saved.cwd)).definition
      return savedInputProblems(workflow, saved)
    },

    async describe({ inputs: pinned = {}, open = [], ...reference }, cwd) {
      const { definition, definitions } = await loader.load(reference, cwd)
      const { description, inputs } = definition.workflow
      const unknown = [...Object.keys(pinned), ...open].find((name) => !Object.hasOwn(inputs, name))
      if (unknown !== undefined) {
        const known = Object.keys(inputs).join(', ') || 'none'
        throw new ErrandError('invalid-inputs', `There is no input "${unknown}". It has: ${known}.`)
      }
      const { inputsSchema } = await graphLibrary()
      const closed = (await closedInputs(definition, definitions)).filter(
        (name) => !open.includes(name),
      )
      const offered = Object.entries(inputs).filter(
        ([name]) => !Object.hasOwn(pinned, name) && !closed.includes(name),
      )
      const fileInputs = offered.flatMap(([name, { type }]) =>
        type.startsWith('file') ? name : [],
      )
      return {
        description,
        input: inputsSchema({ inputs: Object.fromEntries(offered) }),
        fileInputs,
      }
    },

    async run(turn) {
      const { id } = turn.task
      const loaded = cache.get(id) ?? (await load(turn))
      if (!loaded) return outcomeOf({ state: 'canceled' })
      cache.delete(id)
      const planned = loaded.snapshot.checkout
      const outcome = await takeTurn({
        ...loaded,
        tasks,
        turn,
        checkout: planned && new RunCheckout(planned, turn, deps),
        loadedAt,
        cleanupMs,
        maxSteps: config.maxSteps,
      })
      if (outcome.status === 'waiting') cache.set(id, loaded)
      const [oldest] = cache.keys()
      if (oldest && cache.size > CACHED_RUNS) cache.delete(oldest)
      // A notice or a page that has only the run can then name what a step has opened.
      const pullRequest = turn.children.findLast(({ refs }) => refs.pullRequest)?.refs.pullRequest
      return pullRequest ? { ...outcome, refs: { ...outcome.refs, pullRequest } } : outcome
    },
  }
}
