import { SOME_PLUGIN } from '@dsh-errand/control/operation'
import { ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import type { Change, QuestionQuery, Store, StoredTask } from '@dsh-errand/task-store'
import { readLedger } from './budget/record.ts'
import { checkAction } from './executors/check.ts'
import { localFile, sendFiles } from './files/transfer.ts'
import { CredentialList, type Secrets } from './credentials/known.ts'
import { Feed } from './feed/feed.ts'
import { healthCheck } from './health.ts'
import { folderOf } from './files/folder.ts'
import { waking } from './machine/wakes.ts'
import { withPathsHere } from './files/moved.ts'
import { prune, type PruneDeps, pruneRegularly } from './removal/prune.ts'
import { checkAnswer, closing } from './machine/questions.ts'
import { ExecutorRegistry } from './executors/registry.ts'
import { checkFinishedRoot, Remover } from './removal/remover.ts'
import { rootKey } from './start/draft.ts'
import { TurnRunner } from './turn/runner.ts'
import type { Tasks } from './service.ts'
import { conflict, find, startRoot } from './start/root.ts'
import { asCore, memoNamespace, type CoreTask } from './stored.ts'
import type { LoggedEvent, Question } from './task.ts'
import { WorkClock } from './turn/clock.ts'
import type { Reporters, TurnDeps } from './turn/deps.ts'
import { CrashIsolation } from './turn/isolation.ts'
import { Watchers } from './watchers.ts'
import { jsonCopy } from './json-copy.ts'

export interface CoreOptions
  extends Reporters, Pick<TurnDeps, 'prices'>, Pick<PruneDeps, 'whyKeep'> {
  store: Store
  secrets: Secrets
  slots: number
  /** Run only the trees that this process starts or adopts. */
  oneShot: boolean
  retention?: Tasks['retention']
  /** Throws if there is no room for new work. */
  checkRoom?: () => void
  onExecutorsChanged(): void
}

/** Whether something will happen to the task with no help from anyone. */
function isBusy({ turn, paused, spec, body }: CoreTask, hasExecutor: boolean): boolean {
  if (turn === 'running' || body.stop) return true
  if (turn === 'parked') return !body.asked?.length && body.openChildren === 0
  if ((paused && !spec.cleansUp) || !hasExecutor) return false
  return turn === 'ready' || (body.retryAt ?? body.current?.wait) !== undefined
}

/** Starts this process's worker. `stop` gives back its turns and ends its watchers. */
export async function startCore(options: CoreOptions) {
  const { store, slots, oneShot, checkRoom, whyKeep } = options
  const registry = new ExecutorRegistry(store)
  const credentials = new CredentialList(options.secrets, registry)
  const clock = new WorkClock()
  const isolation = new CrashIsolation(clock)
  const runner = new TurnRunner({ ...options, registry, credentials, clock, isolation })
  const worker = await runner.start({ slots, pinnedOnly: oneShot })
  const watchers = new Watchers(store)
  const remover = new Remover(store, registry, options.report)
  if (store.cluster && !oneShot) remover.wake()
  const feed = new Feed(store, options.report)
  const deps = { store, registry, remover, checkRoom, whyKeep }
  const { view } = registry

  const change = async (...changes: Change[]) => {
    await store.write({ changes })
  }
  const questions = async (query?: QuestionQuery) =>
    (await store.questions(query)).map(({ body }) => body as Question)
  const executorsChanged = () => {
    runner.offer()
    options.onExecutorsChanged()
  }

  const tasks: Tasks = {
    dataRoot: store.dataRoot,
    retention: options.retention,
    credentials,
    checkHealth: healthCheck(store),
    newId,
    folder: (root) => folderOf(store, root),
    localFile: (file) => localFile(store, file),
    executors: () => registry.all(),
    check: (request) => checkAction(registry, request),
    registerExecutor(executor) {
      registry.add(executor)
      credentials.noteDefaults(executor)
      executorsChanged()
      if (executor.afterRemove && !oneShot) remover.wake()
      return async () => {
        if (!registry.remove(executor)) return
        executorsChanged()
        await runner.interrupt(executor)
      }
    },

    async start(request) {
      const started = await startRoot(deps, request, oneShot ? worker : undefined)
      return { task: view(started.task), created: started.created }
    },
    get: (id) => store.task(id).then((task) => task && view(task)),
    getByKey: (owner, key) =>
      store.taskByKey(owner, rootKey(key)).then((task) => task && view(task)),
    async list(query) {
      const page = await store.tasks(query)
      return { tasks: page.tasks.map(view), total: page.total }
    },
    children: async (id, query) => (await store.children(id, query)).map(view),
    events: async (id, range) => (await store.events(id, range)) as LoggedEvent[],
    memo: async (id, key) =>
      withPathsHere(store, (await store.record(memoNamespace(id), key))?.value, id),
    outputOf: async (id) => {
      const { body, root } = asCore(await find(store, id))
      return withPathsHere(store, body.output, root)
    },

    async watch(id, { after, signal } = {}) {
      const task = view(await find(store, id))
      return { task, events: watchers.events(id, after ?? task.seq, signal) }
    },
    settled(id, signal) {
      const read = () => find(store, id).then((task) => (isFinished(task) ? task : undefined))
      return watchers.until(id, read, signal).then(view)
    },
    async idle(id) {
      const root = (await store.task(id))?.root ?? id
      const { ledger, version } = await readLedger(store, root)
      const tree = await store.unfinished(id)
      if ((await readLedger(store, root)).version !== version) return false
      const isHeld = ({ id: task, turn }: StoredTask) => turn === 'parked' && ledger[task]?.heldBy
      return tree.every(
        (task) => isHeld(task) || !isBusy(asCore(task), registry.get(task.kind) !== undefined),
      )
    },

    follow: (follower) => feed.follow(follower),
    questions,
    async answer(id, given, alongside) {
      const gone = () =>
        new ErrandError(
          'question-not-found',
          `The question ${id} is not open. It may have been answered, or have expired.`,
        )
      const [question] = await questions({ id })
      if (!question) throw gone()
      const answer = jsonCopy({ ...checkAnswer(question, given), by: given.by ?? SOME_PLUGIN })
      await sendFiles(store, question.root, answer.files)
      const result = await store.write({
        if: [{ is: 'question-open', question: id }, ...(alongside?.if ?? [])],
        changes: [
          ...closing(question, answer),
          waking(question.task, { type: 'reply', data: { question: id, answer } }),
          ...(alongside?.changes ?? []),
        ],
      })
      if (!result.applied) throw result.failed.is === 'record' ? conflict() : gone()
    },

    cancel: async (id) => change(waking((await find(store, id)).id, { type: 'stop' })),
    setPaused: async (id, paused) =>
      change({ do: 'pause', root: (await find(store, id)).root, paused }),
    adopt: async (id) => change({ do: 'pin', root: (await find(store, id)).root, worker }),
    async setArchived(root, archived) {
      checkFinishedRoot(await find(store, root))
      await change({ do: 'archive', root, archived })
    },
    async remove(id) {
      const root = view(await find(store, id))
      await remover.check(root)
      await remover.remove(root)
      await remover.sweep()
    },
    prune: (query, signal) => prune(deps, query, signal),
    pruneRegularly: (query) => pruneRegularly(deps, query, options.report),
  }

  const stop = async () => {
    await Promise.all([runner.stop(), remover.close(), feed.close()])
    watchers.close()
    clock.close()
  }
  return { tasks, stop }
}
