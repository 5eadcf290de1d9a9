/** From a directory's git remotes to a forge and a repository there. */
import { codeOf, ErrandError } from '@dsh-errand/plugin-kit'
import type { Forge } from '../forges/forge.ts'
import type { ForgeRegistry } from '../forges/registry.ts'
import { sameName } from '../text/markers.ts'
import { git } from './git.ts'

/** A repository on a forge, and the name of the remote that leads there. */
export type RepositoryLocation = { forge: Forge; name: string; remote?: string }

/** Git's short form for SSH, as in `git@host:owner/name.git`. */
const SCP = /^((?:[^@/]+@)?[^:/]+):(?!\/\/)\/?(.*)$/u

const toUrl = (address: string) => URL.parse(address.replace(SCP, 'ssh://$1/$2'))

const nameIn = (path: string) => decodeURI(path).replaceAll(/^\/+|(?:\.git)?\/*$/gu, '')

/** The repository's name, if the address is on this forge. SSH has a port and a root of its own. */
export function nameOn(forge: Forge, address: string): string | undefined {
  const [url, home] = [toUrl(address), new URL(`${forge.url}/`)]
  if (!url) return undefined
  if (url.protocol.startsWith('http')) {
    const isHere = url.host === home.host && url.pathname.startsWith(home.pathname)
    return isHere ? nameIn(url.pathname.slice(home.pathname.length)) : undefined
  }
  const hosts = ['', 'ssh.', 'altssh.'].map((prefix) => prefix + home.hostname)
  return hosts.includes(url.hostname.toLowerCase()) ? nameIn(url.pathname) : undefined
}

/** `origin` first. Each comes as it is written, and as `insteadOf` rewrites it. */
async function remotesIn(dir: string | null | undefined, signal: AbortSignal) {
  if (!dir) return []
  const ask = (...args: string[]) =>
    git(dir, args, signal).catch((error: unknown) => {
      if (codeOf(error) !== 'git-failed') throw error
      return ''
    })
  const found = [
    ...(await ask('config', '--get-regexp', '^remote\\..*\\.url$')).matchAll(
      /^remote\.(\S+)\.url (.+)$/gmu,
    ),
    ...(await ask('remote', '--verbose')).matchAll(/^(\S+)\t(.+) \(fetch\)/gmu),
  ]
  return found
    .map(([, remote = '', address = '']) => ({ remote, address }))
    .toSorted((one, other) => Number(other.remote === 'origin') - Number(one.remote === 'origin'))
}

/** The directory's remotes that are on one of the forges. */
export async function locationsIn(
  dir: string | null | undefined,
  forges: Forge[],
  signal: AbortSignal,
): Promise<RepositoryLocation[]> {
  if (forges.length === 0) return []
  return (await remotesIn(dir, signal)).flatMap(({ remote, address }) =>
    forges.flatMap((forge) => {
      const name = nameOn(forge, address)
      return name ? { forge, name, remote } : []
    }),
  )
}

/** Where a task in `dir` works, given what its settings say. */
export async function locate(
  registry: ForgeRegistry,
  dir: string | null | undefined,
  asked: { forge?: string; repository?: string },
  signal: AbortSignal,
): Promise<RepositoryLocation> {
  const forges = asked.forge ? [await registry.find(asked.forge)] : await registry.forges()
  const found = await locationsIn(dir, forges, signal)
  const { repository } = asked
  const exact = found.find(({ name }) => !repository || sameName(name, repository))
  if (exact) return exact
  const forge = found[0]?.forge ?? (forges.length === 1 ? forges[0] : undefined)
  if (forge && repository) return { forge, name: repository }

  const remotes = await remotesIn(dir, signal)
  const [first] = remotes
  const path = first && toUrl(first.address)?.pathname
  // A forge that is named is taken at its word, since SSH's config can call its host anything.
  if (forge && asked.forge && path) return { forge, name: nameIn(path), remote: first.remote }
  const hosts = new Set(remotes.map(({ address }) => toUrl(address)?.host || 'this machine'))
  const cause = first
    ? `The remotes of ${dir} are on ${[...hosts].join(', ')}, which is no forge's address.`
    : `There is no git remote in ${dir ?? 'a task with no directory'}.`
  const problems = (await registry.entries()).flatMap(({ problem }) => problem ?? [])
  const advice = 'Add the forge to the row errand-forge, or set "forge" and "repository".'
  throw new ErrandError('no-forge', [cause, ...problems, advice].join(' '))
}
