/** The files that differ between two trees. */
import type { Git } from './git.ts'

/** The mode of a submodule's entry. */
export const GITLINK = '160000'

export interface TreeChange {
  path: string
  /** Each is a mode and an id. An absent file has zeros. */
  before: [string, string]
  after: [string, string]
}

export const isBlob = ([mode]: [string, string]) => mode !== GITLINK && Number(mode) !== 0

export async function changesBetween(git: Git, from: string, to: string, only: string[] = []) {
  const records = await git.records(['diff-tree', '-r', '-z', '--no-renames', from, to, ...only])
  return records.flatMap((record, index): TreeChange[] => {
    if (index % 2 === 1) return []
    const [oldMode = '', newMode = '', oldId = '', newId = ''] = record.slice(1).split(' ')
    return [{ path: records[index + 1] ?? '', before: [oldMode, oldId], after: [newMode, newId] }]
  })
}
