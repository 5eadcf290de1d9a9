/** The cluster's layer, laid over a profile for one run. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { DATABASE_URL_ENV } from '@dsh-errand/secrets'
import { parse } from 'yaml'
import { build } from '../build/build.ts'
import { clusterBundle } from '../workspace.ts'
import { patchFile } from './patch-file.ts'
import type { Profile } from './profile.ts'

/** The patch to apply, if the environment names a database and the profile lacks the bundle. */
export async function clusterPatches(profile: Profile): Promise<string[]> {
  if (!process.env[DATABASE_URL_ENV]?.trim()) return []
  if (readFileSync(join(profile.dir, 'package.json'), 'utf8').includes(clusterBundle.name))
    return []
  await build([clusterBundle])
  const prefix = `${clusterBundle.name}/`
  const locate = (_key: unknown, value: unknown) =>
    typeof value === 'string' && value.startsWith(prefix)
      ? pathToFileURL(join(clusterBundle.dir, 'lib', `${value.slice(prefix.length)}.js`)).href
      : value
  return [
    patchFile(parse(readFileSync(join(clusterBundle.dir, 'cordis.patch.yml'), 'utf8'), locate)),
  ]
}
