/**
 * Searching by substring. No commit waits for the index: it is filled afterwards, and a search reads
 * the rows that it lacks. It only narrows the rows down, and each is then tested.
 */
import type { SQLInputValue } from 'node:sqlite'
import type { SqliteConnection } from './connection.ts'

/** Fewer rows than this are as quickly read as looked up. */
const PAGE = 200
const MAX_TRIGRAMS = 24
const UNINDEXED = 'specs WHERE n > (SELECT indexed FROM store)'

/** Gives even a Chinese word of one character the three that the index needs. */
const spaced = (text: string) => text.replaceAll(/\P{ASCII}/gu, ' $& ')

/** A query for the tasks that have all the words, as the column `task`. */
export function matching(words: string[]): [string, SQLInputValue[]] {
  const trigrams = words.flatMap((word) =>
    [...spaced(word).matchAll(/(?=(.{3}))/gsu)].map(
      ([, one = '']) => `"${one.replaceAll('"', '""')}"`,
    ),
  )
  // Most rows fail on the first word, which is cheaper to test by itself.
  const values = [words[0] ?? '', JSON.stringify(words)]
  const tested = `SELECT task FROM specs WHERE instr(search, ?)
    AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(search, value))`
  if (trigrams.length === 0) return [tested, values]
  const narrowed = `${tested}
    AND n IN (SELECT rowid FROM trigrams WHERE trigrams MATCH ? UNION ALL SELECT n FROM ${UNINDEXED})`
  return [narrowed, [...values, trigrams.slice(0, MAX_TRIGRAMS).join(' ')]]
}

/** Indexes new rows for about this long. */
export function catchUp(db: SqliteConnection, ms: number): void {
  const deadline = performance.now() + ms
  if (db.number('SELECT (SELECT max(n) FROM specs) - indexed FROM store') < PAGE) return
  db.transaction(() => {
    while (performance.now() < deadline) {
      const rows = db.rows<[number, string]>(
        `SELECT n, search FROM ${UNINDEXED} ORDER BY n LIMIT 20`,
      )
      for (const [n, text] of rows) {
        if (text) db.run('INSERT INTO trigrams (rowid, text) VALUES (?, ?)', n, spaced(text))
      }
      const last = rows.at(-1)
      if (!last) return
      db.run('UPDATE store SET indexed = ?', last[0])
    }
  })
}

/** Call it before the task's row of `specs` is deleted, whose number may then be used again. */
export function unindex(db: SqliteConnection, task: string): void {
  const sql = 'SELECT n, search FROM specs WHERE task = ? AND n <= (SELECT indexed FROM store)'
  for (const [n, text] of db.rows<[number, string]>(sql, task)) {
    const forget = "INSERT INTO trigrams (trigrams, rowid, text) VALUES ('delete', ?, ?)"
    if (text) db.run(forget, n, spaced(text))
  }
  const highest = 'SELECT n FROM specs WHERE task != ? ORDER BY n DESC LIMIT 1'
  db.run(`UPDATE store SET indexed = min(indexed, coalesce((${highest}), 0))`, task)
}
