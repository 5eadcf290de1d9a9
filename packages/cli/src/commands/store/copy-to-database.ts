import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { profileRows } from '@dsh-errand/plugin-kit/plugin'
import { DATABASE_URL_ENV, isInEnvironment, secretOf } from '@dsh-errand/secrets'
import { copyStore } from '@dsh-errand/task-store-postgres/copy'
import { embeddedRoot, snapshot } from './backup.ts'

/** The key that the A2A server made for this home's webhooks. Every host will have to open those. */
async function generatedSecrets(ctx: Context): Promise<Record<string, string>> {
  const server = profileRows<{ push?: { keyEnv?: string } }>(ctx).find(
    (row) => row.options.id === 'errand-a2a-server',
  )
  const name = server?.options.config?.push?.keyEnv ?? 'ERRAND_PUSH_KEY'
  const value = isInEnvironment(ctx, name) ? undefined : await secretOf(ctx, name)
  return value === undefined ? {} : { [name]: value }
}

/** Copies the embedded store and the catalog into an empty PostgreSQL database. */
export async function copyToDatabase(ctx: Context, to: { url?: string; host?: string }) {
  const url = to.url ?? (await secretOf(ctx, DATABASE_URL_ENV))
  if (url === undefined) {
    throw new ErrandError('invalid-usage', `Give the database's URL, or set ${DATABASE_URL_ENV}.`)
  }
  const dataRoot = embeddedRoot(ctx)
  const scratch = await mkdtemp(join(dataRoot, 'copy-'))
  try {
    const { entries } = await snapshot(ctx, scratch)
    const secrets = await generatedSecrets(ctx)
    const copied = await copyStore({ backup: scratch, dataRoot, url, host: to.host, secrets })
    return { ...copied, entries }
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}
