import { createHmac, randomUUID } from 'node:crypto'

export const SECRET = 'a secret that only the git host knows'
export const PUSH = {
  ref: 'refs/heads/main',
  head_commit: { message: '修复 $(touch x) ${{ slot }}' },
}

export const ON_PUSH = {
  secretEnv: 'HOOK_SECRET',
  events: ['push'],
  if: "payload.ref == 'refs/heads/main'",
}

/** Posts a signed delivery as GitHub does, and gives the status and what became of it. */
export async function deliverTo(
  port,
  { id = 'push', body = JSON.stringify(PUSH), secret = SECRET, ...headers },
) {
  const response = await fetch(`http://127.0.0.1:${port}/hooks/${id}`, {
    method: 'POST',
    body,
    headers: {
      'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
      'x-github-event': 'push',
      'x-github-delivery': randomUUID(),
      ...headers,
    },
  })
  const { status, reason, error } = await response.json()
  return [response.status, error?.code ?? reason ?? status]
}
