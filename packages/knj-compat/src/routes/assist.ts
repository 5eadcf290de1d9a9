/** KNJ's assistant is the editor's, with the graph translated on the way in and on the way out. */
import { randomUUID } from 'node:crypto'
import { ErrandError, head, isFinished, tail } from '@dsh-errand/plugin-kit'
import type { LoggedEvent, Task } from '@dsh-errand/tasks'
import { applyChange, type TextChange } from '@dsh-errand/workflow-graph/edit'
import { z } from 'zod'
import type { Services } from '../services.ts'
import type { Note } from '../mapping.ts'
import { toWorkflow } from '../import/convert.ts'
import { readDraft } from '../knj/document.ts'
import { data, list, text } from '../knj/graph.ts'
import { toKnjWorkflow, parseFile } from '../workflow-files.ts'
import type { RouteHandlers } from './route.ts'

const REMEMBERED = 8
const STREAMED = 4000
const CONVERSATION = 'knj-assist-'
const BOUNDS =
  'Use only agent steps with a prompt and an output schema, human steps with choices, and routes that compare one field. Add no retry, timeout or onError.'

const assistRequest = z.object({
  workflow: data,
  message: z.string().trim().min(1),
  history: list(z.object({ role: text, content: text })),
})
const draft = z.object({ source: z.string() })
const edit = z.object({
  edit: z.looseObject({ op: z.string() }),
  change: z.custom<TextChange>().optional(),
  refused: z.string().optional(),
})

function editsIn(log: LoggedEvent[]) {
  return log.flatMap(({ seq, at, event }) =>
    event.type === 'note' && event.name === 'workflow/edit'
      ? { seq, at, ...edit.parse(event.data) }
      : [],
  )
}

function streamOf(task: Task, log: LoggedEvent[]) {
  let [said, reasoning] = ['', '']
  for (const { event } of log) {
    if (event.type === 'text') said = (event.restart ? '' : said) + event.text
    if (event.type === 'log' && event.stream === 'reasoning') reasoning += event.text
  }
  const tools = editsIn(log).map(({ edit: { op, ...args }, refused }) => ({
    name: op,
    args: JSON.stringify(args),
    result: refused ?? '',
    status: refused ? 'error' : 'done',
  }))
  const usage = { inputTokens: task.usage.input, outputTokens: task.usage.output }
  return { text: tail(said, STREAMED), reasoning: tail(reasoning, STREAMED), tools, usage }
}

/** As in KNJ, a batch that leaves the graph unusable is undone as a whole. */
function resultOf(task: Task, log: LoggedEvent[]) {
  const { source } = draft.parse(task.origin)
  const edits = editsIn(log)
  const edited = edits.flatMap(({ change }) => (change ? [change] : [])).reduce(applyChange, source)
  const [before, after] = [
    toKnjWorkflow(parseFile('', source)),
    toKnjWorkflow(parseFile('', edited)),
  ]
  const isNew = ({ message }: Note) => !before.misfits?.some((old) => old.message === message)
  const misfits = after.misfits?.filter(isNew) ?? []
  const actionOf = ({ edit: { op, ...fields } }: (typeof edits)[number]) => ({
    ...fields,
    action: op,
  })
  return {
    reply: task.output,
    workflow: misfits.length > 0 ? before : after,
    applied: misfits.length > 0 ? [] : edits.filter(({ change }) => change).map(actionOf),
    rejected: [
      ...edits.flatMap(({ edit: { op }, refused }) =>
        refused ? { action: op, reason: refused } : [],
      ),
      ...misfits.map(({ message }) => ({ action: 'validate', reason: message })),
    ],
    childId: task.refs.session,
    elapsedMs: task.changedAt - task.createdAt,
  }
}

function eventsOf(task: Task, log: LoggedEvent[]) {
  const edits = editsIn(log).map(({ at, edit: { op } }) => ({ kind: 'log', text: op, ts: at }))
  const kind = task.state === 'completed' ? 'done' : 'error'
  const last = isFinished(task)
    ? [{ kind, text: task.error?.message ?? '', ts: task.changedAt }]
    : []
  const events = [{ kind: 'start', text: '', ts: task.createdAt }, ...edits, ...last]
  return events.map((event, index) => ({ seq: index + 1, ...event }))
}

export function assistRoutes(services: Services): RouteHandlers {
  return {
    async 'POST /assist'(request) {
      const { workflow, message, history } = await request.input(assistRequest)
      const { source } = await toWorkflow(services, await readDraft(workflow), '')
      const earlier = history
        .slice(-REMEMBERED)
        .map(({ role, content }) => `${role}: ${head(content, 1000)}`)
      const started = await services.control.call('workflows.assist', {
        source,
        message: [...earlier, message, BOUNDS].join('\n\n'),
        conversation: CONVERSATION + randomUUID(),
      })
      return { requestId: z.object({ task: z.string() }).parse(started).task }
    },
    async 'GET /assist/progress'({ query }) {
      const id = query.get('id')
      if (!id) throw new ErrandError('invalid-input', 'Name a request in ?id=.')
      const task = await services.tasks.get(id)
      if (!task?.context?.includes(CONVERSATION)) {
        throw new ErrandError('request-not-found', `There is no request "${id}".`)
      }
      const log = await services.tasks.events(id, { until: task.seq })
      const isDone = task.state === 'completed'
      return {
        events: eventsOf(task, log).slice(Math.max(0, Number(query.get('since')) || 0)),
        stream: streamOf(task, log),
        done: isFinished(task),
        result: isDone ? resultOf(task, log) : undefined,
        error:
          isFinished(task) && !isDone ? (task.error?.message ?? 'It was cancelled.') : undefined,
      }
    },
  }
}
