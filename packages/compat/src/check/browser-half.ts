/** Checks that DSH finds a plugin's browser half, and has the modules that it requires. */
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative } from 'node:path'
import { z } from 'zod'
import type { CheckProfile } from '../check-profile.ts'
import { failed, untested, warning, type Finding } from '../finding.ts'
import { readManifest, type PackageManifest } from '../manifest.ts'
import { isHostPackage, packageOf, sortedSet } from '../names.ts'
import type { LaunchResult } from '../probe/protocol.ts'
import { keyOf } from '../rows.ts'

const clientExport = z.object({
  './client': z.union([
    z.string(),
    z.object({ default: z.string() }).transform((to) => to.default),
  ]),
})

const REQUIRE = /(?<![\w$.'"`])require\(\s*["'`]([\w@][\w@./:-]*)["'`]\s*\)/gu

const withoutClient = (id: string) => id.replace(/\/client$/u, '')

/** `<name>/package.json`, if the package exports that. DSH 0.1.0 reads it for a row. */
function manifestOfRow(row: string, owner: PackageManifest): PackageManifest | undefined {
  try {
    const file = createRequire(join(owner.dir, 'package.json')).resolve(`${row}/package.json`)
    return readManifest(dirname(file))
  } catch {
    return undefined
  }
}

/** The manifests that declare a browser half: the plugin's own, and those of its rows. */
function declaredHalves(profile: CheckProfile, plugin: PackageManifest): PackageManifest[] {
  const ofRows = profile.rows
    .filter((row) => profile.own.includes(keyOf(row)) && packageOf(row.name) === plugin.name)
    .flatMap(({ name }) => manifestOfRow(name, plugin) ?? [])
  const byFolder = new Map([plugin, ...ofRows].map((manifest) => [manifest.dir, manifest]))
  return [...byFolder.values()].filter(({ dsh }) => dsh.client)
}

async function checkScript(
  profile: CheckProfile,
  id: string,
  file: string,
  supplied: string[] | undefined,
) {
  const { result, failure } = await profile.run('browser', { file })
  const { ids = [], required = [], finished } = result
  if (failure || !ids.map(withoutClient).includes(id)) {
    const fix = `It must be a classic script that calls window.__ModuleLoader__.load({ id: '${id}', factory }).`
    const cause = failure?.message ?? `It registers ${ids.join(', ') || 'nothing'}.`
    return [
      failed('browser-not-registered', `The browser half of ${id} does not load. ${cause}`, fix),
    ]
  }
  if (!supplied) {
    const message = "The modules that this DSH's page supplies could not be read from its build."
    return [untested('browser-modules-unknown', message)]
  }
  const written = [...readFileSync(file, 'utf8').matchAll(REQUIRE)].flatMap(
    ([, name]) => name ?? [],
  )
  return sortedSet([...required, ...written])
    .filter((name) => !supplied.includes(withoutClient(name)))
    .map((name) => {
      // A bundled library may hold a `require` for Node that a browser never reaches.
      const certain = required.includes(name) || isHostPackage(name) || !finished
      return (certain ? failed : warning)(
        'browser-module-missing',
        `The browser half of ${id} ${certain ? 'requires' : 'may require'} ${name}, which this DSH's page does not supply.`,
        'Bundle it, or do without it.',
      )
    })
}

function notServed({ dsh }: PackageManifest, path: string): Finding {
  const fix =
    dsh.client?.platform === 'web'
      ? 'Name its package in a row, with no subpath, and export "./package.json". From 0.1.2 DSH finds no browser half for a subpath.'
      : 'Set dsh.client.platform to "web".'
  const message = `DSH never loads the browser half ${path}, and says nothing of it.`
  return failed('browser-not-found', message, fix)
}

/** Whether a half is loaded is the running DSH's own answer, since the rule differs by release. */
export async function checkBrowserHalf(
  profile: CheckProfile,
  plugin: PackageManifest,
  { rows, served }: Partial<LaunchResult>,
): Promise<Finding[]> {
  const { browserModules } = profile.engine
  const supplied = browserModules && [...browserModules, ...Object.keys(served ?? {})]
  // The half may belong to that row, which is reported as untested.
  const hasRowOff = rows?.some(({ id, disabled }) => disabled && profile.own.includes(id))
  const findings: Finding[] = []
  for (const half of declaredHalves(profile, plugin)) {
    const target = clientExport.safeParse(half.exports).data?.['./client']
    const file = target && join(half.dir, target)
    const path = relative(plugin.dir, file ?? '')
    if (!file || !existsSync(file)) {
      const cause = file ? `${path} is missing` : 'it exports no "./client"'
      const fix = 'Build the script, and export it as "./client".'
      const message = `${half.name || 'A row'} declares dsh.client, but ${cause}.`
      findings.push(failed('browser-not-exported', message, fix))
    } else if (served) {
      const isIt = ([, other]: [string, string]) =>
        existsSync(other) && realpathSync(other) === realpathSync(file)
      const [id] = Object.entries(served).find(isIt) ?? []
      if (id !== undefined) findings.push(...(await checkScript(profile, id, file, supplied)))
      else if (!hasRowOff) findings.push(notServed(half, path))
    } else if (rows) {
      const message = `With no web app, it is not known whether DSH loads the browser half ${path}.`
      findings.push(untested('browser-untested', message, 'Check it without --no-web.'))
    }
  }
  return findings
}
