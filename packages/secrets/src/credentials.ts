import { hash } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { loginTokenOf } from '@dsh-errand/control/running-host'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { serviceArrived } from '@dsh-errand/plugin-kit/plugin'
import { z } from 'zod'

/** Its message leaves the value out: what is refused here is often a secret. */
export const credentialName = z
  .string()
  .regex(/^[A-Z_][A-Z\d_]*$/u, 'expected the name of a credential, such as MY_TOKEN, not its value')

/** DSH's `ctx.credentials`. Records came with the web app's login. */
interface HostCredentials {
  resolve(name: string): Promise<{ value: string } | undefined>
  set(name: string, value: string): Promise<void>
  unset(name: string): Promise<void>
  readRecord?(key: string): Promise<{ payload?: { secret?: string } } | undefined>
}

interface LaunchEnvironment {
  get(name: string): { value: string } | undefined
  getFrom(name: string, sources: ['process']): { value: string } | undefined
}

// Not `ctx.get`: each use of one of Cordis's shorthands captures a stack, and this is a hot path.
const credentialsOf = (ctx: Context): HostCredentials | undefined => ctx.reflect.get('credentials')

const launchOf = (ctx: Context): LaunchEnvironment | undefined =>
  ctx.reflect.get('launchEnvironment')

const arrivals = new WeakMap<Context, Promise<void>>()

/** From DSH's credentials. DSH 0.2 has none in its headless profile, and reads only `.env` files. */
async function resolved(ctx: Context, name: string): Promise<string | undefined> {
  if (!credentialsOf(ctx)) {
    const arrival = arrivals.get(ctx.root) ?? serviceArrived(ctx.root, 'credentials')
    arrivals.set(ctx.root, arrival)
    await arrival
  }
  const credentials = credentialsOf(ctx)
  return (credentials ? await credentials.resolve(name) : launchOf(ctx)?.get(name))?.value
}

/** From the environment that DSH started in. `process.env` also has what DSH read from `.env` files. */
function inherited(ctx: Context, name: string): string | undefined {
  return launchOf(ctx)?.getFrom(name, ['process'])?.value
}

/**
 * A credential's values now, the one in force first. The environment wins, though some releases of
 * DSH prefer the saved value: a token that was replaced there must stop working.
 */
export async function valuesOf(ctx: Context, name: string): Promise<string[]> {
  return [inherited(ctx, name), await resolved(ctx, name)].flatMap((value) => value || [])
}

/** A credential's value now, so that a change needs no restart. Blank counts as missing. */
export async function secretOf(ctx: Context, name: string): Promise<string | undefined> {
  const value = inherited(ctx, name) || (await resolved(ctx, name))
  return value?.trim() || undefined
}

/** Whether the operator sets it in the environment or a `.env` file. Errand saves what it makes elsewhere. */
export function isInEnvironment(ctx: Context, name: string): boolean {
  return Boolean(launchOf(ctx)?.get(name)?.value.trim())
}

/** What logs in to DSH: that token, and what it signs its cookies with. */
export async function loginSecretsOf(ctx: Context): Promise<string[]> {
  const record = await credentialsOf(ctx)?.readRecord?.('client-connection/browser-session')
  return [loginTokenOf(ctx), record?.payload?.secret].flatMap((secret) => secret || [])
}

/** Holds a cluster's URL. DSH keeps a variable with SECRET in its name from agents' commands. */
export const DATABASE_URL_ENV = 'ERRAND_SECRET_DATABASE_URL'

/** Keeps a value in DSH's credentials. DSH leaves it to the operator to clear a lock that was left. */
export async function saveSecret(ctx: Context, name: string, value: string): Promise<void> {
  if (inherited(ctx, name)) {
    throw new ErrandError(
      'credentials-unavailable',
      `The credential ${name} could not be saved: the environment that DSH started in sets it, and that value wins. Change it there.`,
    )
  }
  const credentials = credentialsOf(ctx)
  try {
    if (!credentials) throw new Error('this profile keeps no credentials')
    await credentials.set(name, value)
  } catch (cause) {
    const why = messageOf(cause)
    const advice = why.includes('writer lock')
      ? ' A crash or a full disk can leave that file behind. If this happens again, delete it.'
      : ''
    const message = `The credential ${name} could not be saved (${why}).${advice}`
    throw new ErrandError('credentials-unavailable', message, { cause, retryable: true })
  }
}

export async function deleteSecret(ctx: Context, name: string): Promise<void> {
  await credentialsOf(ctx)?.unset(name)
}

/**
 * The name under which to keep a secret that was given by its value, such as
 * `ERRAND_CHANNEL_TEAM_1A2B3C4D_URL`. Entries with different ids or scopes never share one.
 */
export function ownCredentialName(kind: string, id: string, role: string, scope = id): string {
  const readable = id.replaceAll(/[^A-Za-z\d]+/gu, '_')
  return `ERRAND_${kind}_${readable}_${hash('sha256', scope).slice(0, 8)}_${role}`.toUpperCase()
}

/** DSH's credentials, for a plugin that keeps secrets there. */
export function secretStoreOf(ctx: Context) {
  return {
    read: (name: string) => secretOf(ctx, name),
    save: (name: string, value: string) => saveSecret(ctx, name, value),
    delete: (name: string) => deleteSecret(ctx, name),
  }
}

export type SecretStore = ReturnType<typeof secretStoreOf>
