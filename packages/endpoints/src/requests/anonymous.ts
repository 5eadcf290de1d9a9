/**
 * Callers with no token have one owner and cannot be told apart. So an id that one of them chose
 * proves nothing, and each reaches only what the server gave it an id for.
 */
import { invalidParams, type Message, type SendMessageRequest } from '@dsh-errand/a2a-protocol'
import { recordsIn } from '@dsh-errand/task-store/records'
import type { Alongside, Tasks } from '@dsh-errand/tasks'
import { ANONYMOUS } from '../directory/definitions.ts'
import type { Caller } from '../gate/caller.ts'
import { hashOf } from '../gate/tokens.ts'
import { scan } from '../view/scan.ts'
import { originOf } from '../view/origin.ts'
import type { CallContext } from './call.ts'
import { namedSkill } from './checks.ts'
import type { EndpointDeps } from '../deps.ts'

declare module '@deepseek-ai/cordis' {
  interface StoreRecords {
    /** The contexts that such callers chose, each for as long as its task is kept. */
    'a2a-chosen-contexts': object
  }
}

const CHOSEN = recordsIn('a2a-chosen-contexts')

const UUID = /[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}/iu

export const isKeptApart = ({ peer, endpoint }: Caller) =>
  peer === ANONYMOUS && !endpoint.listAnonymous

/** Whether naming this context shows that it is the caller's. */
export async function holdsContext(tasks: Tasks, caller: Caller, context: string | undefined) {
  if (context === undefined) return false
  if (!isKeptApart(caller)) return true
  for await (const task of scan(tasks, { owner: caller.owner, context, unlisted: true })) {
    const { message, issuedContext } = originOf(task)
    if (issuedContext || (message && message.contextId === undefined)) return true
  }
  return false
}

/** What a request's own ids count for. */
export interface MessageIds {
  /** The context that it goes on in, if it names one of the caller's. */
  context: string | undefined
  /** What a repeat of it is known by, if it can be. */
  key: string | undefined
}

/** `context` is the one that the message names, if the caller holds it. */
export function idsOf(
  request: SendMessageRequest,
  { caller, via }: CallContext,
  context: string | undefined,
) {
  const { messageId, taskId, contextId, parts, referenceTaskIds } = request.message
  // In another protocol the plugin makes the ids, and repeats one only for the same request.
  const dedupes = caller.endpoint.dedupe || via !== undefined
  const ids = (key?: string): MessageIds => ({ context, key: dedupes ? key : undefined })
  if (!isKeptApart(caller)) return ids(messageId)
  const digest = (...fields: unknown[]) => hashOf(JSON.stringify([messageId, ...fields]))
  if (taskId !== undefined || context !== undefined) return ids(digest(taskId ?? context))
  // Strangers do send the same text under an id such as "1".
  if (!UUID.test(messageId)) return ids()
  return ids(digest(contextId, namedSkill(request), parts, referenceTaskIds))
}

/**
 * Lets a context that the caller chose name one task, which has a conversation of its own. A second
 * message is refused, since it would be answered as if the first had never been sent.
 */
export async function claimContext(
  { store }: EndpointDeps,
  { owner }: Caller,
  { contextId }: Message,
  task: string,
): Promise<Required<Alongside>> {
  const key = hashOf(`${owner} ${contextId}`)
  if (await CHOSEN.get(store, key)) {
    const description =
      'with no token, only a context that the server made can be continued; leave it out of the first message, and then send the one in the reply'
    throw invalidParams({ field: 'message.contextId', description })
  }
  return { if: [CHOSEN.unchanged(key, undefined)], changes: [CHOSEN.put(key, {}, task)] }
}
