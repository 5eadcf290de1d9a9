import { codeOf, ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import type { Question, Task } from '@dsh-errand/tasks'
import { Command } from 'commander'
import { EXIT, type Cli } from '../../cli.ts'
import { json } from '../../flags.ts'
import { follow, followToEnd, resultOf } from '../../follow/follow.ts'
import * as text from '../../task-text.ts'
import { printDiff } from './diff.ts'
import { prune, type PruneFlags } from './prune.ts'

/** The other flags go to the operation as they are. */
type ListFlags = { state?: string[] }

interface AnswerFlags {
  choice?: string
  comment?: string
  data?: unknown
  wait?: boolean
}

const WAIT = ['--wait', 'follow the task also when a running host does the work'] as const

const addStates = (states: string, earlier: string[] = []) => [
  ...earlier,
  ...states.split(/[,，]\s*/u),
]

async function list(cli: Cli, words: string[], { state, ...filters }: ListFlags): Promise<void> {
  const query = { ...filters, states: state, search: words.join(' ') || undefined }
  type Page = { tasks: text.TaskSummary[]; total: number; next: string | null }
  const page = await cli.call<Page>('tasks.list', query)
  cli.print(page, page.tasks.length > 0 ? text.listText(page.tasks) : 'No tasks.')
  if (page.next !== null && !cli.json) {
    cli.note(`${page.tasks.length} of ${page.total}. For the next ones, add --cursor ${page.next}`)
  }
}

async function checkoutOf(cli: Cli, { id, kind }: Task) {
  if (kind !== 'workflow') return undefined
  // A run that has yet to begin has no record, and a profile may lack the workflow plugin.
  const run = await cli
    .call<{ checkout: text.CheckoutSummary | null }>('runs.get', { id })
    .catch((error: unknown) => {
      if (codeOf(error) !== 'run-not-found' && codeOf(error) !== 'operation-not-found') throw error
    })
  return run?.checkout ?? undefined
}

/** Calls an operation that lets a task go on. With no running host, this command does the work. */
async function goOn(cli: Cli, operation: string, input: object, wait = false): Promise<void> {
  const host = await cli.connect()
  const since = Date.now()
  const { task } = await host.call<{ task: Task }>(operation, input)
  if (host.own || wait) await followToEnd(cli, host, task.root, since)
  else cli.print(resultOf(task), `The running host goes on with ${task.root}.`)
}

async function answer(cli: Cli, id: string, words: string[], flags: AnswerFlags): Promise<void> {
  const typed = words.join(' ') || undefined
  const { choice, comment, data } = flags
  if (typed !== undefined && choice !== undefined && comment !== undefined) {
    throw new ErrandError('invalid-usage', 'Give one choice and one comment.')
  }
  const reply =
    comment === undefined ? { choice, text: typed } : { choice: choice ?? typed, text: comment }
  await goOn(cli, 'tasks.answer', { id, ...reply, data }, flags.wait)
}

async function cancel(cli: Cli, id: string): Promise<void> {
  const host = await cli.connect()
  const since = Date.now()
  const asked = await host.call<{ task: Task }>('tasks.cancel', { id })
  // Stopping a step sets its parent going, and this command must not leave that half done.
  await follow(cli, host, host.own && !isFinished(asked.task) ? asked.task.root : id, since)
  const { task } = await host.call<text.TaskDetail>('tasks.get', { id, treeLimit: 0 })
  cli.print(resultOf(task), `${id} is ${text.stateText(task)}.`)
  if (!isFinished(task)) cli.exitCode = EXIT.incomplete
}

export function tasksCommand(cli: Cli): Command {
  const tasks = new Command('tasks').description('list, inspect, answer and steer tasks')
  tasks
    .command('list [words...]')
    .description('list tasks, or those that have all the words; the latest change first')
    .option('--state <states>', 'as in working,input-required', addStates)
    .option('--kind <kind>', 'as in workflow')
    .option('--owner <owner>', 'as in operator')
    .option('--archived', 'list the archive instead')
    .option('--limit <count>', 'how many (default: 50)', Number)
    .option('--cursor <cursor>', 'where the page before ended')
    .action((words: string[], flags: ListFlags) => list(cli, words, flags))
  tasks
    .command('show <id>')
    .description('show a task with its steps and open questions')
    .action(async (id: string) => {
      const detail = await cli.call<text.TaskDetail>('tasks.get', { id })
      const { task, tree, truncated, questions } = detail
      const checkout = await checkoutOf(cli, task)
      const shown = { ...task, tree, truncated, questions, checkout }
      cli.print(shown, text.detailText(detail, checkout))
    })
  tasks
    .command('diff <id>')
    .description("print a run's changes as a patch for git apply")
    .action((id: string) => printDiff(cli, id))
  tasks
    .command('questions')
    .description('list the open questions, oldest first')
    .action(async () => {
      type Page = { questions: (Question & { rootTitle: string })[] }
      const page = await cli.call<Page>('tasks.questions', { limit: 1000 })
      const blocks = page.questions.map((one) => `${one.rootTitle}\n${text.openQuestionText(one)}`)
      cli.print(page, blocks.join('\n\n') || 'No open questions.')
    })
  tasks
    .command('answer <id> [answer...]')
    .description("answer a question, by its id or its task's, and let the task go on")
    .option('--choice <choice>', 'one of its choices, which the answer may also name')
    .option('--comment <text>', 'a comment beside the choice')
    .option('--data <json>', 'data to go with the answer', json)
    .option(...WAIT)
    .action((id: string, words: string[], flags: AnswerFlags) => answer(cli, id, words, flags))
  tasks
    .command('cancel <id>')
    .description('stop a task and its steps, and wait until they have')
    .action((id: string) => cancel(cli, id))
  tasks
    .command('continue <id>')
    .description('let a paused or interrupted task go on')
    .option(...WAIT)
    .action((id: string, { wait }: { wait?: boolean }) => goOn(cli, 'tasks.continue', { id }, wait))
  for (const [verb, description] of [
    ['pause', 'start no new step; those that are running finish'],
    ['archive', 'put a finished task away'],
    ['unarchive', 'take a task out of the archive'],
  ] as const) {
    tasks
      .command(`${verb} <id>`)
      .description(description)
      .action(async (id: string) => {
        const { task } = await cli.call<{ task: Task }>(`tasks.${verb}`, { id })
        cli.print(task, `${id} is ${text.stateText(task)}.`)
      })
  }
  tasks
    .command('delete <id>')
    .description('delete a finished task with its steps, logs and files')
    .action(async (id: string) =>
      cli.print(await cli.call('tasks.delete', { id }), `Deleted ${id}.`),
    )
  tasks
    .command('prune [words...]')
    .description('delete the old tasks that nothing needs, or those that have all the words')
    .requiredOption('--older-than <duration>', 'how long ago they ended, as in 30d')
    .option('--state <states>', 'as in completed,canceled', addStates)
    .option('--kind <kind>', 'as in workflow')
    .option('--owner <owner>', 'as in operator or schedule:nightly')
    .option('--owner-prefix <start>', 'as in a2a: for all peers')
    .option('--archived', 'only those in the archive')
    .option('--no-archived', 'none from the archive')
    .option('--dry', 'only say what would be deleted and kept')
    .action((words: string[], flags: PruneFlags) => prune(cli, words, flags))
  return tasks
}
