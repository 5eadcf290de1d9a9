/** Stays with a task's tree until it has finished or can go no further. */
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, isFinished, messageOf } from '@dsh-errand/plugin-kit'
import { valueText } from '@dsh-errand/plugin-kit/text'
import type { Question, Task } from '@dsh-errand/tasks'
import { EXIT, type Cli } from '../cli.ts'
import type { HostClient } from '../host/host.ts'
import { showProgress } from './progress.ts'
import { promptFor } from './prompt.ts'
import { openQuestionText, questionText, type TaskDetail } from '../task-text.ts'

const POLL_MS = 200

const readTask = (host: HostClient, id: string) =>
  host.call<TaskDetail>('tasks.get', { id, treeLimit: 0 })

/** Aborts `closed` once the question has been answered elsewhere, or has expired. */
async function watchQuestion(host: HostClient, { id, root }: Question, closed: AbortController) {
  while (!closed.signal.aborted) {
    const { questions } = await readTask(host, root)
    if (questions.some((open) => open.id === id)) await sleep(POLL_MS)
    else closed.abort()
  }
}

/** Whether the person is still there to be asked. */
async function askPerson(cli: Cli, host: HostClient, question: Question): Promise<boolean> {
  const closed = new AbortController()
  watchQuestion(host, question, closed).catch(() => closed.abort())
  const answer = await promptFor(cli, question, closed.signal)
  const gone = closed.signal.aborted
  closed.abort()
  if (gone) cli.note('That question is no longer open.')
  if (!answer) return gone
  try {
    await host.call('tasks.answer', { id: question.id, ...answer })
  } catch (error) {
    if (codeOf(error) !== 'question-not-found' && codeOf(error) !== 'invalid-answer') throw error
    cli.note(messageOf(error))
  }
  return true
}

async function untilIdle(
  cli: Cli,
  host: HostClient,
  id: string,
  ended: Promise<void>,
): Promise<TaskDetail> {
  let asking = cli.interactive
  let canceled = false
  for (;;) {
    if (cli.signal.aborted && !canceled) {
      // A running host goes on with its task. Only work that this command does ends with it.
      if (!host.own) return readTask(host, id)
      cli.note('Canceling. Press Ctrl-C again to stop without waiting.')
      await host.call('tasks.cancel', { id })
      canceled = true
    }
    const detail = await readTask(host, id)
    const [question] = detail.questions
    if (isFinished(detail.task)) return detail
    if (question && asking && !canceled) {
      asking = await askPerson(cli, host, question)
      // Another command may have taken the tree over while this one waited.
      await host.adopt(id)
    } else if (detail.idle) {
      return detail
    } else {
      await Promise.race([sleep(POLL_MS), ended])
    }
  }
}

/**
 * Shows the tree's progress from the time `since`, asks its questions in a terminal, and cancels it
 * on Ctrl-C. The command's own host runs the tree meanwhile.
 */
export async function follow(
  cli: Cli,
  host: HostClient,
  id: string,
  since = 0,
): Promise<TaskDetail> {
  await host.adopt(id)
  const stop = new AbortController()
  setMaxListeners(0, stop.signal)
  const shown = showProgress({ cli, host, since, signal: stop.signal }, id)
  // It may fail while a person is being asked, and is only awaited afterwards.
  shown.catch(() => {})
  try {
    return await untilIdle(cli, host, id, shown)
  } finally {
    stop.abort()
    await shown
  }
}

function whyUnfinished(host: HostClient, { task, tree, questions }: TaskDetail): string[] {
  const goOn = `errand tasks continue ${task.id}`
  // An approval is asked in the middle of a turn, which ends with this command.
  const howToAnswer = (question: Question) =>
    host.own && question.topic === 'approval'
      ? `${questionText(question)}\nThis can be approved only while the task runs. Start DSH, or in a terminal: ${goOn}`
      : openQuestionText(question)
  const kinds = new Set([task, ...tree].flatMap(({ missingExecutor }) => missingExecutor ?? []))
  return [
    `The task ${task.id} has not finished.`,
    ...questions.map(howToAnswer),
    ...(task.paused ? [`It is paused. To go on: ${goOn}`] : []),
    ...[...kinds].map((kind) => `It waits for the executor "${kind}". Install that, then: ${goOn}`),
  ]
}

/** The result of a command that runs a task, as `--json` prints it. */
export function resultOf({ id, state, output, error, refs }: Task) {
  return { id, state, output, error, branch: refs.branch, refs: refs.savedRefs?.split('\n') }
}

/** Follows the tree, prints its result, and sets the exit code by how it ended. */
export async function followToEnd(
  cli: Cli,
  host: HostClient,
  id: string,
  since = 0,
): Promise<void> {
  const { task, questions } = await follow(cli, host, id, since)
  if (isFinished(task)) {
    cli.exitCode = task.state === 'completed' ? EXIT.ok : EXIT.failed
    if (task.state !== 'completed') {
      cli.note(`For details: errand tasks show ${id}`)
      if (task.kind === 'workflow') cli.note(`To go on from there: errand resume ${id}`)
    }
    cli.print(resultOf(task), valueText(task.output))
  } else {
    cli.exitCode = EXIT.incomplete
    cli.note(whyUnfinished(host, await host.call<TaskDetail>('tasks.get', { id })).join('\n'))
    cli.print({ ...resultOf(task), questions }, id)
  }
}
