/** A secret that is given with its remote is kept in DSH's credentials, for that origin alone. */
import { ownCredentialName } from '@dsh-errand/secrets'
import { z } from 'zod'
import type { RemoteSettings } from './settings.ts'

const secret = (what: string) =>
  z.string().trim().min(1).optional().describe(`${what}, to keep in DSH's credentials.`)

export const givenSecrets = z.object({
  token: secret('A bearer token'),
  apiKey: secret('An API key'),
  clientSecret: secret("The secret of `oauth`'s client"),
})

export type RemoteSecrets = z.infer<typeof givenSecrets>

/** It has the origin in it, so that a call still under way at the old one cannot read the new secret. */
const nameFor = (remote: string, url: unknown, role: string) =>
  ownCredentialName('remote', remote, role, `${remote} ${URL.parse(String(url))?.origin}`)

/** Settings, not yet checked, that name a credential for each given secret; and their values by name. */
export function withSecrets(
  remote: string,
  written: Record<string, unknown>,
  given: RemoteSecrets,
) {
  const values = new Map<string, string>()
  const keep = (role: string, value: string) => {
    const name = nameFor(remote, written.url, role)
    values.set(name, value)
    return name
  }
  const { token, apiKey, clientSecret } = given
  const settings = {
    ...written,
    ...(token && { tokenEnv: keep('token', token) }),
    ...(apiKey && { apiKeyEnv: keep('key', apiKey) }),
    ...(clientSecret && {
      oauth: { ...Object(written.oauth), clientSecretEnv: keep('secret', clientSecret) },
    }),
  }
  return { settings, values }
}

export const credentialsOf = ({ tokenEnv, apiKeyEnv, oauth }: RemoteSettings): string[] =>
  [tokenEnv, apiKeyEnv, oauth?.clientSecretEnv].flatMap((name) => name ?? [])

/** The credentials that it was given values for. A stored token's name may have no origin in it. */
export function ownCredentialsOf(remote: string, settings: RemoteSettings): string[] {
  const own = ['token', 'key', 'secret'].map((role) => nameFor(remote, settings.url, role))
  own.push(ownCredentialName('remote', remote, 'token'))
  return credentialsOf(settings).filter((name) => own.includes(name))
}
