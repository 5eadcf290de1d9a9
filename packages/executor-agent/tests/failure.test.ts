import { expect, test } from 'vitest'
import { failureOf } from '../src/turn/failure.ts'

// Only DeepSeek's account service gives these.
test.each(['CLIENT_UPGRADE_REQUIRED', 'MODEL_UNSUPPORTED'])('%s is not tried again', (code) => {
  const failure = failureOf({ kind: 'error', error: { code, message: 'Refused.' } })
  expect(failure).toMatchObject({ code: 'model-refused', retryable: false })
})
