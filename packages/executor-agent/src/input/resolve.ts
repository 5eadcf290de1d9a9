import type { Brief, Reply } from '@dsh-errand/tasks'
import type { AttachmentPolicy } from './attachments.ts'
import { attachImage } from '../host/images.ts'
import { chooseModel } from '../host/models.ts'
import { choosePreset, loadSkill, type LoadedSkill } from '../host/presets.ts'
import type { DshServices, ModelChoice } from '../host/types.ts'
import { compileSchema } from '../json-schema.ts'
import { answerPrompt, briefPrompt, type Prompt } from './prompt.ts'
import type { Access, AgentSettings } from '../settings.ts'
import { DataOutput } from '../tools/submit.ts'

interface TaskInput {
  settings: AgentSettings
  access: Access
  brief: Brief
  cwd: string | null
  isChild: boolean
  reply?: Reply | undefined
}

export interface ResolvedInput {
  preset: string | undefined
  model: ModelChoice
  skill: LoadedSkill | undefined
  output: DataOutput | undefined
  /** The brief, or the answer to the agent's question. Its files need not outlast its sending. */
  message(): Promise<Prompt>
}

/** Looks up what the settings name, and refuses what is not there. */
export async function resolveInput(host: DshServices, request: TaskInput): Promise<ResolvedInput> {
  const { settings, access, brief, cwd, isChild, reply } = request
  const preset = await choosePreset(host, settings.preset)
  const model = await chooseModel(host, settings.model)
  const skill = settings.skill
    ? await loadSkill(host, settings.skill, preset, cwd ?? undefined)
    : undefined
  const output = settings.output && (await DataOutput.for(settings.output))
  for (const [name, { input }] of Object.entries(settings.actions ?? {})) {
    if (input) await compileSchema(input, `actions.${name}.input`)
  }

  const policy: AttachmentPolicy = {
    inline: access === 'chat',
    // A child is given all of its parent's files, whether or not they are meant for it.
    lenient: isChild && !reply,
    converts: access === 'full' || (settings.tools?.includes('bash') ?? false),
    attach: (image) => attachImage(host, model, image),
  }
  const { prompt = brief.text } = settings
  // A parent chose what to put in its child's prompt, but what a caller wrote must not be lost.
  const texts = isChild || prompt === brief.text ? [prompt] : [prompt, brief.text]
  const message = () =>
    reply ? answerPrompt(reply, policy) : briefPrompt(texts, brief, skill, policy)
  return { preset, model, skill, output, message }
}
