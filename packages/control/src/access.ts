/**
 * What a caller shows in place of DSH's login. A sandboxed process may read Errand's folder but not
 * write there. So the folder holds only hashes, and whoever can add one may call.
 */
import { hash, randomBytes } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import type { Actor } from './operation.ts'

const stored = z.object({ hash: z.string(), createdAt: z.number() })
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u

const newToken = () => `errand_${randomBytes(32).toString('base64url')}`
const hashOf = (token: string) => hash('sha256', token)
const proofsOf = (home: string) => join(home, 'errand', 'proofs')
const tokensOf = (home: string) => join(home, 'errand', 'tokens')

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return []
    throw error
  }
}

function tokenFile(home: string, name: string): string {
  if (NAME.test(name)) return join(tokensOf(home), name)
  const message = "A token's name has up to 64 letters, digits, dots, dashes and underscores."
  throw new ErrandError('invalid-name', message)
}

/** A token that is good until it is withdrawn. It exists only in this process. */
export async function proveAccess(home: string, via?: string) {
  const token = newToken()
  const file = join(proofsOf(home), hashOf(token))
  await mkdir(proofsOf(home), { recursive: true, mode: 0o700 })
  await writeFile(file, [commandActor().name, ...(via ? [via] : [])].join('\n'))
  return { token, withdraw: () => rm(file, { force: true }) }
}

/** Makes a script's token, which cannot be read back. */
export async function createToken(home: string, name: string): Promise<string> {
  const token = newToken()
  const file = tokenFile(home, name)
  const text = JSON.stringify({ hash: hashOf(token), createdAt: Date.now() })
  await mkdir(tokensOf(home), { recursive: true, mode: 0o700 })
  await writeFile(file, text, { flag: 'wx', mode: 0o600, flush: true }).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error
    throw new ErrandError('token-exists', `There is a token "${name}" already. Revoke it first.`)
  })
  return token
}

export async function revokeToken(home: string, name: string): Promise<void> {
  await rm(tokenFile(home, name)).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error
    throw new ErrandError('token-not-found', `There is no token "${name}".`)
  })
}

/** The scripts' tokens. A file that is damaged, or has just gone, is none. */
export function listTokens(home: string): ({ name: string } & z.infer<typeof stored>)[] {
  return namesIn(tokensOf(home)).flatMap((name) => {
    try {
      return { name, ...stored.parse(JSON.parse(readFileSync(tokenFile(home, name), 'utf8'))) }
    } catch {
      return []
    }
  })
}

/** The command that runs as this process's account. One with no entry in passwd has no name. */
export function commandActor(via = 'cli'): Actor {
  try {
    return { name: userInfo().username, via, verified: true }
  } catch {
    return { name: 'operator', via, verified: true }
  }
}

/** Whose `token` is: a script's, or that of a command that is at work. Undefined for any other. */
export function holderOf(home: string, token: string): Actor | undefined {
  const sent = hashOf(token)
  if (namesIn(proofsOf(home)).includes(sent)) {
    const [name, via = 'cli'] = readFileSync(join(proofsOf(home), sent), 'utf8').split('\n')
    return { name: name || 'operator', via, verified: true }
  }
  const script = listTokens(home).find((one) => one.hash === sent)
  return script && { name: script.name, via: 'api', verified: true }
}
