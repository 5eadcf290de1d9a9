import { parseAssignments, subcommand } from '@dsh-errand/commands'
import { ErrandError, isFinished } from '@dsh-errand/plugin-kit'
import { resolvePath } from '@dsh-errand/plugin-kit/files'
import { table } from '@dsh-errand/plugin-kit/text'
import type { Tasks } from '@dsh-errand/tasks'
import { editedFiles } from '../library/edited-files.ts'
import type { Workflows } from '../service.ts'
import { describePlan, describeQuestion, describeRun, stateOf } from './status.ts'

const RECENT_RUNS = 15

const edited = { type: 'switch', description: "Use the workflow's file as it is now." } as const

const follow = (id: string) => `Follow it with /flow status ${id}`

/** The slash command `/flow`. Only a person can type it, so it answers for the operator. */
export function flowCommand(workflows: Workflows, tasks: Tasks) {
  const find = async (id: string) => (await workflows.run(id)).task

  async function openQuestion(id: string) {
    const [named] = await tasks.questions({ id })
    const open = named ? [named] : await tasks.questions({ root: id })
    const [question, another] = open
    if (question && !another) return question
    if (!question) throw new ErrandError('question-not-found', `${id} has no open question.`)
    const all = open.map(describeQuestion).join('\n\n')
    throw new ErrandError(
      'invalid-usage',
      `Several questions are open. Name one by its id.\n\n${all}`,
    )
  }

  const subcommands = [
    subcommand({
      name: 'list',
      description: 'Lists the workflows that this project can run.',
      async run({ cwd }) {
        const rows = (await workflows.list({ cwd })).map(({ id, name, description, problems }) => {
          const error = problems.find(({ severity }) => severity === 'error')
          return [id, name, error ? `Broken at line ${error.line}: ${error.message}` : description]
        })
        if (rows.length > 0) return table(['Id', 'Name', 'Description'], rows)
        return 'There are no workflows. Put a YAML file in .dsh/workflows.'
      },
    }),
    subcommand({
      name: 'run',
      description: 'Starts a workflow in this project.',
      args: { workflow: 'required', brief: 'rest' },
      flags: {
        input: { type: 'list', description: 'An input, as name=value.' },
        attach: { type: 'list', description: 'A file to attach.' },
        title: { type: 'value', description: "Default: the brief's first line." },
        paused: { type: 'switch', description: 'Creates the run, for /flow resume to start.' },
      },
      async run({ args, flags: { input, attach, ...options }, cwd }) {
        const { task } = await workflows.start({
          ...options,
          id: args.workflow,
          brief: args.brief,
          inputs: parseAssignments(input),
          attachments: attach.map((path) => ({ path: resolvePath(path, cwd) })),
          cwd,
        })
        return `${task.paused ? 'Created' : 'Started'} "${task.title}". ${follow(task.id)}`
      },
    }),
    subcommand({
      name: 'status',
      description: 'Shows a run with its steps and questions, or lists the latest runs.',
      args: { run: 'optional' },
      flags: { search: { type: 'value', description: 'Words of a title, brief or workflow.' } },
      async run({ args, flags }) {
        if (args.run) return describeRun(workflows, tasks, await find(args.run))
        const found = await workflows.search({ ...flags, archived: false, limit: RECENT_RUNS })
        const rows = found.tasks.map((run) => [run.id, run.refs.workflow, stateOf(run), run.title])
        return rows.length > 0 ? table(['Run', 'Workflow', 'State', 'Title'], rows) : 'No runs.'
      },
    }),
    subcommand({
      name: 'answer',
      description: 'Answers a question, named by its id or its run: "ship", or "rework: why".',
      args: { run: 'required', answer: 'rest' },
      async run({ args }) {
        const question = await openQuestion(args.run)
        const by = { name: 'operator', via: 'chat', verified: true }
        await tasks.answer(question.id, { text: args.answer, by })
        return `Answered. ${follow(question.root)}`
      },
    }),
    subcommand({
      name: 'cancel',
      description: 'Stops a run.',
      args: { run: 'required' },
      async run({ args }) {
        const task = await find(args.run)
        await tasks.cancel(task.id)
        return isFinished(task)
          ? `It has already ended, as ${task.state}.`
          : `Stopping "${task.title}".`
      },
    }),
    subcommand({
      name: 'pause',
      description: 'Lets the running steps finish, and starts no more.',
      args: { run: 'required' },
      async run({ args }) {
        const task = await find(args.run)
        if (isFinished(task)) return `It has already ended, as ${task.state}.`
        await tasks.setPaused(task.id, true)
        return `Paused. Go on with /flow resume ${task.id}`
      },
    }),
    subcommand({
      name: 'resume',
      description: 'Lets a paused run go on, or takes up one that failed or was canceled.',
      args: { run: 'required' },
      flags: {
        edited,
        unedited: { type: 'switch', description: 'Use the workflow as the run had it.' },
      },
      async run({ args: { run }, flags }) {
        const asks = !flags.edited && !flags.unedited && isFinished(await find(run))
        const files = asks ? await editedFiles(tasks, run) : []
        if (files.length > 0) {
          return `Edited since this run began: ${files.join(', ')}\nAdd --edited to resume with the edits, or --unedited to resume without them.`
        }
        return `Resumed. ${follow((await workflows.resume(run, flags)).task.id)}`
      },
    }),
    subcommand({
      name: 'rerun',
      description: 'Says what running a finished run again from a step would do; --yes does it.',
      args: { run: 'required', step: 'required' },
      flags: {
        only: { type: 'switch', description: 'Run that step alone.' },
        edited,
        yes: { type: 'switch', description: 'Start it.' },
      },
      async run({ args: { run, step }, flags }) {
        const request = { mode: flags.only ? 'only' : 'from', step, edited: flags.edited } as const
        const plan = describePlan(await workflows.preview(run, request))
        if (!flags.yes) return `${plan}\n\nAdd --yes to start it.`
        return `${plan}\n\nStarted. ${follow((await workflows.rerun(run, request)).task.id)}`
      },
    }),
  ]
  return { name: 'flow', description: 'Runs and follows workflows', subcommands }
}
