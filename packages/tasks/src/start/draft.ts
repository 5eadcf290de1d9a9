/** From a request to a task that the store can create. */
import { isAbsolute } from 'node:path'
import {
  ErrandError,
  head,
  isObject,
  toMilliseconds,
  type Json,
  type JsonObject,
} from '@dsh-errand/plugin-kit'
import { newId } from '@dsh-errand/plugin-kit/durable'
import type { NewTask } from '@dsh-errand/task-store'
import type { Executor, Prepared } from '../executor.ts'
import { toBackoff } from '../machine/retry.ts'
import type { StartRequest } from '../service.ts'
import { type TaskBody, type CoreTask, type Spec } from '../stored.ts'
import type { Action, TaskRequest } from '../task.ts'

export type TaskDraft = Omit<NewTask, 'spec' | 'body'> & { spec: Spec; body: TaskBody }

type ExecutorLookup = (kind: string) => Executor | undefined

export const KIND = /^[a-z][a-z\d-]{0,63}$/u

const TITLE_LENGTH = 120
const FIRST_LINE = new RegExp(`(?:#{1,6} +)?(\\S.{0,${TITLE_LENGTH}})`, 'u')
/** How much of a task's text a search looks through, and how much of that is stored. */
const SEARCH_LENGTH = { read: 1_000_000, stored: 100_000 }

const invalid = (message: string) => new ErrandError('invalid-request', message)

/** An id names a folder, so it may hold nothing that a path gives meaning to. */
export function checkId(id: string): string {
  if (/^[\w-]{1,64}$/u.test(id)) return id
  throw invalid(`${JSON.stringify(id)} is not a task id.`)
}

export const rootKey = (key: string) => `root ${JSON.stringify(key)}`

export function conversationOf({ owner, context }: Pick<NewTask, 'owner' | 'context'>) {
  return context === null ? null : JSON.stringify([owner, context])
}

function splitAction(action: Action): [string, Json] {
  const entries = isObject(action) ? Object.entries(action) : []
  const [kind = '', settings] = entries[0] ?? []
  if (entries.length === 1 && KIND.test(kind)) return [kind, settings ?? {}]
  const found = entries.map(([key]) => key).join(', ') || 'none'
  throw new ErrandError(
    'invalid-action',
    `An action has exactly one key, which names an executor, such as "agent" or "shell". Found: ${found}.`,
  )
}

function check({ cwd, context, limits = {}, retry }: TaskRequest): void {
  if (cwd !== undefined && !isAbsolute(cwd)) throw invalid(`cwd must be absolute: ${cwd}`)
  if (context !== undefined && (!context.isWellFormed() || context.includes('\0'))) {
    throw invalid('A context must be valid Unicode, with no NUL character.')
  }
  const counts = Object.entries(limits).map(([name, size]) => [`limits.${name}`, size] as const)
  for (const [name, count] of [...counts, ['retry.attempts', retry?.attempts ?? 1] as const]) {
    if (!Number.isInteger(count) || count < 1) throw invalid(`${name} must be 1 or more: ${count}`)
  }
}

/** Without the marks of a Markdown heading. */
function firstLine(text: string): string | undefined {
  const line = FIRST_LINE.exec(text)?.[1]?.trimEnd()
  const characters = Array.from(line ?? '')
  return characters.length > TITLE_LENGTH ? `${characters.slice(0, -2).join('')}…` : line
}

/** A search looks for each word by itself, so a long text needs each of its words only once. */
function searchable(texts: string[]): string {
  const text = head(texts.join('\n'), SEARCH_LENGTH.read)
  if (text.length < 1000) return text
  return head([...new Set(text.split(/\s+/u))].join(' '), SEARCH_LENGTH.stored)
}

function mergeDefaults(inherited: Spec['defaults'], own: Spec['defaults']): Spec['defaults'] {
  const merged = Object.entries(own).map(
    ([kind, set]) => [kind, overlay(inherited[kind], set)] as const,
  )
  return { ...inherited, ...Object.fromEntries(merged) }
}

/** A setting that is undefined states nothing, so it must not hide a default such as `access`. */
function overlay(base: JsonObject | undefined, own: JsonObject): JsonObject {
  return { ...base, ...Object.fromEntries(Object.entries(own).filter(([, v]) => v !== undefined)) }
}

function draft(
  request: StartRequest,
  executors: ExecutorLookup,
  inherited?: Spec,
  parent?: CoreTask,
): TaskDraft {
  check(request)
  const [kind, stated] = splitAction(request.action)
  const id = request.id === undefined ? newId() : checkId(request.id)
  const owner = parent?.owner ?? request.owner ?? 'operator'
  const { context = null, key = null, brief = { text: '' } } = request
  const conversation = conversationOf({ owner, context })
  const defaults = mergeDefaults(inherited?.defaults ?? {}, request.defaults ?? {})
  const limits = { ...inherited?.limits, ...request.limits }
  const takesSlot = executors(kind)?.takesSlot ?? true
  const cleansUp = parent !== undefined && (parent.spec.cleansUp || parent.body.stop !== undefined)
  const spec: Spec = {
    key,
    title: request.title ?? firstLine(brief.text) ?? kind,
    settings: isObject(stated) ? overlay(defaults[kind], stated) : stated,
    brief,
    cwd: request.cwd ?? inherited?.cwd ?? null,
    site: inherited?.site ?? conversation ?? id,
    retry: request.retry ? toBackoff(request.retry) : null,
    timeoutMs: request.timeout === undefined ? null : toMilliseconds(request.timeout),
    defaults,
    limits,
    labels: { ...inherited?.labels, ...request.labels },
    origin: request.origin ?? null,
    continues: request.continues ?? null,
    caller: parent?.spec.caller ?? request.caller ?? false,
    direct: false,
    cleansUp,
  }
  const scoped = (own: string) =>
    parent ? `${parent.id} ${parent.body.attempt} ${JSON.stringify(own)}` : rootKey(own)
  return {
    id,
    root: parent?.root ?? id,
    parent: parent?.id ?? null,
    kind,
    owner,
    context,
    key: key === null ? null : scoped(key),
    lane: takesSlot ? conversation : null,
    pools: takesSlot ? Object.entries(limits) : [],
    continues: request.continues,
    ignoresPause: cleansUp,
    listed: false,
    search: '',
    spec,
    body: {
      attempt: 1,
      openChildren: 0,
      counted: 0,
      refs: {},
      usage: { input: 0, output: 0, cached: 0 },
      activeMs: 0,
      startedAt: null,
      output: null,
      error: null,
    },
  }
}

export function draftChild(
  request: TaskRequest,
  parent: CoreTask,
  executors: ExecutorLookup,
): TaskDraft {
  return draft(request, executors, parent.spec, parent)
}

/** A task that continues another keeps its bounds, or resuming a peer's run would lift them. */
export function draftRoot(
  request: StartRequest,
  continued: Spec | undefined,
  executors: ExecutorLookup,
): TaskDraft {
  const timeout = request.timeout ?? continued?.timeoutMs ?? undefined
  return draft({ ...request, timeout }, executors, continued)
}

/** Completes a root's draft with what its executor has prepared. */
export function withPrepared(
  task: TaskDraft,
  request: StartRequest,
  prepared: Prepared,
): TaskDraft {
  const { direct = false, keywords = [], refs = {} } = prepared
  const title = request.title ?? prepared.title ?? task.spec.title
  return {
    ...task,
    listed: !direct,
    search: searchable([title, ...keywords, task.spec.brief.text]),
    spec: { ...task.spec, title, direct },
    body: { ...task.body, refs },
  }
}
