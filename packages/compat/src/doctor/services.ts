/** Finds what waits for a service that nothing provides, and what has failed to start. */
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { unmetNeeds } from '@dsh-errand/plugin-kit/plugin'
import { failed, untested, warning, type Finding } from '../finding.ts'
import { isHostPackage, sortedSet } from '../names.ts'
import type { PluginTree } from '../probe/plugin-tree.ts'
import { keyOf } from '../rows.ts'
import type { Baseline } from '../survey/baseline.ts'
import { whoProvides } from '../survey/questions.ts'
import type { Profile } from './profile.ts'

const missingProvider = (service: string, rows: string[], effect: string, fix: string) =>
  failed(
    'missing-provider',
    `Nothing provides ${service}, ${effect}: ${sortedSet(rows).join(', ')}.`,
    fix,
  )

export function* checkErrandServices({ root }: PluginTree, profile: Profile): Generator<Finding> {
  const unmet = unmetNeeds(root)
  for (const [folder, needs] of Map.groupBy(unmet, (need) => need.folder)) {
    const id = `errand-${folder}`
    // Only the first link of a chain is worth mending.
    if (unmet.some(({ plugin }) => plugin === id)) continue
    const row = profile.rows.find((one) => one.id === id)
    const fix = !row
      ? `Add the tarball of @dsh-errand/${folder} with "dsh plugin --profile ${profile.name} add".`
      : row.disabled === true
        ? `Enable the row ${id}, or see why the provider that replaces it has not started.`
        : `The row ${id} is enabled, but has not started. Its own message on stderr says why.`
    const plugins = needs.map(({ plugin }) => plugin)
    yield missingProvider(needs[0]?.service ?? '', plugins, 'without which these do nothing', fix)
  }
}

/**
 * A top-level `inject` that is unmet stops its row, and before 0.2 all of DSH. The tree lacks the web app, so the engine's
 * baseline says what that would provide and need; it is taken only where there is a doubt.
 */
export async function checkInjections(
  tree: PluginTree,
  profile: Profile,
  takeBaseline: () => Promise<Baseline>,
): Promise<Finding[]> {
  const waits = (await tree.stuck())
    .filter(({ nested }) => !nested)
    .flatMap(({ row, missing }) => missing.map((service) => ({ row, service })))
  const turnsOffHostRows = profile.layers
    .filter(({ label }) => !isHostPackage(label))
    .flatMap(({ patches }) => patches.filter(({ disabled }) => disabled === true))
    .some(({ id }) => profile.rows.some((row) => row.id === id && isHostPackage(row.name)))
  if (waits.length === 0 && !turnsOffHostRows) return []

  const baseline = await takeBaseline()
  const enabled = profile.rows.filter(({ disabled }) => disabled !== true)
  for (const row of enabled.map(keyOf)) {
    waits.push(...(baseline.rows[row]?.inject ?? []).map((service) => ({ row, service })))
  }
  const isMet = (service: string) =>
    tree.root.get(service) !== undefined ||
    baseline.builtIn.includes(service) ||
    whoProvides(baseline, service).data.providers.some(({ name }) =>
      enabled.some((row) => row.name === name && !baseline.rows[keyOf(row)]?.disabled),
    )
  const unmet = waits.filter(({ service }) => !isMet(service))
  // What such a row provides cannot be seen here.
  const webOnly = sortedSet(waits.map(({ row }) => row)).filter(
    (row) => !baseline.rows[row] && !unmet.some((wait) => wait.row === row),
  )

  return [...Map.groupBy(unmet, ({ service }) => service)].map(([service, all]) => {
    const rows = all.map(({ row }) => row)
    const [provider] = whoProvides(baseline, service).data.providers
    if (!provider && webOnly.length > 0) {
      const message = `${rows.join(', ')} needs ${service}. Only ${webOnly.join(' or ')} could provide it, which cannot start without the web app.`
      return untested(
        'missing-provider',
        message,
        'Start DSH: it names the service if it is missing.',
      )
    }
    const off = profile.rows.find(({ name }) => name === provider?.name)
    const fix = off
      ? `Enable the row ${keyOf(off)}, with "disabled: false" in ${profile.patchFile}.`
      : `Add ${provider ? `a row or bundle with ${provider.name}` : 'the plugin that provides it'}, or disable what needs it.`
    return missingProvider(service, rows, 'without which these rows cannot start', fix)
  })
}

export async function checkFailures(
  tree: PluginTree,
  leftOut: Map<string, string>,
  running: boolean,
): Promise<Finding[]> {
  const thrown = [
    ...(await tree.stuck()).filter(({ nested }) => nested),
    ...(await tree.inactive()),
  ]
  const others = thrown.flatMap(({ row, error }) =>
    error && !leftOut.has(row) ? [[row, error]] : [],
  )
  // Beside a running host, a plugin may only be finding its own port or file taken.
  const level = running ? warning : failed
  return [...leftOut, ...others].map(([row, cause]) =>
    level(
      'row-failed',
      `The row ${row} failed to start: ${cause}`,
      'Correct its config, or disable it.',
    ),
  )
}

/** DSH tries its backends at the first use. */
export async function checkSandbox({ root }: PluginTree, profile: Profile): Promise<Finding[]> {
  try {
    await root.get('sandbox')?.confine(['true'], { mode: 'read-only', workspaceRoot: profile.dir })
    return []
  } catch (error) {
    if (codeOf(error) !== 'SANDBOX_UNAVAILABLE') throw error
    const message = `No shell command can run, for agents or for steps: ${messageOf(error)}`
    return [
      failed('no-sandbox', message, 'On Linux, install bubblewrap or use a kernel with Landlock.'),
    ]
  }
}
