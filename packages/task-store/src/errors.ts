import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'

export function storeClosed(): ErrandError {
  return new ErrandError('store-closed', 'The task store is closed.', { retryable: true })
}

export function invalidBatch(cause: unknown): ErrandError {
  const message = `The task store cannot keep this batch: ${messageOf(cause)}`
  return new ErrandError('invalid-batch', message, { cause })
}

/** One listener's exception never reaches the others, nor the writers. */
export function callListener(call: () => void, report: (message: string) => void): void {
  try {
    call()
  } catch (error) {
    report(`a listener failed: ${messageOf(error)}`)
  }
}
