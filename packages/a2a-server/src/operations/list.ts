import {
  A2AError,
  invalidParams,
  type ListTasksRequest,
  type ListTasksResponse,
  type TaskState as WireState,
  type Task as WireTask,
} from '@dsh-errand/a2a-protocol'
import { isFinished } from '@dsh-errand/plugin-kit'
import type { Task, TaskQuery, TaskState } from '@dsh-errand/tasks'
import {
  askingState,
  contextOf,
  ending,
  holdsContext,
  isEmpty,
  isKeptApart,
  originOf,
  scan,
  TaskView,
  type CallContext,
  type EndpointDeps,
} from '@dsh-errand/endpoints/internal'

const STATES: Record<WireState, TaskState[] | undefined> = {
  TASK_STATE_UNSPECIFIED: undefined,
  TASK_STATE_SUBMITTED: ['queued'],
  TASK_STATE_WORKING: ['working'],
  TASK_STATE_INPUT_REQUIRED: ['input-required'],
  TASK_STATE_AUTH_REQUIRED: ['input-required'],
  TASK_STATE_COMPLETED: ['completed'],
  TASK_STATE_FAILED: ['failed'],
  TASK_STATE_REJECTED: ['failed'],
  TASK_STATE_CANCELED: ['canceled'],
}

/** A page ends early once it is this long, since each of its tasks may hold files. */
const PAGE_LENGTH = 8 * 1024 * 1024

type Cursor = NonNullable<TaskQuery['after']>

/** It holds only a place in the order, so another caller's token shows nothing of theirs. */
const toToken = ({ changedAt, id }: Cursor) =>
  Buffer.from(`${changedAt} ${id}`).toString('base64url')

function fromToken(token: string): Cursor {
  const [, at, id] = /^(\d{1,15}) ([\w-]+)$/u.exec(Buffer.from(token, 'base64url').toString()) ?? []
  if (id !== undefined) return { changedAt: Number(at), id }
  throw invalidParams({ field: 'pageToken', description: 'expected an earlier nextPageToken' })
}

async function stateOf({ tasks }: EndpointDeps, task: Task): Promise<WireState | undefined> {
  if (isFinished(task)) return ending(task).state
  const [question] = await tasks.questions({ root: task.id, audience: 'caller', limit: 1 })
  return question && askingState(question)
}

/** Where two states of A2A are one of the store's, the tasks are told apart one by one. */
async function select(deps: EndpointDeps, query: TaskQuery, status: WireState | undefined) {
  const state = query.states?.[0]
  const mixed =
    state === 'input-required' ||
    (state === 'failed' && (await deps.accounts.hasRejections(query.owner ?? '')))
  if (!mixed) {
    return status === 'TASK_STATE_REJECTED' ? { tasks: [], total: 0 } : deps.tasks.list(query)
  }
  const { after, limit } = query
  const isLater = ({ changedAt, id }: Task) =>
    !after || changedAt < after.changedAt || (changedAt === after.changedAt && id < after.id)
  const tasks: Task[] = []
  let total = 0
  for await (const task of scan(deps.tasks, { ...query, after: undefined })) {
    if ((await stateOf(deps, task)) !== status) continue
    total += 1
    if (tasks.length < limit && isLater(task)) tasks.push(task)
  }
  return { tasks, total }
}

/** The time that the list is ordered and filtered by, which progress does not move. */
const timestampOf = (task: Task) => new Date(task.changedAt).toISOString()

const needsLog = (task: Task, { includeArtifacts, historyLength = 0 }: ListTasksRequest) =>
  includeArtifacts ||
  historyLength > 0 ||
  !isFinished(task) ||
  originOf(task).showTools ||
  (task.state === 'completed' && isEmpty(task.output))

/** A completed task with nothing but its state, which is small whatever the task holds. */
const summary = (task: Task): WireTask => ({
  id: task.id,
  contextId: contextOf(task),
  status: { state: 'TASK_STATE_COMPLETED', timestamp: timestampOf(task) },
  metadata: { skill: originOf(task).skill },
})

async function show(
  { tasks }: EndpointDeps,
  task: Task,
  request: ListTasksRequest,
): Promise<WireTask> {
  const readsLog = needsLog(task, request)
  const view = await TaskView.at(tasks, task, readsLog ? task.seq : 0)
  if (!readsLog) {
    const event = { type: 'state', state: task.state, waitingOn: null } as const
    await view.apply({ seq: task.seq, at: task.changedAt, event })
  }
  const { artifacts = [], ...shown } = await view.snapshot(request.historyLength ?? 0)
  shown.status = { ...shown.status, timestamp: timestampOf(task) }
  return request.includeArtifacts ? { ...shown, artifacts } : shown
}

export async function listTasks(
  deps: EndpointDeps,
  request: ListTasksRequest,
  { caller }: CallContext,
): Promise<ListTasksResponse> {
  const { contextId, status, pageSize = 50, pageToken, statusTimestampAfter } = request
  if (isKeptApart(caller) && !(await holdsContext(deps.tasks, caller, contextId))) {
    const isRefused = caller.endpoint.listAnonymous === false && contextId === undefined
    if (!isRefused) return { tasks: [], nextPageToken: '', pageSize, totalSize: 0 }
    const message = 'With no token, tasks are listed only by contextId.'
    throw new A2AError('permission-denied', message)
  }
  const query: TaskQuery = {
    owner: caller.owner,
    viewer: 'caller',
    context: contextId,
    states: status && STATES[status],
    changedSince: statusTimestampAfter === undefined ? undefined : Date.parse(statusTimestampAfter),
    after: pageToken === undefined ? undefined : fromToken(pageToken),
    limit: pageSize + 1,
  }
  const found = await select(deps, query, status)
  const tasks: WireTask[] = []
  let length = 0
  for (const task of found.tasks.slice(0, pageSize)) {
    if (task.state === 'completed' && !needsLog(task, request)) {
      tasks.push(summary(task))
      continue
    }
    const shown = await show(deps, task, request)
    tasks.push(shown)
    length += JSON.stringify(shown).length
    if (length >= PAGE_LENGTH) break
  }
  const last = found.tasks.length > tasks.length ? found.tasks[tasks.length - 1] : undefined
  return { tasks, nextPageToken: last ? toToken(last) : '', pageSize, totalSize: found.total }
}
