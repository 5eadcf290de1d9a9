import {
  A2AError,
  invalidParams,
  isA2AError,
  type SendMessageRequest,
} from '@dsh-errand/a2a-protocol'
import { codeOf } from '@dsh-errand/plugin-kit'
import type { Task } from '@dsh-errand/tasks'
import { isOfferedTo, skillsFor, type Offer, type Skill } from '../skills/offer.ts'
import { auditFieldsOf, type Caller } from '../gate/caller.ts'
import { contextOf, originOf } from '../view/origin.ts'
import { TaskView } from '../view/task-view.ts'
import { holdsContext, idsOf, type MessageIds } from './anonymous.ts'
import { answerQuestion, answeredBy, findQuestion } from './answer-question.ts'
import type { CallContext } from './call.ts'
import { checkEnvelope, checkModes, namedSkill } from './checks.ts'
import type { EndpointDeps } from '../deps.ts'
import { startTask } from './start.ts'

/** Another request got in first. Looking again finds out what it did. */
const RACES = new Set(['conflict', 'question-not-found'])

function pickSkill(offer: Offer, named: string | undefined, caller: Caller): Skill {
  const skill = offer.skills.get(named ?? offer.defaultSkill)
  if (skill && isOfferedTo(caller, skill)) return skill
  const ids = skillsFor(caller, offer).map(({ id }) => id)
  const description = `expected one of this endpoint's skills: ${ids.join(', ')}`
  throw invalidParams({ field: 'message.metadata.skill', description })
}

async function findEarlierTask(
  deps: EndpointDeps,
  { message }: SendMessageRequest,
  caller: Caller,
  { key }: MessageIds,
) {
  if (key === undefined) return undefined
  const { taskId, contextId } = message
  const mayAnswer = taskId !== undefined || contextId !== undefined
  const answered = mayAnswer ? await answeredBy(deps, caller, key) : undefined
  if (answered || taskId !== undefined) return answered
  return deps.tasks.getByKey(caller.owner, key)
}

async function screen(
  { accounts, policy, audit }: EndpointDeps,
  { message }: SendMessageRequest,
  caller: Caller,
  about: { skill: string; task: string | undefined },
): Promise<void> {
  const { endpoint, peer, address: remoteAddress } = caller
  try {
    if (caller.limits.tokensPerDay > 0) await accounts.checkTokens(caller)
    const verdict = await policy({ endpoint: endpoint.id, peer, remoteAddress, ...about, message })
    if (verdict) throw new A2AError('permission-denied', `The message is refused: ${verdict.veto}`)
  } catch (error) {
    if (isA2AError(error)) {
      audit.note({ kind: 'request.refused', ...auditFieldsOf(caller), detail: error.message })
    }
    throw error
  }
}

/** Where a stream of a task that exists already begins: now, or where the caller left off. */
export function viewFrom(
  { tasks }: EndpointDeps,
  task: Task,
  { after = task.seq }: CallContext,
): Promise<TaskView> {
  return TaskView.at(tasks, task, Math.min(after, task.seq))
}

/** The task of a message that came before, unless this copy names another task or context. */
function resumeEarlierTask(
  deps: EndpointDeps,
  task: Task,
  { message }: SendMessageRequest,
  call: CallContext,
) {
  const { taskId = task.id, contextId = contextOf(task) } = message
  if (taskId === task.id && contextId === contextOf(task)) return viewFrom(deps, task, call)
  const description = 'was used before in another task or context; give each message its own id'
  throw invalidParams({ field: 'message.messageId', description })
}

async function attempt(
  deps: EndpointDeps,
  request: SendMessageRequest,
  call: CallContext,
  ids: MessageIds,
): Promise<TaskView> {
  const { caller } = call
  const { taskId, contextId } = request.message
  const isScreened = caller.limits.tokensPerDay > 0 || deps.hasPolicy()
  const mayAnswer = taskId !== undefined || contextId !== undefined
  // Starting checks the key. Only a repeat that could be screened, or taken for an answer, needs more.
  const earlier = (isScreened || mayAnswer) && (await findEarlierTask(deps, request, caller, ids))
  if (earlier) return resumeEarlierTask(deps, earlier, request, call)

  const offer = await deps.offers.of(caller.endpoint)
  const open = mayAnswer && (await findQuestion(deps, request, call, ids))
  if (open) {
    const { task } = open
    const { skill } = originOf(task)
    const stillOffered = offer.skills.get(skill)
    if (stillOffered) checkModes(stillOffered, request)
    await screen(deps, request, caller, { skill, task: task.id })
    return TaskView.at(deps.tasks, task, await answerQuestion(deps, request, call, open, ids))
  }

  const skill = pickSkill(offer, namedSkill(request), caller)
  checkModes(skill, request)
  if (isScreened) await screen(deps, request, caller, { skill: skill.id, task: undefined })
  const { task, created } = await startTask(deps, request, call, skill, ids)
  return created ? new TaskView(deps.tasks, task) : resumeEarlierTask(deps, task, request, call)
}

/** Acts on a message, at most once, and gives its task as it stood right after. */
export async function receive(deps: EndpointDeps, request: SendMessageRequest, call: CallContext) {
  checkEnvelope(request)
  const { contextId } = request.message
  const isOwn = contextId !== undefined && (await holdsContext(deps.tasks, call.caller, contextId))
  const ids = idsOf(request, call, isOwn ? contextId : undefined)
  for (let tries = 1; ; tries += 1) {
    try {
      return await attempt(deps, request, call, ids)
    } catch (error) {
      if (codeOf(error) === 'store-unavailable') throw error
      // What refuses a repeat, such as a question that its original has closed, does not matter.
      const earlier = await findEarlierTask(deps, request, call.caller, ids)
      if (earlier) return resumeEarlierTask(deps, earlier, request, call)
      if (tries === 5 || !RACES.has(codeOf(error) ?? '')) throw error
    }
  }
}
