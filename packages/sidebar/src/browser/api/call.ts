import type { ErrorBody } from '@dsh-errand/control'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { t } from '../shell/texts.ts'
import { ObservableStore } from '../store.ts'
import type { Input, Name, Output } from './operations.ts'

/** False from a request that got no answer until one gets any. */
export const answering = new ObservableStore(true)

/**
 * Calls any operation. It rejects with an error that has a `code`. A repeat with the same `key`
 * gets the first call's output, and runs nothing.
 */
export async function request<Result>(
  name: string,
  input: object = {},
  key?: string,
): Promise<Result> {
  const unanswered = (cause: unknown) => {
    answering.set(false)
    throw new ErrandError('unreachable', t('unreachable'), { cause })
  }
  const response = await fetch(`/errand/api/${name}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { 'idempotency-key': key }) },
    body: JSON.stringify(input),
  }).catch(unanswered)
  // Without `control`, the answer is that of DSH's own server.
  if (!response.headers.get('content-type')?.startsWith('application/json')) {
    answering.set(false)
    throw new ErrandError('unreachable', t('noControl'))
  }
  const body = await response.json().catch(unanswered)
  answering.set(true)
  if (response.ok) return body
  const { error }: ErrorBody = body
  throw new ErrandError(error.code, error.message, error)
}

export function call<N extends Name>(name: N, input: Input<N>, key?: string): Promise<Output<N>> {
  return request(name, input, key)
}
