/**
 * Locks on a clone's folder or a branch's name, held by a run. They are files, so that all the
 * processes of one home see them.
 */
import { hash } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf, isFinished } from '@dsh-errand/plugin-kit'
import type { Tasks } from '@dsh-errand/tasks'
import { textOf } from '../fs/read.ts'
import { createFile } from '../fs/write.ts'

export interface CheckoutLocks {
  /** False if a run that has not finished has it. Safe to repeat. */
  take(...what: string[]): Promise<boolean>
  release(...what: string[]): Promise<void>
}

async function free(file: string, holder: string): Promise<void> {
  if ((await textOf(file)) === holder) await rm(file, { force: true })
}

export function locksOf(tasks: Tasks, run: string): CheckoutLocks {
  const fileOf = (what: string[]) =>
    join(tasks.dataRoot, 'claims', hash('sha256', JSON.stringify(what)))
  return {
    async take(...what) {
      const file = fileOf(what)
      const holder = await textOf(file)
      if (holder === run) return true
      const task = holder && (await tasks.get(holder))
      if (task && !isFinished(task)) return false
      if (holder) await free(file, holder)
      return createFile(file, run).then(
        () => true,
        (error: unknown) => (codeOf(error) === 'EEXIST' ? false : Promise.reject(error)),
      )
    },
    release: (...what) => free(fileOf(what), run),
  }
}
