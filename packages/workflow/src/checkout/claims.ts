/** Which run has a clone's place, or a branch's name. The processes of one home all see these. */
import { hash, randomUUID } from 'node:crypto'
import { link, mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf, isFinished } from '@dsh-errand/plugin-kit'
import type { Tasks } from '@dsh-errand/tasks'
import { textOf } from './files.ts'

export interface Claims {
  /** False if a run that has not finished has it. Safe to repeat. */
  take(...what: string[]): Promise<boolean>
  release(...what: string[]): Promise<void>
}

async function free(file: string, holder: string): Promise<void> {
  if ((await textOf(file)) === holder) await rm(file, { force: true })
}

/** A link appears whole, and only if the name is free. */
async function create(file: string, holder: string): Promise<boolean> {
  const draft = `${file}.${randomUUID()}`
  await mkdir(dirname(file), { recursive: true })
  await writeFile(draft, holder, { flush: true })
  try {
    await link(draft, file)
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  } finally {
    await rm(draft)
  }
}

export function claimsOf(tasks: Tasks, run: string): Claims {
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
      return create(file, run)
    },
    release: (...what) => free(fileOf(what), run),
  }
}
