/** `npm run -s errand -- <args>`: the CLI from the checkout, on the home that `npm start` uses. */
import { parseArgs } from 'node:util'
import { main } from '@dsh-errand/cli'
import { messageOf } from '@dsh-errand/plugin-kit'
import { resolvePath } from '@dsh-errand/plugin-kit/files'
import { build } from './build/build.ts'
import { restoreCaller } from './start/as-typed.ts'
import { chooseDsh } from './start/choose-dsh.ts'
import { clusterPatches } from './start/cluster.ts'
import { patchFile } from './start/patch-file.ts'
import {
  DEFAULT_HOME,
  TOKEN_ENV,
  chooseProfile,
  isOurs,
  prepareProfile,
  profileOf,
  tokenOf,
} from './start/profile.ts'
import { fullBundle, published } from './workspace.ts'

restoreCaller()

/** Runs before a command boots DSH. A profile that is the user's own is booted as it is. */
async function prepare(target: { home: string; profile: string }) {
  const profile = profileOf(target.home, target.profile)
  // A new profile under a name that the user chose is more likely a typing mistake.
  if (!isOurs(profile) || (profile.kind === 'new' && values.profile)) return {}
  await build([fullBundle])
  prepareProfile(profile)
  const token = tokenOf(profile)
  if (token) process.env[TOKEN_ENV] ||= token
  const { STAND_IN_ROW } = await import('./start/stand-in.ts')
  // `store` works on the embedded store, which it may be about to copy into that database.
  const isStore = /(?:^| )store (?:copy|backup)\b/u.test(args.join(' '))
  const cluster = isStore ? [] : await clusterPatches(profile)
  return { patches: [...cluster, patchFile([{ insert: [STAND_IN_ROW] }])] }
}

const dsh = async (home: string, flag?: string) => (await chooseDsh(home, flag)).command.at(-1)

const args = process.argv.slice(2)
// The default profile depends on the home, so that flag is read ahead of the CLI.
const options = { home: { type: 'string' }, profile: { type: 'string' } } as const
const { values } = parseArgs({ args, options, strict: false })
const home = resolvePath(typeof values.home === 'string' ? values.home : DEFAULT_HOME)

try {
  // A bundle and a browser half exist only as built files.
  const named = (args.includes('compat') ? args : []).map((arg) => resolvePath(arg))
  await build(published().filter(({ dir }) => named.includes(dir)))
  const profile = typeof values.profile === 'string' ? values.profile : chooseProfile(home).name
  process.exit(await main(args, { home, profile, dsh, prepare }))
} catch (error) {
  console.error(`errand: ${messageOf(error)}`)
  process.exit(2)
}
