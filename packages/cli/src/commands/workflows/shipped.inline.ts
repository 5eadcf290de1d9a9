/** The workflows that `errand init` copies, with their cases, by file name. The build inlines them. */
import { readdirSync, readFileSync } from 'node:fs'

const folder = new URL('../../../../../examples/workflows/', import.meta.url)

export default Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]),
)
