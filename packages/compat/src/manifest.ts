/** Reading `package.json`, and finding packages as Node does. */
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ErrandError, messageOf } from '@dsh-errand/plugin-kit'
import { z } from 'zod'

const ranges = z.record(z.string(), z.string()).default({})
const names = z.array(z.string()).default([])

const manifestSchema = z.object({
  name: z.string().default(''),
  version: z.string().default('0.0.0'),
  bin: z.union([z.string(), z.record(z.string(), z.string())]).optional(),
  exports: z.unknown().optional(),
  engines: ranges.catch({}),
  dependencies: ranges,
  devDependencies: ranges,
  peerDependencies: ranges,
  peerDependenciesMeta: z
    .record(z.string(), z.object({ optional: z.boolean().optional() }))
    .default({}),
  dsh: z
    .object({
      bundle: z.object({ patch: z.union([z.string(), names]) }).optional(),
      client: z.object({ platform: z.string().optional(), inject: names }).optional(),
      profile: z.object({ bundles: names }).optional(),
    })
    .default({}),
  errandCompat: z.strictObject({ script: z.string() }).optional(),
})

export type PackageManifest = z.infer<typeof manifestSchema> & { dir: string }

/** Reads a JSON file, and refuses with `code` one that does not fit `schema`. */
export function readJson<T>(file: string, schema: z.ZodType<T>, code: string): T {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))))
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)
    throw new ErrandError(code, `${file} cannot be read: ${cause}`)
  }
}

export const isPackage = (dir: string) => existsSync(join(dir, 'package.json'))

export function readManifest(dir: string): PackageManifest {
  const manifest = readJson(join(dir, 'package.json'), manifestSchema, 'invalid-manifest')
  return { ...manifest, dir: realpathSync(dir) }
}

/** The real folder of the package that an `import` in `from` would get. */
export function findPackage(name: string, from: string): string | undefined {
  const dir = join(from, 'node_modules', name)
  if (isPackage(dir)) return realpathSync(dir)
  return dirname(from) === from ? undefined : findPackage(name, dirname(from))
}

/** The installed packages that `follow` leads to from `start`, nearest first, `start` included. */
export function closureOf(
  start: PackageManifest,
  follow: (manifest: PackageManifest) => string[],
): Map<string, PackageManifest> {
  const found = new Map([[start.name, start]])
  for (const manifest of found.values()) {
    for (const name of follow(manifest)) {
      const dir = found.has(name) ? undefined : findPackage(name, manifest.dir)
      if (dir) found.set(name, readManifest(dir))
    }
  }
  return found
}

export const foldersOf = (packages: Map<string, PackageManifest>) =>
  Object.fromEntries([...packages].map(([name, { dir }]) => [name, dir]))
