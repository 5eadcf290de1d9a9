/**
 * The parts of DSH that this plugin uses, across the releases that it supports. What only some
 * releases have is optional, and the rest of this folder tests for it rather than for a version.
 */
import type { Context } from '@deepseek-ai/cordis'

export type Dispose = () => unknown

export type Block = { type: string; text?: string; isError?: boolean; attachment?: unknown }

export interface Message {
  id: string
  role: string
  content: Block[]
  source: { kind: string; plugin?: string; callId?: string; provider?: string; model?: string }
  isError?: boolean
}

export type Chunk = { type: string; text?: string }

export interface TokenUsage {
  inputTokens: number
  outputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
}

/** Why a DSH turn ended. Newer releases add kinds. */
export type TurnEnd = {
  kind: string
  error?: { code: string; message: string; providerRetryAfterMs?: number }
  reason?: { kind: string }
}

/** The events that are read. A log holds many more. */
export type SessionEvent =
  | { type: 'turn/start' | 'step/start' }
  | { type: 'turn/end'; data: { reason: TurnEnd } }
  | { type: 'user/message'; data: Message }
  | { type: 'assistant/chunk'; data: { chunk: Chunk } }
  | {
      type: 'assistant/message'
      data: { message: Message; usage?: TokenUsage; interrupted?: true }
    }
  | { type: 'tool/call'; data: { callId: string; name: string; arguments: string } }
  | { type: 'tool/result'; data: { message: Message } }
  // The calls that a program makes in `run_code`.
  | {
      type: 'tool/code-dispatch-start' | 'tool/ptc-dispatch-start'
      data: { subCallId: string; name: string; arguments: unknown }
    }
  | {
      type: 'tool/code-dispatch' | 'tool/ptc-dispatch'
      data: { subCallId: string; isError: boolean }
    }

export type StreamFrame = { type: 'start' | 'end' } | { type: 'chunk'; chunk: Chunk }

export type SessionHeader = { id: string; cwd?: string; parentSession?: string; origin?: string }

export type SessionLog = { events: readonly SessionEvent[] }

export interface Session {
  id: string
  header: SessionHeader & { version: number }
  events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
}

export interface Agent {
  id: string
  session: Session
  status: string
  ctx: DshServices
  followup(message: Message): void
  inbox?: { hasPending: boolean }
  cancel(cause: { kind: 'hook'; reason: string }, options?: { keepInbox: boolean }): void
  whenIdle(): Promise<void>
}

export interface AgentHandle {
  agent: Agent
  dispose(): Promise<void>
}

export type ModelChoice = { provider: string; model: string; reasoningEffort?: string }

export type RequestConfig = ModelChoice & { maxTokens?: number }

interface AgentOptions {
  agentOptions: { provider: string; model: string }
  signal: AbortSignal
  setup(agentCtx: DshServices): Promise<void>
}

export interface ToolRun {
  name: string
  arguments: unknown
  agent?: Agent
  signal: AbortSignal
  concludeTurn(): void
}

export type ToolResult = { isError: boolean; value?: unknown }

export interface ToolDefinition {
  name: string
  description: string
  parameters: object
  output: { schema: object; render(args: unknown, value: string): Block[] }
  execute(args: unknown, run: ToolRun): Promise<string>
}

export interface Assembly {
  sections: { name: string }[]
  contexts: { name: string }[]
  tools: { name: string }[]
  variables: Record<string, string | undefined>
}

export type StepDecision = { kind: 'reject' } | { kind: 'enter'; messages: Message[] }

export type ApprovalRequest = { toolName: string; callId?: string; reason?: string }

export type HostQuestion = { id: string; question: string; options?: { label: string }[] }

export type HostAnswer = { id: string; selected: string[]; custom?: string }

export interface HostEvents {
  'session/event'(session: Session, event: SessionEvent): void
  'agent/created'(event: { agent: Agent }): void
  'agent/disposed'(event: { agent: Agent }): void
  'agent/status'(): void
  'agent/inbox/claimed'(event: { message: Message }): void
  'agent/assistant-stream'(event: { frame: StreamFrame }): void
  'agent/pre-step'(at: { step: number }, next: () => Promise<StepDecision>): Promise<StepDecision>
  'agent/request'(
    at: { signal: AbortSignal },
    next: () => Promise<RequestConfig>,
  ): Promise<RequestConfig>
  'system-prompt/assemble'(
    a: Assembly,
    b: unknown,
    next: () => Promise<Assembly>,
  ): Promise<Assembly>
  'tools/execute'(run: ToolRun, next: () => Promise<ToolResult>): Promise<ToolResult>
  'approval/request'(request: ApprovalRequest, next: () => Promise<string>): Promise<string>
  'user-questions/request'(
    request: { questions: HostQuestion[] },
    next: () => Promise<{ answers: HostAnswer[] }>,
  ): Promise<{ answers: HostAnswer[] }>
  'subagent/start'(run: { runId: string }): void
  'subagent/end'(run: { runId: string }): void
}

export type HostSkill = {
  name: string
  description: string
  invocation?: { modelInvocable: boolean }
  resourceBase?: { path?: string }
}

type SkillView = { cwd?: string | undefined; scope?: unknown }

export type Job = {
  id: string
  kind: string
  status: string
  owner?: string
  ownerSession?: string
}

type CacheEntries = Map<string, { identity?: { cwd?: string } }>

interface CacheTable {
  delete(key: string): Promise<unknown>
  /** These two are not part of DSH's API. Only a table that is kept in one file has both. */
  records?: CacheEntries
  host?: { unit?: { state?: { tables?: Map<string, CacheEntries> } } }
}

