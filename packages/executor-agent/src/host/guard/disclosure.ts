/**
 * What a model is told below `full`. Whoever talks to it can have all of that repeated, and any
 * plugin may add to a prompt, so only what is named here gets in.
 */
import { contains } from '@dsh-errand/plugin-kit/files'
import { offeredTools, type Grant } from '../../access/levels.ts'
import type { Assembly, Message } from '../types.ts'

export const INSTRUCTIONS = 'errand_instructions'
export const DIRECTORY_CONTEXT = 'working-directory:current'

/** Sections and contexts of the prompt, by name. */
const PARTS = new Set([
  INSTRUCTIONS,
  'harness:identity',
  'deployment:persona',
  'deployment:persona-prefix',
  'deployment:persona-suffix',
  'approval:policy',
  'subagent:delegation',
])

/** These name the directory. A chat's is in DSH's home. */
const DIRECTORY_PARTS = new Set([DIRECTORY_CONTEXT, 'sandbox:policy'])

/** Messages, by the kind of their source or the plugin that sent them. */
const SENDERS = new Set([
  'user',
  'errand',
  'plugin:errand',
  // The contexts of the prompt.
  'runtime-context',
  '@deepseek-ai/dsh-system-prompt',
  // Between an agent and its subagents.
  'agent-message',
  'coordinator',
  'subagent-report',
  'subagent-settled',
  // DSH's notices.
  'model-selection',
  'repeat-tool-reminder',
  'time-context',
  'tool-jobs',
  'user-approval',
])

/** These tell of the directory: its path, and the AGENTS.md files that apply in it. */
const DIRECTORY_SENDERS = new Set(['working-directory', 'agent-instructions'])

const SKILL_SENDERS = new Set(['skill-catalog', 'skill-invocation'])

/** `tools` are the ones that the agent may call. Each brings its own guidance, or its server's. */
export function disclosedPrompt(grant: Grant, assembly: Assembly, tools: string[]): Assembly {
  const isChat = grant.access === 'chat'
  const isDisclosed = ({ name }: { name: string }) => {
    const [kind, subject = ''] = name.split(':')
    if (kind === 'tool') return tools.includes(subject)
    if (kind === 'mcp') return tools.some((tool) => tool.startsWith(`mcp__${subject}__`))
    return PARTS.has(name) || (!isChat && DIRECTORY_PARTS.has(name))
  }
  return {
    ...assembly,
    sections: assembly.sections.filter(isDisclosed),
    contexts: assembly.contexts.filter(isDisclosed),
    variables: { ...assembly.variables, ...(isChat && { cwd: 'private' }) },
  }
}

/** `directory` is where the agent works now. */
export function disclosedMessages(grant: Grant, messages: Message[], directory: string): Message[] {
  const knowsDirectory = grant.access !== 'chat' && contains(grant.directory, directory)
  return messages.filter(({ source }) => {
    const sender = source.kind === 'plugin' ? (source.plugin ?? '') : source.kind
    if (DIRECTORY_SENDERS.has(sender)) return knowsDirectory
    if (SKILL_SENDERS.has(sender)) return offeredTools(grant).includes('skill')
    return SENDERS.has(sender)
  })
}
