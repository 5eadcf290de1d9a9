import { rm } from 'node:fs/promises'
import { A2AError, type SendMessageRequest } from '@dsh-errand/a2a-protocol'
import { codeOf, head, toMilliseconds } from '@dsh-errand/plugin-kit'
import type { StartRequest, Task } from '@dsh-errand/tasks'
import type { Skill } from '../skills/offer.ts'
import { auditFieldsOf, type Caller } from '../gate/caller.ts'
import { tooMany } from '../gate/gate.ts'
import type { RequestOrigin } from '../view/origin.ts'
import { TOOL_CALLS } from '../view/tool-calls.ts'
import { claimContext, isKeptApart, type MessageIds } from './anonymous.ts'
import { findOwned, type CallContext } from './call.ts'
import { hopsOf, takesTextOnly } from './checks.ts'
import type { EndpointDeps } from '../deps.ts'
import { withParsedMessage } from './parse-message.ts'

const MAX_REFERENCES = 10
const MAX_REFERENCE_LENGTH = 4000

/** What the endpoint and the caller's limits impose on a task and all its descendants. */
function imposedSettings({ endpoint, owner, limits }: Caller, skill: Skill): Partial<StartRequest> {
  const { cwd, access, preset, model, approvals, questionTimeout } = endpoint
  const timeouts = [skill.timeout, limits.duration].flatMap((one) =>
    one ? toMilliseconds(one) : [],
  )
  const maxTokens = limits.tokens || undefined
  return {
    cwd,
    retry: skill.retry,
    timeout: timeouts.length > 0 ? Math.min(...timeouts) : undefined,
    defaults: { agent: { access, preset, model, approvals, questionTimeout, maxTokens } },
    limits: limits.running > 0 ? { [owner]: limits.running } : undefined,
    maxUnfinished: limits.running > 0 ? limits.running + limits.queued : undefined,
  }
}

/** The results of the caller's own tasks that a message refers to and its conversation lacks. */
async function references(
  { tasks }: EndpointDeps,
  { message }: SendMessageRequest,
  caller: Caller,
  { context }: MessageIds,
) {
  let text = ''
  for (const id of message.referenceTaskIds?.slice(0, MAX_REFERENCES) ?? []) {
    const task = await findOwned(tasks, caller, id)
    if (task?.state !== 'completed' || task.context === context) continue
    const output = typeof task.output === 'string' ? task.output : JSON.stringify(task.output)
    text += `\n\nThe result of the referenced task ${id}:\n${head(output, MAX_REFERENCE_LENGTH)}`
  }
  return text.toWellFormed()
}

/** Starts the task that a message asks for. Its audit entry and webhook go in the same commit. */
export async function startTask(
  deps: EndpointDeps,
  request: SendMessageRequest,
  call: CallContext,
  skill: Skill,
  ids: MessageIds,
) {
  const { tasks, audit } = deps
  const { caller } = call
  const { endpoint, peer, owner, limits } = caller
  const refuse = (error: A2AError) => {
    audit.note({ kind: 'request.refused', ...auditFieldsOf(caller), detail: error.message })
    return error
  }
  const hops = hopsOf(request)
  if (hops > limits.hops) {
    const why = `The message has passed through more than ${limits.hops} agents, as if in a ring.`
    throw refuse(new A2AError('unsupported-operation', why))
  }

  const id = tasks.newId()
  const webhook = call.webhook && (await call.webhook({ id, seq: 0 }))
  const refers = request.message.referenceTaskIds !== undefined && 'agent' in skill.action
  const referred = refers ? await references(deps, request, caller, ids) : ''
  const isChosen = request.message.contextId !== ids.context
  const claim = isChosen ? await claimContext(deps, caller, request.message, id) : undefined
  const mayExist = () => tasks.get(id).then(Boolean, () => true)
  const entry = audit.alongside({
    kind: 'task.created',
    ...auditFieldsOf(caller),
    task: id,
    detail: skill.id,
  })
  let started: { task: Task; created: boolean } | undefined
  try {
    started = await withParsedMessage(
      request.message,
      tasks.folder(id),
      mayExist,
      ({ brief, message }) => {
        const origin: RequestOrigin = { message, skill: skill.id }
        if (call.extensions.includes(TOOL_CALLS.uri)) origin.showTools = true
        if (isKeptApart(caller) && !isChosen) origin.issuedContext = true
        if (takesTextOnly(request)) origin.textOnly = true
        return tasks.start({
          ...imposedSettings(caller, skill),
          id,
          owner,
          caller: true,
          key: ids.key,
          context: ids.context ?? tasks.newId(),
          action: skill.action,
          brief: { ...brief, text: brief.text + referred },
          labels: { ...call.labels, endpoint: endpoint.id, peer, hops: String(hops) },
          origin,
          alongside: {
            if: claim?.if,
            changes: [
              ...entry,
              ...(webhook?.changes ?? []),
              ...(claim?.changes ?? []),
              ...(call.alongside?.(id) ?? []),
            ],
          },
        })
      },
    )
  } catch (error) {
    if (codeOf(error) !== 'too-many-tasks') throw error
    throw refuse(tooMany(`The limit is ${limits.running + limits.queued} unfinished tasks.`, 5000))
  } finally {
    if (!started && !(await mayExist()))
      await rm(tasks.folder(id), { recursive: true, force: true })
  }
  if (started.created) {
    deps.counters.add('tasks_started', { endpoint: endpoint.id })
    audit.written(entry)
    webhook?.written()
  }
  return started
}
