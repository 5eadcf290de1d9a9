/** The editor's assistant: an agent task whose only tools are the edits, applied to a draft. */
import type { Context } from '@deepseek-ai/cordis'
import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import type { SpecialistSetup, Specialist } from '@dsh-errand/executor-agent'
import { ErrandError, messageOf, parse, toJsonSchema } from '@dsh-errand/plugin-kit'
import type { Tasks, Turn } from '@dsh-errand/tasks'
import type { Problem } from '@dsh-errand/workflow-graph'
import type { TextChange } from '@dsh-errand/workflow-graph/edit'
import { z } from 'zod'
import { graphLibrary } from '../graph-library.ts'
import { describeExecutors, type WorkflowLoader } from '../library/loader.ts'
import { cwd } from '../operations/schemas.ts'
import { listChoices } from './choices.ts'
import { instructions, listProblems, opening } from './guide.ts'

export const ASSISTANT = 'workflow-editor'

/** The note for each edit: `{edit, change}`, or `{edit, refused}`. */
const NOTE = 'workflow/edit'
/** How often an answer that leaves new errors is sent back. */
const REVIEWS = 2
const LIMITS = { maxTokens: 2_000_000, timeout: '15m', sourceLength: 200_000 }

const draft = z.object({
  source: z.string().max(LIMITS.sourceLength).describe("The draft's text."),
  file: z.string().optional().describe('Where it is to be saved.'),
  cwd,
})

/** The changes of a turn that a restart cut short. */
async function changesSoFar(tasks: Tasks, { task, reason }: Turn): Promise<TextChange[]> {
  const logged = reason === 'recovered' ? await tasks.events(task.id) : []
  return logged.flatMap(({ event }) => {
    const isEdit = event.type === 'note' && event.name === NOTE
    return (isEdit && (event.data as { change?: TextChange }).change) || []
  })
}

export const equipAssistant =
  (tasks: Tasks, loader: WorkflowLoader): Specialist =>
  async (turn): Promise<SpecialistSetup> => {
    const { applyChange, applyEdits, changeBetween, EDIT } =
      await import('@dsh-errand/workflow-graph/edit')
    const given = draft.parse(turn.task.origin)
    const checker = await loader.checker(given.cwd ?? null)
    const check = async (text: string) => (await checker(text, given.file)).problems
    const inherited = new Set((await check(given.source)).map(({ message }) => message))
    const isNew = ({ severity, message }: Problem) =>
      severity === 'error' && !inherited.has(message)
    let source = (await changesSoFar(tasks, turn)).reduce(applyChange, given.source)
    let reviews = 0

    async function run(op: string, args: unknown): Promise<string> {
      const edit = await parse(EDIT, Object.assign({}, args, { op }), 'invalid-edit', op)
      try {
        const edited = applyEdits(source, [edit])
        turn.emit({
          type: 'note',
          name: NOTE,
          data: { edit, change: changeBetween(source, edited) },
        })
        source = edited
      } catch (error) {
        turn.emit({ type: 'note', name: NOTE, data: { edit, refused: messageOf(error) } })
        throw error
      }
      return `Done. ${listProblems(await check(source))}`
    }

    return {
      tools: EDIT.options.map(({ shape: { op, ...fields }, description = '' }) => {
        const { $schema: _dialect, ...parameters } = toJsonSchema(z.strictObject(fields), 'input')
        return { name: op.value, description, parameters, run: (args) => run(op.value, args) }
      }),
      async review() {
        const errors = (await check(source)).filter(isNew)
        if (errors.length === 0 || ++reviews > REVIEWS) return undefined
        return `Your edits leave the workflow unable to run. Mend that.\n${listProblems(errors)}`
      },
    }
  }

export const assistOperation = (ctx: Context, loader: WorkflowLoader): Operation =>
  defineOperation({
    name: 'workflows.assist',
    description: `Asks the assistant to change a draft, and saves nothing. Follow its task with tasks.wait: each edit is a note "${NOTE}".`,
    input: z.strictObject({
      ...draft.shape,
      message: z.string().trim().min(1).max(20_000),
      conversation: z
        .string()
        .min(1)
        .max(100)
        .describe('Messages that give the same name remember each other.'),
      model: z.string().min(1).optional(),
    }),
    output: z.object({ task: z.string() }),
    async handler({ message, conversation, model, ...origin }) {
      const { editorSchema } = await graphLibrary()
      const { outline } = await import('@dsh-errand/workflow-graph/edit')
      if (!outline(origin.source)) {
        throw new ErrandError(
          'invalid-syntax',
          'The draft is not well-formed. Mend its source first.',
        )
      }
      const { problems } = await (
        await loader.checker(origin.cwd ?? null)
      )(origin.source, origin.file)
      const { dirs: _dirs, ...choices } = await listChoices(ctx, loader, { cwd: origin.cwd })
      const agent = {
        access: 'chat',
        model,
        maxTokens: LIMITS.maxTokens,
        instructions: instructions(editorSchema(describeExecutors(ctx.errandTasks)), choices),
        prompt: opening(origin.source, problems, message),
      }
      const { task } = await ctx.errandTasks.start({
        action: { agent },
        title: 'Workflow editor',
        context: `${ASSISTANT}/${conversation}`,
        labels: { specialist: ASSISTANT },
        timeout: LIMITS.timeout,
        origin,
      })
      return { task: task.id }
    },
  })
