import { messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { PLUGIN } from '../config.ts'
import type { DshServices, ModelChoice } from './types.ts'

/** `id` is `provider/model`, as the setting `model` takes it. */
export type AgentModel = { id: string; name: string; default: boolean }

async function catalog(host: DshServices): Promise<(ModelChoice & { name: string })[]> {
  const lists = host.llm.listProviders().map(async ({ id: provider }) => {
    try {
      const models = await host.llm.listModels(provider)
      return models.map(({ id, name }) => ({ provider, model: id, name }))
    } catch (error) {
      report(PLUGIN, `the models of ${provider} could not be listed: ${messageOf(error)}`)
      return []
    }
  })
  return (await Promise.all(lists)).flat()
}

export async function listModels(host: DshServices): Promise<AgentModel[]> {
  const usual = host.agentDefaultModel.currentSelection()
  return (await catalog(host)).map(({ provider, model, name }) => ({
    id: `${provider}/${model}`,
    name,
    default: provider === usual.provider && model === usual.model,
  }))
}

/** A provider may serve models that it does not list, so an unknown id is left for it to judge. */
export async function chooseModel(
  host: DshServices,
  wanted: string | undefined,
): Promise<ModelChoice> {
  const usual = host.agentDefaultModel.currentSelection()
  if (wanted === undefined || wanted === `${usual.provider}/${usual.model}`) return usual
  const named = host.llm.listProviders().find(({ id }) => wanted.startsWith(`${id}/`))
  if (named) return { provider: named.id, model: wanted.slice(named.id.length + 1) }
  if (wanted === usual.model) return usual
  const providers = (await catalog(host))
    .filter(({ model }) => model === wanted)
    .map(({ provider }) => provider)
  const provider = providers.includes(usual.provider) ? usual.provider : providers[0]
  return { provider: provider ?? usual.provider, model: wanted }
}

export async function takesImages(
  host: DshServices,
  { provider, model }: ModelChoice,
): Promise<boolean> {
  const { inputModalities = [] } = await host.llm.resolveModelInfo(provider, model)
  return inputModalities.includes('image')
}
