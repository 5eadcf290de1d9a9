/** `.toolchain` keeps what is fetched or built once, for every later run. */
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { root } from './workspace.ts'

/**
 * Gives a folder of the toolchain, which `fill` makes unless it is there. It appears whole or not at
 * all, also when two processes make it at once.
 */
export function cachedFolder(name: string, fill: (staging: string) => void): string {
  const dir = join(root, '.toolchain', name)
  if (existsSync(dir)) return dir
  mkdirSync(dirname(dir), { recursive: true })
  const staging = mkdtempSync(`${dir}.`)
  try {
    fill(staging)
    renameSync(staging, dir)
  } catch (error) {
    if (!existsSync(dir)) throw error
  } finally {
    rmSync(staging, { recursive: true, force: true })
  }
  return dir
}
