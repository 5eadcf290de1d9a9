/** Finds the mistakes in a profile's patches, most of which DSH passes over in silence. */
import { join } from 'node:path'
import { closest, distance } from 'fastest-levenshtein'
import { failed, warning, type Finding } from '../finding.ts'
import { isHostPackage } from '../names.ts'
import { idsOf, insertedBy, onlyDisables, type Layer, type RowPatch, type Row } from '../rows.ts'
import type { Profile } from './profile.ts'

/** Where a patch entry stands: `at` counts the entries of all layers. */
interface PatchEntry {
  layer: Layer
  patch: RowPatch
  at: number
}

type Insertion = PatchEntry & { row: Row }

const isBundle = (profile: Profile, { label }: Layer) =>
  profile.bundles.some(({ name }) => name === label)

function* duplicates(profile: Profile, insertions: Insertion[]): Generator<Finding> {
  const byId = Map.groupBy(insertions, ({ row }) => row.id)
  const twice = [...byId].filter(([id, all]) => id !== undefined && all.length > 1)
  const layersOf = (all: Insertion[]) => all.map(({ layer }) => layer.label).join(' and ')
  for (const [where, group] of Map.groupBy(twice, ([, all]) => layersOf(all))) {
    const layers = group[0]?.[1].map(({ layer }) => layer) ?? []
    const size = ({ patches }: Layer) => insertedBy(patches).length
    const smallest = layers.toReversed().toSorted((a, b) => size(a) - size(b))[0]
    const users = layers.findLast((layer) => !isBundle(profile, layer))
    const fix = users
      ? `In ${users.label}, change the row with "- id: ${group[0]?.[0]}" and no "insert". To replace it, disable it and insert another id.`
      : `Keep one of them: dsh plugin --profile ${profile.name} remove ${smallest?.label}`
    const ids = group.map(([id]) => id).join(', ')
    yield failed(
      'duplicate-row',
      `Inserted by both ${where}, so that DSH stops or drops one of them: ${ids}.`,
      fix,
    )
  }
}

/** The entry comes before the row that it names, so it finds nothing. */
function tooEarly(profile: Profile, entry: PatchEntry, later: Insertion): Finding[] {
  const { layer, patch } = entry
  const message = `${layer.label} patches the row ${patch.id} before ${later.layer.label} inserts it, so the patch is lost.`
  if (layer === later.layer || !isBundle(profile, later.layer)) {
    return [failed('wrong-order', message, 'Move the patch after the insert.')]
  }
  const isMended =
    onlyDisables(patch) && profile.rows.some(({ id, disabled }) => id === patch.id && disabled)
  // Two bundles that disable each other's rows work in either order.
  const own = insertedBy(layer.patches).map(({ id }) => id)
  const isMutual = later.layer.patches.some(({ id }) => id !== undefined && own.includes(id))
  const fix = `In ${join(profile.dir, 'package.json')}, move ${layer.label} after ${later.layer.label} in dsh.profile.bundles.`
  return isMended || isMutual ? [] : [failed('wrong-order', message, fix)]
}

function unknownId(profile: Profile, { layer, patch }: PatchEntry, id: string): Finding {
  const ids = idsOf(profile.rows)
  const near = ids.find((one) => one === `errand-${id}`) ?? closest(id, ['', ...ids])
  const isNear = near.endsWith(`-${id}`) || distance(id, near) <= Math.min(3, id.length / 3)
  const level = isBundle(profile, layer) && onlyDisables(patch) ? warning : failed
  return level(
    'unknown-id',
    `${layer.label} patches the row ${id}, and there is no such row.`,
    isNear ? `Did you mean ${near}?` : 'Install the package that has the row, or remove the entry.',
  )
}

function* lostPatches(
  profile: Profile,
  entries: PatchEntry[],
  insertions: Insertion[],
): Generator<Finding> {
  for (const entry of entries) {
    const { layer, patch, at } = entry
    const { id, name, insert } = patch
    if (id === undefined) {
      const message = `An entry in ${layer.label} has neither "id" nor "insert", so DSH skips it.`
      if (!insert)
        yield failed(
          'unknown-id',
          message,
          'Put a new row under "insert", or give the id of the row to change.',
        )
      continue
    }
    const matches = insertions.filter(({ row }) => row.id === id)
    const target = matches.findLast((one) => one.at < at)?.row
    if (!target)
      yield* matches[0] ? tooEarly(profile, entry, matches[0]) : [unknownId(profile, entry, id)]
    else if (!insert && name && name !== target.name) {
      yield failed(
        'wrong-name',
        `${layer.label} calls the row ${id} ${name}, but it is ${target.name}. DSH skips the whole entry, config included.`,
        'Remove "name". To swap the package, disable the row and insert one with another id.',
      )
    }
  }
}

function* idleConfig(profile: Profile, entries: PatchEntry[]): Generator<Finding> {
  for (const { id } of profile.rows.filter(({ disabled }) => disabled === true)) {
    const ofRow = entries.filter(({ patch }) => id !== undefined && patch.id === id)
    const configured = ofRow.findLast(({ patch }) => patch.config !== undefined)
    if (!configured || isBundle(profile, configured.layer)) continue
    const by = ofRow.findLast(({ patch }) => patch.disabled === true)?.layer
    const isSwap = by && isBundle(profile, by) && !isHostPackage(by.label)
    const replacements = isSwap ? idsOf(insertedBy(by.patches)) : []
    yield failed(
      'config-on-disabled',
      `${configured.layer.label} has config for the row ${id}, which ${by ? `${by.label} disables` : 'is disabled'}, so it has no effect.`,
      replacements.length > 0
        ? `Move what still applies to ${replacements.join(' or ')}, and remove the rest.`
        : 'Enable the row with "disabled: false", or remove the config.',
    )
  }
}

export function checkLayers(profile: Profile): Finding[] {
  const entries = profile.layers
    .flatMap((layer) => layer.patches.map((patch) => ({ layer, patch })))
    .map((entry, at) => ({ ...entry, at }))
  const insertions = entries.flatMap((entry) =>
    insertedBy([entry.patch]).map((row) => ({ ...entry, row })),
  )
  return [
    ...duplicates(profile, insertions),
    ...lostPatches(profile, entries, insertions),
    ...idleConfig(profile, entries),
  ]
}
