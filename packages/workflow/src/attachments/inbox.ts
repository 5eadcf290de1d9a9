/** The folder in a run's working directory where its steps find its files. */
import { lstat, mkdir, rm, rmdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'

export function inboxOf(cwd: string, run: string): string {
  return join(cwd, '.errand', run)
}

/** Makes an empty inbox that git ignores. */
export async function createInbox(inbox: string): Promise<void> {
  if (!(await clear(inbox))) {
    throw new ErrandError(
      'inbox-unusable',
      `The run's files go in ${dirname(inbox)}, which is a link or a file. Delete it and resume.`,
    )
  }
  await makeFolder(inbox)
  await writeFile(join(inbox, '.gitignore'), '*\n')
}

/** `mkdir` makes the parent first. Deleting another run may remove that before the inbox is in it. */
async function makeFolder(inbox: string, tries = 10): Promise<unknown> {
  return mkdir(inbox, { recursive: true }).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT' || tries === 1) throw error
    return makeFolder(inbox, tries - 1)
  })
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
