import type { TaskError } from '@dsh-errand/tasks'
import { errorText } from '../../../messages/translate.ts'
import { Notice } from '../../../ui/feedback.tsx'
import { Muted } from '../../../ui/layout.tsx'
import { t } from '../texts.ts'

const ADVICE = [
  [/^model-(?:auth|quota|key-missing)$/u, 'key'],
  [/^(?:command-|setup-failed)/u, 'command'],
  [/^sandbox-denied$/u, 'sandbox'],
  [/^(?:remote-|card-|oauth-)/u, 'remote'],
  [
    /^(?:timeout|token-limit|budget-exceeded|context-too-long|max-visits|output-too-large|too-many-items)$/u,
    'limit',
  ],
  [/^(?:no-route|invalid-(?:items|settings|expression)|unknown-preset)$/u, 'workflow'],
  [/^question-expired$/u, 'answer'],
] as const

/** An error, and what to do next. */
export function Failure({ error, resumable }: { error: TaskError; resumable?: boolean }) {
  const known = ADVICE.find(([codes]) => codes.test(error.code))?.[1]
  const advice = known ?? (resumable ? undefined : error.retryable ? 'retry' : 'other')
  return (
    <Notice tone="danger">
      <p>
        <strong>{errorText(error)}</strong> <Muted>{error.code}</Muted>
      </p>
      <p>
        {[advice && t(`next.${advice}`), resumable && t('next.resume')].filter(Boolean).join(' ')}
      </p>
    </Notice>
  )
}
