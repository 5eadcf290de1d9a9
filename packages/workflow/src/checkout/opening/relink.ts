/** A clone and its extra worktrees name each other in full, and the data folder may have moved. */
import { rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { contains, realLocation } from '@dsh-errand/plugin-kit/files'
import { entriesOf, statOf, textOf } from '../../fs/read.ts'
import { cloneOf, type Checkout } from '../plan.ts'

/** Without this, git in a restored worktree would commit to the clone of the home that was copied. */
export async function relinkWorktrees(checkout: Checkout): Promise<void> {
  const home = realLocation(checkout.home)
  const worktrees = join(cloneOf({ home }), '.git/worktrees')
  for (const { name } of await entriesOf(worktrees)) {
    const gitDir = join(worktrees, name)
    const named = await textOf(join(gitDir, 'gitdir'))
    const [, inHome] = /[/\\]tasks[/\\].+?[/\\]checkout[/\\](.+[/\\]\.git)\n$/u.exec(named) ?? []
    if (!inHome || contains(home, named.trimEnd())) continue
    const link = join(home, inHome)
    // A step can write all of this, so no link is followed out of the home.
    const isOurs = [gitDir, dirname(link)].every((dir) => contains(home, realLocation(dir)))
    if (!isOurs || !(await statOf(link))?.isFile()) continue
    for (const [file, text] of [
      [link, `gitdir: ${gitDir}`],
      [join(gitDir, 'gitdir'), link],
    ] as const) {
      await rm(file)
      await writeFile(file, `${text}\n`, { flag: 'wx' })
    }
  }
}
