/** Chooses the DSH to boot on a home. */
import { existsSync, globSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, isAbsolute, join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import semver from 'semver'
import { dshAt } from './inspect.ts'
import { dshRecordFile, readDshRecord, type Dsh, type DshRecord } from './record.ts'

const PACKAGE = '@deepseek-ai/dsh'

/** Sessions that the releases `before` cannot read. They tell of a DSH that Errand did not record. */
const SESSION_FORMATS = [
  { before: '0.1.3-0', files: 'sessions/*/*/session.v[1-9]*' },
  { before: '0.1.6-0', files: 'sessions/*/*/session.v[4-9]*' },
]

const orNothing = (found: Promise<Dsh>) => found.catch(() => undefined)

/** What is now where a DSH once was: it may have been upgraded since, or its Node removed. */
function nowAt({ command: [program, script] }: Dsh): Promise<Dsh | undefined> {
  if (script === undefined) return orNothing(dshAt(program))
  return orNothing(dshAt(script, existsSync(program) ? program : process.execPath))
}

/** Those on the PATH, the one that a release before 0.2 linked into the home, and our own peer. */
async function installed(home: string): Promise<Dsh[]> {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder))
  const beside = createRequire(import.meta.url).resolve.paths(PACKAGE) ?? []
  const places = [
    folders.map((folder) => join(folder, 'dsh')),
    [join(home, 'profiles', 'node_modules', PACKAGE)],
    beside.map((folder) => join(folder, PACKAGE)),
  ].flatMap((paths) => paths.find((path) => existsSync(path)) ?? [])
  const found = await Promise.all(places.map((path) => orNothing(dshAt(path))))
  return found
    .filter((dsh) => dsh !== undefined)
    .sort((a, b) => semver.rcompare(a.version, b.version))
}

/** Why `dsh` is too old for the home, if it is. */
function objection({ version }: Dsh, home: string, record: DshRecord | undefined) {
  const isMigrated = SESSION_FORMATS.some(
    ({ before, files }) => semver.lt(version, before) && globSync(files, { cwd: home }).length > 0,
  )
  if (isMigrated) return 'A newer DSH has migrated it.'
  if (!record || semver.gte(version, record.newest.version)) return undefined
  return `DSH ${record.newest.version} has run there, and may have migrated it. If you went back on purpose, delete ${dshRecordFile(home)}.`
}

/**
 * `named` if there is one; else the DSH that last ran on the home; else the newest that is
 * installed. It is never older than one that has run there.
 */
export async function findDsh(home: string, named?: Dsh): Promise<Dsh> {
  const record = await readDshRecord(home)
  let last: Dsh | undefined
  for (const ran of record && !named ? [record.last, record.newest] : []) {
    last = (await nowAt(ran)) ?? last
    if (last && !objection(last, home, record)) return last
  }
  const dsh = named ?? (await installed(home))[0] ?? last
  if (!dsh) {
    const cause = record
      ? `The DSH ${record.newest.version} that ran on ${home} is no longer at ${record.newest.command.at(-1)}`
      : `No DSH has run Errand on ${home}`
    const message = `${cause}, and there is no dsh on the PATH. Start DSH there once, or name it with --dsh.`
    throw new ErrandError('dsh-not-found', message)
  }
  const why = objection(dsh, home, record)
  if (why === undefined) return dsh
  throw new ErrandError(
    'dsh-too-old',
    `DSH ${dsh.version} (${dsh.command.at(-1)}) is too old for ${home}. ${why} Start the newer one there once, or name it with --dsh.`,
  )
}
