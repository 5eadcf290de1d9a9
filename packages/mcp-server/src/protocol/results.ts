/** A task as a tool's result. Some clients show only its text, and others only its structure. */
import { isUtf8 } from 'node:buffer'
import { isFinished } from '@dsh-errand/plugin-kit'
import { valueText } from '@dsh-errand/plugin-kit/text'
import type { Question, Task, TaskEvent } from '@dsh-errand/tasks'
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server'
import type { TaskBackend, InlineFile, TaskWithQuestions } from '../backend.ts'
import { questionText } from './questions.ts'
import { ANSWER, FOLLOW } from './tools.ts'

/** How far back in a log to look for what the task is doing. */
const RECENT_EVENTS = 50

const text = (said: string): ContentBlock => ({ type: 'text', text: said })

export const refusal = (why: string): CallToolResult => ({ content: [text(why)], isError: true })

/** What of an event is progress that a caller may see. */
export function progressIn(event: TaskEvent): string | undefined {
  if (event.type === 'retry') return `The attempt failed. Attempt ${event.attempt} follows.`
  return event.type === 'status' && event.text !== '' ? event.text : undefined
}

/** What an unfinished task is doing, or what keeps it. */
export async function activityOf(backend: TaskBackend, task: Task): Promise<string> {
  if (task.paused) return 'The operator has paused it.'
  if (task.waitingOn === 'operator') return 'It waits for an answer from the operator.'
  if (task.missingExecutor) return `It waits for a plugin that offers "${task.missingExecutor}".`
  const recent = await backend.events(task, Math.max(0, task.seq - RECENT_EVENTS))
  return recent.map(({ event }) => progressIn(event)).findLast(Boolean) ?? ''
}

function blockOf(task: Task, file: InlineFile): ContentBlock {
  const { name, mediaType: mimeType = 'application/octet-stream' } = file
  if ('url' in file) return { type: 'resource_link', uri: file.url, name, mimeType }
  if (/^image\/(?:png|jpeg|gif|webp)$/u.test(mimeType)) {
    return { type: 'image', data: file.base64, mimeType }
  }
  if (mimeType.startsWith('audio/')) return { type: 'audio', data: file.base64, mimeType }
  const uri = `errand://tasks/${task.id}/${encodeURIComponent(name)}`
  const bytes = Buffer.from(file.base64, 'base64')
  const isText = isUtf8(bytes) && !bytes.includes(0)
  const contents = isText ? { text: bytes.toString() } : { blob: file.base64 }
  return { type: 'resource', resource: { uri, mimeType, ...contents } }
}

async function finished(backend: TaskBackend, task: Task): Promise<CallToolResult> {
  const { id, state } = task
  const { output, error, branch, artifacts } = await backend.outcome(task)
  const summary =
    state === 'completed'
      ? valueText(output) || 'The task finished with no output.'
      : `The task ${id} ${state === 'failed' ? `failed: ${error?.message}` : 'was canceled.'}`
  const files = artifacts.flatMap((one) => (typeof one === 'string' ? [] : one.name))
  return {
    content: [
      text(summary),
      ...(branch ? [text(`Its changes are on the branch ${branch}.`)] : []),
      ...artifacts.map((one) => (typeof one === 'string' ? text(one) : blockOf(task, one))),
    ],
    structuredContent: { task: id, state, output, error, branch, ...(files[0] && { files }) },
    isError: state !== 'completed',
  }
}

function questionLines(question: Question): string {
  const { id, choices } = question
  const listed = choices ? `\nChoices: ${choices.join(', ')}` : ''
  return `Question ${id}: ${questionText(question)}${listed}`
}

function nextStep(
  backend: TaskBackend,
  { task, questions }: TaskWithQuestions,
  isShown: boolean,
): string {
  const follow = `call ${FOLLOW} with {"task": "${task.id}"}`
  if (questions.length === 0) return `It goes on in the background. For its result, ${follow}.`
  const withNoForm = backend.isOperators
    ? `Only the person can answer, so do not answer it yourself. Tell them to use DSH's sidebar, or to type "errand tasks answer <question> <answer>" in their own terminal. Then ${follow}.`
    : `Answer with ${ANSWER}, giving the ids of the task and the question.`
  // The answer to a form may have been lost on its way.
  return isShown
    ? `The person is being asked. For the result, ${follow}.\nIf they say that they see no form: ${withNoForm}`
    : withNoForm
}

/** Needs no reading, so a client learns the task's id whatever has broken. */
export function unfinished(
  backend: TaskBackend,
  status: TaskWithQuestions,
  { note = '', isShown = false } = {},
): CallToolResult {
  const { task, questions } = status
  const next = nextStep(backend, status, isShown)
  const opening = `The task ${task.id} has not finished. ${note}`.trim()
  return {
    content: [text([opening, ...questions.map(questionLines), next].join('\n\n'))],
    structuredContent: {
      task: task.id,
      state: questions.length > 0 ? 'input-required' : 'working',
      note: note || undefined,
      questions: questions.map((question) => {
        const { id, choices, freeText } = question
        return { id, text: questionText(question), choices, freeText }
      }),
      next,
    },
    isError: false,
  }
}

export async function resultOf(
  backend: TaskBackend,
  status: TaskWithQuestions,
): Promise<CallToolResult> {
  const { task, questions } = status
  if (isFinished(task)) return finished(backend, task)
  const note = questions.length > 0 ? '' : await activityOf(backend, task)
  return unfinished(backend, status, { note })
}

/** For the status of an MCP task whose client cannot be sent a form. */
export const questionsText = (backend: TaskBackend, status: TaskWithQuestions) =>
  [...status.questions.map(questionLines), nextStep(backend, status, false)].join('\n\n')
