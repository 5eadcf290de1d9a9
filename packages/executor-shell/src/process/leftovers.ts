/**
 * A command's supervisor holds a named pipe open until the command's processes have gone. The system
 * closes it however the supervisor ends, so any process can tell what a dead DSH left running.
 */
import { constants } from 'node:fs'
import { mkdir, open, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf } from '@dsh-errand/plugin-kit'
import { ORPHAN_SUFFIX } from './supervisor.ts'

const POLL_MS = 50

/** Removes a pipe that nobody holds. One that is held has a writer, so reading it would block. */
async function removeUnlessHeld(pipe: string): Promise<boolean> {
  try {
    const file = await open(pipe, constants.O_RDONLY | constants.O_NONBLOCK)
    await file.read().finally(() => file.close())
  } catch (error) {
    if (codeOf(error) === 'EAGAIN') return false
    if (codeOf(error) !== 'ENOENT') throw error
  }
  await rm(pipe, { force: true })
  return true
}

/**
 * Waits for the task's earlier commands, and for all those whose DSH has died: a step that is
 * resumed, or whose whole workflow is retried, is a new task.
 */
export async function waitForLeftovers(folder: string, task: string, signal: AbortSignal) {
  await mkdir(folder, { recursive: true })
  for (;;) {
    const names = await readdir(folder)
    const left = names.filter((name) => name.startsWith(task) || name.endsWith(ORPHAN_SUFFIX))
    if (left.length === 0) return
    const removed = await Promise.all(left.map((name) => removeUnlessHeld(join(folder, name))))
    if (removed.includes(false)) await sleep(POLL_MS, undefined, { signal })
  }
}
