import type { Context } from '@deepseek-ai/cordis'
import { defineOperation, type Operation } from '@dsh-errand/control/operation'
import { isErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { WorkflowLoader } from '../library/loader.ts'
import { cwd } from '../operations/schemas.ts'

const choice = z.object({ id: z.string(), description: z.string() })
const choices = z.array(choice)

const output = z.object({
  presets: choices,
  models: choices,
  skills: choices,
  remotes: z.array(choice.extend({ skills: choices })),
  workflows: z.array(z.string()),
  dirs: z.array(z.string()).describe('Where workflows are kept, in the order of looking.'),
})

/** What settings can name on this host. A list is empty where its plugin is absent. */
export async function listChoices(
  ctx: Context,
  loader: WorkflowLoader,
  where: { cwd?: string; preset?: string },
) {
  const agents = ctx.get('errandAgents')
  const [presets = [], models = [], skills = [], remotes = [], workflows] = await Promise.all([
    agents?.presets(),
    agents?.models(),
    // A preset that is only half typed has no skills.
    agents
      ?.skills(where)
      .catch((error: unknown) => (isErrandError(error) ? [] : Promise.reject(error))),
    ctx.get('a2aClient')?.remotes(),
    loader.library.list(where.cwd ?? null),
  ])
  return output.parse({
    presets: presets.map(({ id, name }) => ({ id, description: name })),
    models: models.map(({ id, name }) => ({ id, description: name })),
    skills: skills.map(({ name, description }) => ({ id: name, description })),
    remotes: remotes.map((remote) => ({ ...remote, id: remote.name })),
    workflows: [...workflows.keys()],
    dirs: loader.library.dirs(where.cwd ?? null),
  })
}

export const choicesOperation = (ctx: Context, loader: WorkflowLoader): Operation =>
  defineOperation({
    name: 'workflows.choices',
    description: 'Lists the presets, models, skills, remotes and workflows that a step can name.',
    input: z.strictObject({ cwd, preset: z.string().optional().describe('Whose skills to list.') }),
    output,
    handler: (where) => listChoices(ctx, loader, where),
  })
