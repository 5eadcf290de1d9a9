/**
 * Conversations go on when the data folder has been moved, or restored from a backup. A session's id is
 * made from its directory as that was first, so only the directory in its header has to change.
 */
import { existsSync, readFileSync } from 'node:fs'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import { contains, dshHome, realLocation, writeAtomically } from '@dsh-errand/plugin-kit/files'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { z } from 'zod'
import { PLUGIN } from '../config.ts'
import { SessionFiles } from '../host/sessions/files.ts'
import { logsIn, withHeader } from '../host/sessions/logs.ts'
import type { DshServices } from '../host/types.ts'

/** Where the data folder was at first, and where it and its home were last. Later releases must read this. */
const origin = z.object({ first: z.string(), last: z.string(), home: z.string() })

type HomeOrigin = z.infer<typeof origin>

const originFile = (dataRoot: string) => join(dataRoot, 'agent', 'origin.json')

const rebased = (path: string, from: string, to: string) =>
  from !== to && contains(from, path) ? join(to, relative(from, path)) : path

async function writePrivate(file: string, content: string | Buffer): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
  await writeAtomically(file, content, 0o600)
}

export class MovedSessions {
  readonly #host: DshServices
  readonly #here: HomeOrigin
  /** Undefined if there is no record yet. */
  readonly #was: HomeOrigin | undefined
  /** Sessions that DSH has yet to be given, each in a folder named by its id. A backup has them here. */
  readonly #incoming: string
  #done: Promise<void> | undefined

  constructor(host: DshServices, dataRoot: string) {
    const [last, home] = [realLocation(dataRoot), realLocation(dshHome())]
    const file = originFile(last)
    const was = existsSync(file) ? origin.parse(JSON.parse(readFileSync(file, 'utf8'))) : undefined
    const isCopy = was?.home === home && was.last !== last && existsSync(originFile(was.last))
    if (isCopy) {
      const message = `${last} is a copy of ${was.last}, which keeps its conversations. Those of the copy start afresh.`
      report(PLUGIN, message)
    }
    this.#host = host
    this.#was = isCopy ? undefined : was
    this.#here = { first: this.#was?.first ?? last, last, home }
    this.#incoming = join(last, 'agent', 'sessions')
  }

  /** What a directory counts as in a session's id. */
  asAtFirst(directory: string): string {
    return rebased(directory, this.#here.last, this.#here.first)
  }

  /** Resolves once DSH has each session under its directory of today. A failure is tried again. */
  settled(): Promise<void> {
    return (this.#done ??= this.#settle().catch((error: unknown) => {
      this.#done = undefined
      throw error
    }))
  }

  async #settle(): Promise<void> {
    const { last, home } = this.#here
    const before = this.#was?.last ?? last
    if (before !== last) await this.#takeOut(before)
    if (existsSync(this.#incoming)) await this.#putIn(before)
    if (before !== last || this.#was?.home !== home)
      await writePrivate(originFile(last), JSON.stringify(this.#here))
  }

  /** DSH refuses to list any session while it has one twice, so each leaves before it comes back. */
  async #takeOut(before: string): Promise<void> {
    const stored = new SessionFiles(this.#host)
    for (const header of await stored.all()) {
      const { cwd = '' } = header
      if (!contains(before, cwd) || contains(this.#here.last, cwd)) continue
      const folder = stored.folderOf(header)
      for (const name of await logsIn(folder))
        await writePrivate(
          join(this.#incoming, header.id, name),
          await readFile(join(folder, name)),
        )
      await stored.removeFolder(header)
    }
  }

  /** A session that DSH already has in its place is newer than the backup's, and stays. */
  async #putIn(before: string): Promise<void> {
    const stored = new SessionFiles(this.#host)
    const present = new Map((await stored.all()).map((header) => [header.id, header]))
    for (const id of await readdir(this.#incoming)) {
      const existing = present.get(id)
      for (const name of await logsIn(join(this.#incoming, id))) {
        const old = await readFile(join(this.#incoming, id, name))
        const { header, log } = withHeader(name, old, ({ cwd }) => ({
          cwd: rebased(cwd, before, this.#here.last),
        }))
        const file = join(stored.folderOf(header), name)
        if (existing && existing.cwd !== header.cwd) await stored.removeFolder(existing)
        if (!existsSync(file)) await writePrivate(file, log)
      }
    }
    await rm(this.#incoming, { recursive: true, force: true })
  }
}
