/** Runs as plain text, for the slash command and for models. */
import { formatDuration, isFinished } from '@dsh-errand/plugin-kit'
import { aboutText, fields, table, valueText } from '@dsh-errand/plugin-kit/text'
import type { Question, Task, Tasks } from '@dsh-errand/tasks'
import type { Plan } from '@dsh-errand/workflow-graph'
import type { Workflows } from '../service.ts'

const SHOWN_VISITS = 30
const SHOWN_CHARACTERS = 20_000

export function stateOf(task: Task): string {
  return task.paused && !isFinished(task) ? 'paused' : task.state
}

function cut(text: string): string {
  if (text.length <= SHOWN_CHARACTERS) return text
  const left = text.length - SHOWN_CHARACTERS
  return `${text.slice(0, SHOWN_CHARACTERS).toWellFormed()}\n[${left} more characters]`
}

export function describeQuestion(question: Question): string {
  const { id, text, choices } = question
  return fields({
    Question: text,
    About: cut(aboutText(question)),
    Choices: choices?.join(', '),
    Id: id,
  })
}

export function describePlan({ kept, first, later, repeated, error }: Plan): string {
  return fields({
    Keeps: kept.join(', '),
    Starts: first.join(', '),
    'May follow': later.join(', '),
    'Runs again': repeated.join(', '),
    Problem: error?.message,
  })
}

export async function describeRun(workflows: Workflows, tasks: Tasks, task: Task): Promise<string> {
  const visits = await workflows.visits(task.id, { values: false })
  const rows = visits
    .slice(-SHOWN_VISITS)
    .map(({ task: child, step, visit, item }) => [
      item === null ? step : `${step} [${item + 1}]`,
      visit,
      child.state,
      formatDuration(child.activeMs),
    ])
  const head = fields({
    Run: task.id,
    Title: task.title,
    Workflow: task.refs.workflow,
    State: stateOf(task),
    Tokens: task.usage.input + task.usage.output,
    Branch: task.refs.branch,
    'Also saved': task.refs.savedRefs,
    Error: task.error && `${task.error.message} (${task.error.code})`,
    Output: cut(valueText(task.output)),
  })
  const steps = rows.length > 0 ? [table(['Step', 'Visit', 'State', 'Took'], rows)] : []
  const questions = await tasks.questions({ root: task.id })
  return [head, ...steps, ...questions.map(describeQuestion)].join('\n\n')
}
