import { randomBytes } from 'node:crypto'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'

export function checkHostName(name: string): string {
  if (/^[\w.-]{1,80}$/u.test(name)) return name
  throw new ErrandError(
    'invalid-config',
    `${JSON.stringify(name)} cannot be a host's name. Use up to 80 letters, digits, "_", "-" and ".".`,
  )
}

export function machineName(): string {
  return hostname()
    .replaceAll(/[^\w.-]/gu, '-')
    .slice(0, 70)
}

/**
 * The name that is kept in `dataRoot`, made at the first call. It stands for the files there, so it
 * outlasts a container's name, and two homes on one machine get different ones.
 */
export async function keptHostName(dataRoot: string): Promise<string> {
  const file = join(dataRoot, 'host-name')
  await mkdir(dataRoot, { recursive: true, mode: 0o700 })
  const name = `${machineName()}-${randomBytes(2).toString('hex')}\n`
  await writeFile(file, name, { flag: 'wx', flush: true }).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error
  })
  return checkHostName((await readFile(file, 'utf8')).trim())
}
