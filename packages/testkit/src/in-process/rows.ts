import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from '@deepseek-ai/cordis'
import { parse } from 'yaml'
import { folderOf, patchOf, type PatchEntry, type Rows } from '../profile.ts'

export interface InProcessRows extends Rows {
  /** Plugins that the test defines, by the row id to give each. */
  plugins?: Record<string, Plugin>
}

export interface Row {
  id: string
  name: string
}

function bundlePatch(source: string | URL): PatchEntry[] {
  const read = (file: string) => readFileSync(join(folderOf(source), file), 'utf8')
  return parse(read(JSON.parse(read('package.json')).dsh.bundle.patch))
}

/** The rows that the packages insert, as the test's own entries leave them. */
export function composeRows(packages: (string | URL)[], changes: InProcessRows): Row[] {
  const defined = Object.keys(changes.plugins ?? {}).map((id) => ({ id, name: id }))
  const entries = [...packages.flatMap(bundlePatch), { insert: defined }, ...patchOf(changes)]
  const rows: Row[] = []
  // Through JSON, as in a profile's patch. The loader also writes to the rows that it is given.
  const copies: { id?: string; insert?: Row[] }[] = JSON.parse(JSON.stringify(entries))
  for (const { insert, ...entry } of copies) {
    const row = rows.find(({ id }) => id === entry.id)
    if (insert) rows.push(...insert)
    else if (row) Object.assign(row, entry)
    else throw new Error(`There is no row ${entry.id}. Add its package, or use startHost.`)
  }
  return rows
}
