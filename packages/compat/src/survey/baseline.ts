/** A baseline is what an engine is made of, as data that can be saved and compared. */
import { createReadStream, statSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { z } from 'zod'
import { CheckProfile, type ProfileOptions } from '../check-profile.ts'
import { openEngine, summaryOf, type EngineSource } from '../engine.ts'
import { readJson } from '../manifest.ts'
import { sortedSet } from '../names.ts'
import { startEachAlone } from './solo.ts'

const names = z.array(z.string())

const baselineSchema = z.object({
  format: z.literal(1),
  engine: z.object({ version: z.string(), kind: z.enum(['install', 'checkout', 'executable']) }),
  /** Whether the profile had the web app. */
  web: z.boolean(),
  /** The version of each package. */
  packages: z.record(z.string(), z.string()),
  /** The profile's rows as they ran, by id. `nested` is what nested injections ask for. */
  rows: z.record(
    z.string(),
    z.object({
      name: z.string(),
      disabled: z.boolean(),
      inject: names,
      nested: names,
      provides: names,
    }),
  ),
  /** Each plugin that the engine has, in the profile or not, by the name that a row gives it. */
  plugins: z.record(
    z.string(),
    z.object({
      inject: names,
      provides: names,
      startsAlone: z.boolean(),
      error: z.string().optional(),
    }),
  ),
  /** The services of the launcher itself. */
  builtIn: names,
  /** What the page supplies to a browser half. Null if that could not be read. */
  browserModules: names.nullable(),
})

export type Baseline = z.infer<typeof baselineSchema>

function sortedRecord<T>(entries: (readonly [string, T])[]): Record<string, T> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)))
}

/** The other files that may be named are DSH's executable and its script. */
async function isSaved(path: string): Promise<boolean> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false
  return path.endsWith('.json') || /^\s*\{/u.test(await text(createReadStream(path, { end: 64 })))
}

/** Boots an engine, and each of its plugins alone; or reads a baseline that was saved as JSON. */
export async function baselineOf(
  source: EngineSource,
  options: ProfileOptions = {},
): Promise<Baseline> {
  if (typeof source === 'string' && (await isSaved(source))) {
    return readJson(source, baselineSchema, 'invalid-baseline')
  }
  const engine = await openEngine(source, options)
  const profile = await CheckProfile.open(engine, {}, options)
  const { rows = [], builtIn = [] } = await profile.control({})
  const plugins = (await startEachAlone(profile)).map(({ name, row: _row, ...solo }) => {
    const running = rows.filter((row) => row.name === name).flatMap(({ provides }) => provides)
    return [name, { ...solo, provides: sortedSet([...solo.provides, ...running]) }] as const
  })
  return {
    format: 1,
    engine: summaryOf(engine),
    web: options.web !== false,
    packages: sortedRecord([...engine.packages].map(([name, { version }]) => [name, version])),
    rows: sortedRecord(rows.map(({ id, ...row }) => [id, row])),
    plugins: sortedRecord(plugins),
    builtIn,
    browserModules: engine.browserModules ?? null,
  }
}
