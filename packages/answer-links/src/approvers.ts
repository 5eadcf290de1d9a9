import type { Question } from '@dsh-errand/tasks'

const account = (name: string) => name.replace(/^@/u, '').toLowerCase()

/** A link that many people hold cannot tell which of them opened it, so it is no approver's. */
export function mayAnswer({ approvers }: Question, recipient: string | undefined): boolean {
  if (!approvers) return true
  return recipient !== undefined && approvers.map(account).includes(account(recipient))
}
