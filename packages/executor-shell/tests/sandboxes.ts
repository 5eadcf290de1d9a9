/** Lets one host run under each of DSH's sandboxes in turn. */
import { writeFileSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import { dshIsExecutable, scratchDir } from '@dsh-errand/testkit'
import { beforeAll, beforeEach } from 'vitest'

export const LANDLOCK = {
  name: 'Landlock',
  runner: 'landlock-run',
  bwrap: 'exit 1',
  needs: 'Linux 5.13 or later',
}

const BUBBLEWRAP = {
  name: 'bubblewrap',
  runner: 'bwrap',
  // The one on the PATH, unless `.ci/run` has unpacked one.
  bwrap: `PATH='${process.env.PATH}' exec '${process.env.ERRAND_BWRAP ?? 'bwrap'}' "$@"`,
  needs: 'user namespaces and `apt-get install bubblewrap`',
}

/** DSH's single executable has no launcher for Landlock. */
export const SANDBOXES = dshIsExecutable() ? [BUBBLEWRAP] : [LANDLOCK, BUBBLEWRAP]

/** A host with this `env` finds a script of ours as `bwrap`, which DSH prefers if it works. */
export function switchableSandbox(first = BUBBLEWRAP) {
  const folder = scratchDir()
  const write = ({ bwrap }) =>
    writeFileSync(join(folder, 'bwrap'), `#!/bin/sh\n${bwrap}\n`, { mode: 0o755 })
  write(first)

  /** Has DSH choose again, and gives the name of the program that it chose. */
  async function choose(host, sandbox) {
    write(sandbox)
    const chosen = host.evaluate(async (ctx) => {
      ctx.sandbox.selectedRunner = undefined
      return (await ctx.sandbox.confine([], { mode: 'read-only', workspaceRoot: '/' })).argv[0]
    })
    return basename(await chosen.catch(() => ''))
  }

  return {
    env: { PATH: `${folder}${delimiter}${process.env.PATH}` },
    choose,
    /** Runs a suite's tests on `fixture.host` under this sandbox, or skips them if it does not work. */
    use(fixture, sandbox) {
      let lacking
      beforeAll(async () => {
        if ((await choose(fixture.host, sandbox)) === sandbox.runner) return
        lacking = `The tests under ${sandbox.name} need ${sandbox.needs}.`
        if (process.env.ERRAND_NO_SKIP === '1') throw new Error(lacking)
        process.stderr.write(`${lacking} They are skipped.\n`)
      })
      beforeEach(({ skip }) => skip(lacking !== undefined, lacking))
    },
  }
}
