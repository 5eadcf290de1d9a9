/** Tasks as people read them. */
import { formatDuration, isFinished } from '@dsh-errand/plugin-kit'
import {
  aboutText,
  entriesText,
  fields,
  oneLine,
  table,
  valueText,
} from '@dsh-errand/plugin-kit/text'
import type { Question, Task } from '@dsh-errand/tasks'

export type TaskSummary = Omit<Task, 'settings' | 'brief' | 'origin' | 'output'>

/** What `tasks.get` gives. */
export interface TaskDetail {
  task: Task
  tree: TaskSummary[]
  truncated: boolean
  questions: Question[]
  idle: boolean
}

/** A part of what `runs.get` gives. */
export type CheckoutSummary = { path: string | null; branch: string | null }

export function errorText({ error }: Pick<Task, 'error'>): string {
  return error ? `${error.message} (${error.code})` : ''
}

export function stateText(task: TaskSummary): string {
  if (isFinished(task)) return task.archived ? `${task.state}, archived` : task.state
  if (task.paused) return `${task.state}, paused`
  return task.missingExecutor ? `waiting for the executor ${task.missingExecutor}` : task.state
}

export const ago = (time: number) => `${formatDuration(Math.max(1000, Date.now() - time))} ago`

export function listText(tasks: TaskSummary[]): string {
  const rows = tasks.map((task) => [
    task.id,
    stateText(task),
    task.kind,
    ago(task.changedAt),
    oneLine(task.title, 60),
  ])
  return table(['ID', 'STATE', 'KIND', 'CHANGED', 'TITLE'], rows)
}

/** `contents` are those of the file that the question shows. */
export function questionText(question: Question, contents = ''): string {
  const { text, choices = [] } = question
  const numbered = choices.map((choice, index) => `  ${index + 1}. ${oneLine(choice, 200)}`)
  return [`? ${text}`, aboutText(question), contents, ...numbered]
    .filter((part) => part !== '')
    .join('\n')
}

export function openQuestionText(question: Question): string {
  const answer = question.choices?.length ? '<choice>' : '<text>'
  return `${questionText(question)}\nTo answer: errand tasks answer ${question.id} ${answer}`
}

function treeText({ task, tree, truncated }: TaskDetail): string {
  const children = Map.groupBy(tree, ({ parent }) => parent)
  const rowsUnder = (parent: string, depth: number): string[][] =>
    (children.get(parent) ?? []).flatMap((child) => [
      [
        '· '.repeat(depth) + oneLine(child.title, 40),
        stateText(child),
        formatDuration(child.activeMs),
        child.id,
      ],
      ...rowsUnder(child.id, depth + 1),
    ])
  const text = table(['STEP', 'STATE', 'TIME', 'ID'], rowsUnder(task.id, 0))
  return truncated ? `${text}\nOnly the first ${tree.length} are shown.` : text
}

export function detailText(detail: TaskDetail, checkout?: CheckoutSummary): string {
  const { task, tree, questions } = detail
  const { input, output, cached } = task.usage
  const head = fields({
    Id: task.id,
    Title: task.title,
    State: stateText(task),
    Kind: task.kind,
    Owner: task.owner,
    Parent: task.parent,
    Continues: task.continues,
    Directory: task.cwd,
    Hosts: task.hosts.join(', '),
    Created: `${new Date(task.createdAt).toISOString()} (${ago(task.createdAt)})`,
    Time: formatDuration(task.activeMs),
    Attempt: task.attempt > 1 ? task.attempt : null,
    Tokens: input + output + cached > 0 ? `${input} in, ${output} out, ${cached} cached` : null,
    Session: task.refs.session,
    Checkout: checkout?.path,
    Branch: checkout?.branch ?? task.refs.branch,
    'Also saved': task.refs.savedRefs,
    Brief: task.brief.text,
    Input: entriesText(task.settings),
    Error: errorText(task),
    Output: valueText(task.output),
  })
  const steps = tree.length > 0 ? [treeText(detail)] : []
  return [head, ...steps, ...questions.map(openQuestionText)].join('\n\n')
}