interface Workspace {
  id: string
  path: string
  title: string
  sessionIds: readonly string[]
  attachSession(id: string): Promise<void>
  detachSession(id: string): Promise<void>
}

/** The services that a profile may lack. */
export interface OptionalServices {
  agentPresets: {
    defaultId: string
    list(): Promise<{ id: string; name?: string; description?: string; broken?: string }[]>
    mount(agentCtx: DshServices, id: string): Promise<unknown>
    serviceFor(agent: Agent, name: 'terminals'): OptionalServices['terminals'] | undefined
  } & (
    | { acquireScope(id: string): Promise<{ key: unknown } & AsyncDisposable> }
    | { acquireScope?: undefined; standingKeyFor(id: string): Promise<unknown> }
  )
  attachments: {
    imageHostPath?: (image: unknown) => string | undefined
    saveImage(image: { mediaType: string; data: Uint8Array; name: string }): Promise<unknown>
  }
  jobs: {
    list(owner: Agent | string): Job[]
    kill(id: string, owner: Agent | string, reason: string): unknown
  } & (
    | { events: { subscribe(filter: { owner: string }, listener: () => void): Dispose } }
    | { events?: undefined; onJobDone(listener: () => void): Dispose }
  )
  permissionPresets: {
    names: readonly string[]
    defaultPreset: string
    set(session: Session, name: string): void
  }
  sessionPersistence: {
    list(): Promise<(SessionHeader & { header?: SessionHeader })[]>
    locate?(header: SessionHeader): { kind: string; path: string } | undefined
    open?(id: string, as: 'read'): Promise<{ read(): Promise<SessionLog>; close(): Promise<void> }>
    readFrom?(id: string, seq: number): Promise<SessionLog>
    inspect?(id: string): Promise<unknown>
  } & (
    | { stat(id: string): Promise<{ revision: string; formatStatus?: string } | undefined> }
    | { stat?: undefined; readStoredRevision(id: string): Promise<string | undefined> }
  )
  sessionTitle: { rename(session: Session, title: string): unknown }
  skills: {
    list(view: SkillView): Promise<HostSkill[]>
    get(name: string, view: SkillView): Promise<(HostSkill & { content: string }) | undefined>
  }
  spillStore: { root?: string }
  storageDomain: { get(name: string): { table(name: string): CacheTable } | undefined }
  terminals: { hasOwnerActivity(owner: Agent): boolean }
  /** For a plugin that is unloading, which may have lost what it injected. */
  agents: Pick<DshServices['agents'], 'get'>
  workingDirectory: {
    get(session: Session): string
    set(agent: Agent, path: string): Promise<unknown>
  }
  tokenMeter: { measure(session: Session): { totalTokens: number } }
  workspaceRegistry: {
    archivedSessionIds: readonly string[]
    unarchiveSession?(id: string): Promise<void>
    create(path: string): Promise<Workspace>
    list(): Workspace[]
    delete(id: string): Promise<boolean>
  }
}

/** A Cordis context inside DSH. On an agent's own, listeners and tools concern only that agent. */
export interface DshServices {
  waterfall: <T>(name: 'errand/unsandboxed', task: object, next: () => Promise<T>) => Promise<T>
  parallel: (name: 'errand/model-call', turn: object, call: object) => Promise<void>
  agents: {
    get(id: string): Agent | undefined
    list(): Agent[]
    /** The agent whose turn the calling code runs in. */
    currentInitiator(): Agent | undefined
    create(
      options: AgentOptions & { sessionId: string; meta: { cwd: string; agentPreset?: string } },
    ): Promise<AgentHandle>
    resume(options: AgentOptions & { resumeSessionId: string }): Promise<AgentHandle>
  }
  agentDefaultModel: { currentSelection(): ModelChoice }
  llm: {
    listProviders(): { id: string }[]
    listModels(provider: string): Promise<{ id: string; name: string }[]>
    resolveModelInfo(
      provider: string,
      model: string,
    ): Promise<{ inputModalities?: string[]; defaultMaxTokens?: number }>
  }
  sessions: { flush(session: Session): Promise<unknown> }
  systemPrompt: {
    section(section: { name: string; order: number; text: string }): Dispose
    context(context: { name: string; order: number; text: string }): Dispose
    variable(name: string, value: () => string): Dispose
    assemble(context: { scope: Agent; agent: Agent }): Promise<Assembly>
  }
  tools: {
    get(name: string, agent: Agent): unknown
    register(tool: ToolDefinition): Dispose
    presentAs(mode: 'native'): Dispose
    guard(check: (run: ToolRun) => string | undefined): Dispose
  }
  get: <Name extends keyof OptionalServices>(name: Name) => OptionalServices[Name] | undefined
  on: <Name extends keyof HostEvents>(
    name: Name,
    listener: HostEvents[Name],
    options?: { prepend: true },
  ) => Dispose
  effect: (start: () => Dispose) => Dispose
}

/**
 * Cordis captures a stack for each look-up on a context, so these are made once. The plugin starts
 * again if one of the services is replaced.
 */
export function hostOf(ctx: Context): DshServices {
  const { agents, agentDefaultModel, llm, sessions, systemPrompt, tools } =
    ctx as unknown as DshServices
  const { get, on, effect, parallel, waterfall } = ctx as unknown as DshServices
  const services = { agents, agentDefaultModel, llm, sessions, systemPrompt, tools }
  return { ...services, get, on, effect, parallel, waterfall }
}
