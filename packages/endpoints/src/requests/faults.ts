import { A2AError, invalidParams, isA2AError } from '@dsh-errand/a2a-protocol'
import { isErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { explainDiskError } from '@dsh-errand/plugin-kit/files'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { name } from '../config.ts'

/** What the core and the executors refuse with when the message is at fault. */
const BAD_MESSAGE = new Set([
  'empty-prompt',
  'invalid-answer',
  'invalid-brief',
  'invalid-inputs',
  'file-not-found',
  'file-too-large',
  'too-many-files',
])

export function interrupted(taskId?: string): A2AError {
  const message = 'The server ended this request early. Its task, if any, goes on.'
  return new A2AError('unavailable', message, { metadata: taskId ? { taskId } : {} })
}

/** The error that a caller is told. The cause of a fault of ours goes to the operator alone. */
export function toA2AError(thrown: unknown): A2AError {
  if (isA2AError(thrown)) return thrown
  const error = explainDiskError(thrown)
  const code = isErrandError(error) ? error.code : ''
  const message = messageOf(error)
  if (BAD_MESSAGE.has(code)) return invalidParams({ field: 'message.parts', description: message })
  if (code === 'unsupported-content') return new A2AError('content-type-not-supported', message)
  if (code === 'rejected') return new A2AError('permission-denied', message)
  if (code === 'task-not-found') return new A2AError(code, message)
  if (code === 'unloaded') return interrupted()

  report(name, `a request failed: ${message}`)
  if (code === 'store-unavailable' || code === 'disk-unavailable') {
    return new A2AError('unavailable', 'The server cannot store work now.', { retryAfterMs: 5000 })
  }
  const told = `The server failed${code && ` (${code})`}. Its operator can see why.`
  return new A2AError('internal-error', told)
}
