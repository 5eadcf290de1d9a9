import { writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'

/** Host options that put a `bwrap` of our own first on the PATH. DSH prefers it to Landlock. */
export function withBwrap(script) {
  const folder = scratchDir()
  writeFileSync(join(folder, 'bwrap'), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  return { env: { PATH: `${folder}${delimiter}${process.env.PATH}` } }
}
