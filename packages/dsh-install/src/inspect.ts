/** The host adapter: recognises an installed DSH, as plain files or as the single executable. */
import { execFile } from 'node:child_process'
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isSea } from 'node:sea'
import { promisify } from 'node:util'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { dshHome } from '@dsh-errand/plugin-kit/files'
import { report } from '@dsh-errand/plugin-kit/plugin'
import semver from 'semver'
import { z } from 'zod'
import { recordDsh, type Dsh } from './record.ts'

const PACKAGE = '@deepseek-ai/dsh'
const VERSION_TIMEOUT_MS = 30_000

const manifest = z.object({
  name: z.literal(PACKAGE),
  version: z.string().refine((version) => semver.valid(version) !== null),
  bin: z.object({ dsh: z.string() }),
})

/** DSH's package, if `folder` is that, has it installed, or is DSH's checkout. */
function packageIn(folder: string): { version: string; script: string } | undefined {
  for (const dir of [folder, join(folder, 'node_modules', PACKAGE), join(folder, 'apps', 'cli')]) {
    const file = join(dir, 'package.json')
    if (!existsSync(file)) continue
    const { data } = manifest.safeParse(JSON.parse(readFileSync(file, 'utf8')))
    if (data) return { version: data.version, script: join(dir, data.bin.dsh) }
  }
  return undefined
}

/** The DSH that this process is, if it is one. */
export function runningDsh(): Dsh | undefined {
  const [, entry] = process.argv
  if (entry === undefined) return undefined
  // The executable starts at a script of its own, beside the folder of its packages.
  const folder = dirname(isSea() ? entry : realpathSync(entry))
  const found = packageIn(dirname(folder)) ?? packageIn(folder)
  if (!found) return undefined
  const { version, script } = found
  return { version, command: isSea() ? [process.execPath] : [process.execPath, script] }
}

/** Records this DSH in its home, for the `errand` command. A failure is only reported. */
export async function noteRunningDsh(plugin: string): Promise<void> {
  try {
    const dsh = runningDsh()
    if (dsh) await recordDsh(dshHome(), dsh)
  } catch (error) {
    report(plugin, `the errand command will not find this DSH: ${messageOf(error)}`)
  }
}

async function inspect(path: string, node: string): Promise<Dsh> {
  const real = realpathSync(path)
  const isFolder = statSync(real).isDirectory()
  if (isFolder || real.endsWith('.js')) {
    const found = packageIn(isFolder ? real : dirname(dirname(real)))
    if (found) return { version: found.version, command: [node, realpathSync(found.script)] }
    throw new Error(`it is not an installation of ${PACKAGE}`)
  }
  const { stdout } = await promisify(execFile)(path, ['--version'], { timeout: VERSION_TIMEOUT_MS })
  const version = semver.valid(stdout.trim())
  if (version === null) throw new Error('its --version printed no version')
  return { version, command: [path] }
}

/**
 * The DSH at an absolute path, with the version that it has now. That may be an executable, DSH's
 * script, its package's folder, or a folder in which it is installed. `node` is to run plain files.
 */
export async function dshAt(path: string, node: string = process.execPath): Promise<Dsh> {
  try {
    return await inspect(path, node)
  } catch (cause) {
    const message = `There is no DSH at ${path}: ${messageOf(cause)}`
    throw new ErrandError('dsh-not-found', message, { cause })
  }
}
