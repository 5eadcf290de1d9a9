/** Which DSH ran on a home. DSH keeps no such record, and it migrates a home one way. */
import { mkdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { writeAtomically } from '@dsh-errand/plugin-kit/files'
import semver from 'semver'
import { z } from 'zod'

const dsh = z.object({
  version: z.string().refine((version) => semver.valid(version) !== null),
  /** The program and its first arguments: the executable alone, or Node and DSH's script. */
  command: z.tuple([z.string()], z.string()),
})

const record = z.object({ last: dsh, newest: dsh })

export type Dsh = z.infer<typeof dsh>
export type DshRecord = z.infer<typeof record>

export const dshRecordFile = (home: string) => join(home, 'errand', 'dsh.json')

/** The DSH that last ran Errand on this home, and the newest that ever did. */
export async function readDshRecord(home: string): Promise<DshRecord | undefined> {
  try {
    return record.parse(JSON.parse(await readFile(dshRecordFile(home), 'utf8')))
  } catch {
    // The next host writes it afresh.
    return undefined
  }
}

/** Notes that `last` is running on this home. */
export async function recordDsh(home: string, last: Dsh): Promise<void> {
  const before = await readDshRecord(home)
  const newest = before && semver.gt(before.newest.version, last.version) ? before.newest : last
  const text = JSON.stringify({ last, newest })
  if (text === JSON.stringify(before)) return
  const file = dshRecordFile(home)
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
  await writeAtomically(file, text)
}
