import { statfsSync } from 'node:fs'
import { ErrandError } from '@dsh-errand/plugin-kit'

const MIB = 2 ** 20
/** Unless a number of bytes is set, a twentieth of a disk is kept free, up to this. */
const RESERVE = 1024 * MIB
/** A burst of starts looks at the disks once. */
const FRESH_MS = 50

function shortageOf(folder: string, minFreeBytes: number | undefined): string | undefined {
  let disk
  try {
    disk = statfsSync(folder)
  } catch {
    // Whatever is wrong with the folder, the write that follows will name it.
    return undefined
  }
  const free = disk.bavail * disk.bsize
  const reserve = minFreeBytes ?? Math.min((disk.blocks * disk.bsize) / 20, RESERVE)
  if (free >= reserve) return undefined
  return `The disk of ${folder} has ${Math.floor(free / MIB)} MiB free, and ${Math.ceil(reserve / MIB)} MiB are kept for work that is under way. New work is refused until there is room. Make some, as with "errand tasks prune".`
}

/** Gives a check that throws `disk-unavailable` while the disk of any of the folders is nearly full. */
export function diskGuard(
  folders: string[],
  minFreeBytes: number | undefined,
  report: (message: string) => void,
): () => void {
  let shortage: string | undefined
  let lookedAt = -Infinity
  return () => {
    if (performance.now() - lookedAt > FRESH_MS) {
      const before = shortage
      shortage = folders.map((folder) => shortageOf(folder, minFreeBytes)).find(Boolean)
      lookedAt = performance.now()
      if (!before !== !shortage) report(shortage ?? 'The disk has room again.')
    }
    if (shortage) throw new ErrandError('disk-unavailable', shortage, { retryable: true })
  }
}
