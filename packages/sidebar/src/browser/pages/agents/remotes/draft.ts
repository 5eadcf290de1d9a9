/** Between a remote's settings and its form. Settings that have no field are kept as they are. */
import type { JsonObject } from '@dsh-errand/tasks'
import { fieldsOf, itemsIn, listOf, textOf, withoutBlanks } from '../../../json.ts'

export const SIGN_INS = ['token', 'apiKey', 'oauth', 'none'] as const

type SignIn = (typeof SIGN_INS)[number]

export interface RemoteDraft {
  settings: JsonObject
  url: string
  signIn: SignIn
  clientId: string
  tokenUrl: string
  scopes: string
  audience: string
  trustedOrigins: string
}

export function signInOf({ tokenEnv, apiKeyEnv, oauth }: JsonObject): SignIn {
  if (tokenEnv) return 'token'
  if (oauth) return 'oauth'
  return apiKeyEnv ? 'apiKey' : 'none'
}

export function draftOf(settings: JsonObject): RemoteDraft {
  const oauth = fieldsOf(settings.oauth)
  const signIn = signInOf(settings)
  return {
    settings,
    url: textOf(settings.url),
    // A token may be left empty, so its field can be there from the start.
    signIn: signIn === 'none' ? 'token' : signIn,
    clientId: textOf(oauth.clientId),
    tokenUrl: textOf(oauth.tokenUrl),
    scopes: listOf(oauth.scopes).map(textOf).join(' '),
    audience: textOf(oauth.audience),
    trustedOrigins: listOf(settings.trustedOrigins).map(textOf).join(', '),
  }
}

const unlessEmpty = (items: string[]) => (items.length > 0 ? items : undefined)

export function settingsOf({ settings, signIn, ...draft }: RemoteDraft): JsonObject {
  const oauth = withoutBlanks({
    ...fieldsOf(settings.oauth),
    clientId: draft.clientId.trim(),
    tokenUrl: draft.tokenUrl.trim(),
    scopes: unlessEmpty(itemsIn(draft.scopes.replaceAll(' ', ','))),
    audience: draft.audience.trim(),
  })
  return withoutBlanks({
    ...settings,
    ...(signIn !== signInOf(settings) && { tokenEnv: '', apiKeyEnv: '', oauth: '' }),
    ...(signIn === 'oauth' && { oauth }),
    url: draft.url.trim(),
    trustedOrigins: unlessEmpty(itemsIn(draft.trustedOrigins)),
  })
}

/** A secret that was typed, in the field that takes it. */
export function secretsOf({ signIn }: RemoteDraft, typed: string): Record<string, string> {
  const fields = { token: 'token', apiKey: 'apiKey', oauth: 'clientSecret' }
  return signIn === 'none' || !typed.trim() ? {} : { [fields[signIn]]: typed.trim() }
}
