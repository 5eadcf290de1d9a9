/**
 * A run keeps the environment that it began in, whichever process goes on with it. Any variable
 * may hold a secret, so what is stored is encrypted, with a key that stays in the home.
 */
import { createCipheriv, createDecipheriv, hash, randomBytes, randomUUID } from 'node:crypto'
import { link, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf, type Json } from '@dsh-errand/plugin-kit'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import { z } from 'zod'

/** The key of a run's environment in its root task's memo. */
export const ENVIRONMENT = 'environment'

/** The key's file in DSH's home. */
export const KEY_FILE = '.errand-key'

/** DSH keeps these from every command. */
const WITHHELD = /^DSH_|KEY|PASSWORD|SECRET|TOKEN/iu
/** These describe a login or a process, which may be long gone when the run goes on. */
const OF_SESSION =
  /^(?:_|HOME|HOSTNAME|USER|LOGNAME|SHLVL|(?:OLD)?PWD|TMPDIR|TE?MP|(?:WAYLAND_)?DISPLAY|XAUTHORITY|WINDOWID|INVOCATION_ID|JOURNAL_STREAM|NOTIFY_SOCKET|(?:SSH|XDG|DBUS|SYSTEMD|TERM)_.*|TERM|TMUX.*|ERRAND_TASK)$/u

const sealed = z.object({ iv: z.base64(), tag: z.base64(), data: z.base64() })
const kept = z.object({
  variables: z.record(z.string(), z.string()),
  /** Whether they are those of the shell in which a command was typed, and not a host's. */
  typed: z.boolean(),
})

export type RunEnvironment = z.infer<typeof kept>

/** This process's variables that a run keeps. */
export function presentVariables(): Record<string, string> {
  const entries = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined || WITHHELD.test(name) || OF_SESSION.test(name) ? [] : [[name, value]],
  )
  return Object.fromEntries(entries)
}

const keyFile = () => join(dshHome(), KEY_FILE)
const readKey = async () => hash('sha256', await readFile(keyFile()), 'buffer')

/** Of several processes that make one at once, all get the first's. */
async function keyToSeal(): Promise<Buffer> {
  try {
    return await readKey()
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
  }
  const draft = `${keyFile()}.${randomUUID()}`
  try {
    await writeFile(draft, randomBytes(32), { mode: 0o600, flush: true })
    await link(draft, keyFile())
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error
  } finally {
    await rm(draft, { force: true })
  }
  return readKey()
}

export async function seal(environment: RunEnvironment): Promise<Json> {
  const iv = randomBytes(12)
  const cipher = createCipheriv('aes-256-gcm', await keyToSeal(), iv)
  const data = Buffer.concat([cipher.update(JSON.stringify(environment)), cipher.final()])
  const [tag, text] = [cipher.getAuthTag(), (bytes: Buffer) => bytes.toString('base64')]
  return { iv: text(iv), tag: text(tag), data: text(data) }
}

/** Undefined in a home that lacks the key which it was sealed with. */
export async function unseal(stored: Json): Promise<RunEnvironment | undefined> {
  try {
    const { iv, tag, data } = sealed.parse(stored)
    const key = await readKey()
    const cipher = createDecipheriv('aes-256-gcm', key, Buffer.from(iv, 'base64'))
    cipher.setAuthTag(Buffer.from(tag, 'base64'))
    return kept.parse(JSON.parse(cipher.update(data, 'base64', 'utf8') + cipher.final('utf8')))
  } catch {
    return undefined
  }
}

/** The part of a turn, and of `ctx.errandTasks`, that leads to a run's environment. */
interface Source {
  tasks: { memo(id: string, key: string): Promise<Json | undefined> }
  turn: { task: { root: string }; emit(event: { type: 'log'; stream: string; text: string }): void }
}

const told = new WeakSet<object>()

/** What to change in this process's environment to give a command its run's, less `credentials`. */
export async function runOverrides(
  { tasks, turn }: Source,
  credentials: string[],
): Promise<Record<string, string | undefined>> {
  const stored = await tasks.memo(turn.task.root, ENVIRONMENT)
  if (stored === undefined) return {}
  const environment = await unseal(stored)
  if (!environment) {
    const text = `[The run's environment cannot be opened without the ${KEY_FILE} of the home that it began in. This command gets that of DSH here.]\n`
    if (!told.has(turn)) turn.emit({ type: 'log', stream: 'stderr', text })
    told.add(turn)
    return {}
  }
  const present = presentVariables()
  const names = Object.keys({ ...present, ...environment.variables }).filter(
    (name) => !credentials.includes(name) && present[name] !== environment.variables[name],
  )
  return Object.fromEntries(names.map((name) => [name, environment.variables[name]]))
}
