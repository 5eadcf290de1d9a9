/**
 * A plugin that lets the scripted model answer for as long as DSH has no real one. It asks the host
 * at each request, so a key saved in the web app takes effect at once.
 */
import type { Context } from '@deepseek-ai/cordis'
import type { CallId, ContentBlock, GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import { profileRows } from '@dsh-errand/plugin-kit/plugin'
import { defaultReply } from '@dsh-errand/testkit'

export const SCRIPTED_NOTICE =
  "This is Errand's scripted model, because DSH has no API key. For a real model, set DEEPSEEK_API_KEY before you start, or add a key under Settings > Models in the web app."

const DEEPSEEK = 'deepseek-official'

/** DSH 0.2 lists this provider whether or not anyone has signed in. */
const ACCOUNT = 'deepseek-account'

export const name = 'errand-stand-in'
export const inject = ['llm', 'credentials', 'settings', 'agentDefaultModel']

export const STAND_IN_ROW = { id: name, name: import.meta.url }

/** The name of DeepSeek's key. DSH 0.2 keeps it in the row's config, and earlier ones in settings. */
function keyName(ctx: Context): string {
  const rows = profileRows<{ apiKeyEnv?: string }>(ctx)
  const config =
    ctx.get('settings').get?.('llm-deepseek') ??
    rows.find(({ options }) => options.id === 'llm-deepseek')?.options.config
  return config?.apiKeyEnv ?? 'DEEPSEEK_API_KEY'
}

/** Whether DSH has a key for DeepSeek, from any of its sources, or any other provider. */
export async function hasRealModel(ctx: Context): Promise<boolean> {
  const providers = ctx.llm.listProviders().flatMap(({ id }) => (id === ACCOUNT ? [] : [id]))
  providers.push(ctx.get('agentDefaultModel').currentSelection().provider)
  if (providers.some((id) => id !== DEEPSEEK)) return true
  return (await ctx.get('credentials').describe(keyName(ctx))).configured
}

function blocksFor({ messages, purpose }: GenerateOptions): ContentBlock[] {
  if (purpose === 'session-title') return [{ type: 'text', text: 'Scripted session' }]
  const said = messages.map(({ role, content }) => ({
    role,
    text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
  }))
  const reply = defaultReply(said)
  const { text, tools = [] } = typeof reply === 'string' ? { text: reply } : reply
  const calls = tools.map(({ name: tool, args = {} }): ContentBlock => {
    const id = crypto.randomUUID() as CallId
    return { type: 'tool-call', id, name: tool, arguments: JSON.stringify(args) }
  })
  if (calls.length > 0) return calls
  const chunks = [text].flat().filter((chunk) => typeof chunk === 'string')
  return [{ type: 'text', text: `${chunks.join('')}\n\n${SCRIPTED_NOTICE}` }]
}

function* stream(blocks: ContentBlock[]): Generator<StreamChunk> {
  for (const [index, block] of blocks.entries()) {
    yield { type: 'block-start', index, blockType: block.type }
    if (block.type === 'text') yield { type: 'text-delta', index, text: block.text }
    yield { type: 'block-end', index, block }
  }
  yield { type: 'usage', usage: { inputTokens: 100, outputTokens: 10 } }
  yield { type: 'finish', reason: { kind: blocks[0]?.type === 'text' ? 'stop' : 'tool-calls' } }
}

export function apply(ctx: Context): void {
  ctx.on('llm/stream', async function* (options, next) {
    const isReal = options.provider !== DEEPSEEK || (await hasRealModel(ctx))
    yield* isReal ? next() : stream(blocksFor(options))
  })
}
