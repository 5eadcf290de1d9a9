import { copyFile, lstat, mkdir, readdir, readlink, rm, symlink } from 'node:fs/promises'
import { sep } from 'node:path'
import { codeOf } from '@dsh-errand/plugin-kit'

function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error
}

/** A git directory's refs are copied before what they lead to, which is then never the older. */
const isContent = ({ name }: { name: Buffer }) => /^(?:objects|lfs)$/u.test(name.toString())

/**
 * Tasks go on meanwhile, so what has been deleted since it was listed is passed over. A folder is
 * passed over whole, as half a checkout would pass for changes. Names are bytes, and need not be UTF-8.
 */
export async function copyLive(from: Buffer | string, to: Buffer | string): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true, encoding: 'buffer' }).catch(unlessGone)
  if (!entries) return
  await mkdir(to, { recursive: true })
  for (const entry of entries.toSorted((a, b) => Number(isContent(a)) - Number(isContent(b)))) {
    const inside = (dir: Buffer | string) =>
      Buffer.concat([Buffer.from(dir), Buffer.from(sep), entry.name])
    const [source, target] = [inside(from), inside(to)]
    // A copy that was cut short may have left a link there, or a file that is read-only.
    if (!entry.isDirectory()) await rm(target, { force: true })
    if (entry.isDirectory()) await copyLive(source, target)
    else if (entry.isFile()) await copyFile(source, target).catch(unlessGone)
    else if (entry.isSymbolicLink()) {
      const link = await readlink(source, 'buffer').catch(unlessGone)
      if (link) await symlink(link, target)
    }
  }
  if (!(await lstat(from).catch(unlessGone))) await rm(to, { recursive: true })
}
