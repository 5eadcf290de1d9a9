/** The profile that `npm start` and `npm run errand` work in. Its files are written only once. */
import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { ErrandError } from '@dsh-errand/plugin-kit'
import { fullBundle, root } from '../workspace.ts'
import { COPY_SPEC, copyBundle } from './bundle-copy.ts'

export const DEFAULT_HOME = process.env.DSH_HOME?.trim() || join(root, '.home')

/** The credential that the first endpoint's peer presents. */
export const TOKEN_ENV = 'ERRAND_TOKEN'

/** Marks a profile as made here, in its manifest's `description`. */
const MARK = 'Made by npm start in a checkout of Errand'

export interface Profile {
  home: string
  name: string
  dir: string
  /** `new` has no manifest yet. `installed` and `foreign` are the user's, with and without Errand. */
  kind: 'new' | 'own' | 'installed' | 'foreign'
}

interface ProfileManifest {
  description?: string
  dsh?: { profile?: { bundles?: string[] } }
}

function kindOf(dir: string): Profile['kind'] {
  const file = join(dir, 'package.json')
  if (!fs.existsSync(file)) return 'new'
  const manifest: ProfileManifest = JSON.parse(fs.readFileSync(file, 'utf8'))
  if (manifest.description === MARK) return 'own'
  const bundles = manifest.dsh?.profile?.bundles ?? []
  return bundles.some((name) => /^@?dsh-errand\b/.test(name)) ? 'installed' : 'foreign'
}

export function profileOf(home: string, name: string): Profile {
  const dir = join(home, 'profiles', name)
  return { home, name, dir, kind: kindOf(dir) }
}

/** `web`, or `errand` beside it where `web` is the user's own and lacks Errand. */
export function chooseProfile(home: string): Profile {
  for (const name of ['web', 'errand']) {
    const profile = profileOf(home, name)
    if (profile.kind !== 'foreign') return profile
  }
  throw new ErrandError(
    'profile-taken',
    `The profiles web and errand in ${home} exist without Errand. Install it into one, or pass another --home.`,
  )
}

function writeOnce(file: string, text: string | Buffer, mode?: number): void {
  if (!fs.existsSync(file)) fs.writeFileSync(file, text, { mode })
}

function create({ home, name, dir }: Profile): void {
  for (const folder of [dir, join(home, 'workspace')]) fs.mkdirSync(folder, { recursive: true })
  fs.cpSync(join(root, 'examples', 'workflows'), join(home, 'workflows'), {
    recursive: true,
    force: false,
  })
  writeOnce(join(dir, 'token'), randomBytes(24).toString('base64url'), 0o600)
  writeOnce(
    join(dir, 'cordis.patch.yml'),
    fs.readFileSync(join(import.meta.dirname, 'profile.yml')),
  )
  const bundles = ['@deepseek-ai/dsh-base', '@deepseek-ai/dsh-web-app', fullBundle.name]
  const manifest = {
    name: `dsh-profile-${name}`,
    private: true,
    description: MARK,
    dependencies: { [fullBundle.name]: COPY_SPEC },
    dsh: { profile: { bundles } },
  }
  // As in DSH's own profiles, `dsh plugin add` is to install no second copy of a host package.
  const pnpm = 'packages: [.]\nnodeLinker: hoisted\nautoInstallPeers: false\n'
  writeOnce(join(dir, 'pnpm-workspace.yaml'), pnpm)
  writeOnce(join(dir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
}

export function isOurs({ kind }: Profile): boolean {
  return kind === 'new' || kind === 'own'
}

/** Sets up a profile that is new or was made here. Any other is left as it is. */
export function prepareProfile(profile: Profile): void {
  if (profile.kind === 'new') create(profile)
  if (isOurs(profile)) copyBundle(profile.dir)
}

/** The token generated for a profile. */
export function tokenOf({ dir }: Profile): string | undefined {
  const file = join(dir, 'token')
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : undefined
}
