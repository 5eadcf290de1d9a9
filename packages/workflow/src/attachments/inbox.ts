/** The folder in a run's working directory where its steps find its files. */
import { lstat, mkdir, rm, rmdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'

export function inboxOf(cwd: string, run: string): string {
  return join(cwd, '.errand', run)
}

/** Makes an empty inbox that git ignores. */
export async function createInbox(inbox: string): Promise<void> {
  const parent = dirname(inbox)
  await mkdir(dirname(parent), { recursive: true })
  // Deleting another run, on any host, removes the parent while it is empty. A recursive `mkdir`
  // reports that in several ways, so each level is made by itself until the inbox is in place.
  do {
    if (!(await clear(inbox))) {
      throw new ErrandError(
        'inbox-unusable',
        `The run's files go in ${parent}, which is a link or a file. Delete it and resume.`,
      )
    }
    await makeFolder(parent, 'EEXIST')
  } while (!(await makeFolder(inbox, 'ENOENT')))
  await writeFile(join(inbox, '.gitignore'), '*\n')
}

/** False if it failed with the expected code. */
async function makeFolder(path: string, expected: string): Promise<boolean> {
  try {
    await mkdir(path)
    return true
  } catch (error) {
    if (codeOf(error) !== expected) throw error
    return false
  }
}

/** False, with nothing removed, when the way to it is a link: that could lead anywhere. */
async function clear(inbox: string): Promise<boolean> {
  const parent = await lstat(dirname(inbox)).catch(() => undefined)
  if (parent && !parent.isDirectory()) return false
  await rm(inbox, { recursive: true, force: true })
  return true
}

export async function removeInbox(inbox: string): Promise<void> {
  // This fails, as it should, while another run has its inbox there.
  if (await clear(inbox)) await rmdir(dirname(inbox)).catch(() => {})
}
