import type { Context } from '@deepseek-ai/cordis'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import {
  engineText,
  openEngine,
  summaryOf,
  type EngineSource,
  type EngineSummary,
} from '../engine.ts'
import { failed, findingText, untested, verdictOf, type Finding, type Verdict } from '../finding.ts'
import { PluginTree } from '../probe/plugin-tree.ts'
import { idsOf } from '../rows.ts'
import { baselineOf } from '../survey/baseline.ts'
import { checkConfig } from './config.ts'
import { checkCredentials } from './credentials.ts'
import { checkHosts } from './hosts.ts'
import { checkLayers } from './layers.ts'
import { checkCopies, checkCordis } from './packages.ts'
import { checkPorts } from './ports.ts'
import { readProfile, type Profile, type ProfileSource } from './profile.ts'
import { checkErrandServices, checkFailures, checkInjections, checkSandbox } from './services.ts'

export interface DiagnoseOptions extends ProfileSource {
  /** The DSH that runs the profile. */
  engine: EngineSource
  /** The profile booted without its listeners, with the cause for each row that was left out. */
  booted: { ctx: Context; leftOut: Map<string, string> } | { error: string }
  /** Whether a DSH is running this profile, and so holds its ports. */
  running: boolean
}

export interface Diagnosis {
  verdict: Verdict
  /** The profile's folder. */
  profile: string
  engine: EngineSummary
  findings: Finding[]
}

/** Each of these can keep a profile from booting. */
const FATAL = ['unreadable', 'bundle-missing', 'duplicate-row', 'wrong-order', 'cordis-version']

const VERDICTS: Record<Verdict, string> = {
  passed: 'Nothing needs mending.',
  failed: 'The profile needs mending.',
  incomplete: 'Nothing was found to mend, but not all could be examined.',
}

function notBooted(error: string, found: Finding[]): Finding[] {
  const isExplained = found.some(({ level, code }) => level === 'failed' && FATAL.includes(code))
  const rest =
    'Services, config keys, credentials and the sandbox can be examined only once the profile boots.'
  return [
    ...(isExplained
      ? []
      : [failed('boot-failed', error, 'Correct or disable the row that it names.')]),
    untested('not-booted', rest, 'Mend what is above, and run this again.'),
  ]
}

async function examineLive(
  tree: PluginTree,
  leftOut: Map<string, string>,
  profile: Profile,
  { engine, running, signal }: DiagnoseOptions,
): Promise<Finding[]> {
  const injections = await checkInjections(tree, profile, () =>
    baselineOf(engine, { signal }),
  ).catch((error: unknown) => {
    if (codeOf(error) !== 'engine-broken') throw error
    return [failed('engine-broken', messageOf(error))]
  })
  return [
    ...checkErrandServices(tree, profile),
    ...injections,
    ...(await checkFailures(tree, leftOut, running)),
    ...(await checkConfig(tree, profile)),
    ...(await checkSandbox(tree, profile)),
    ...(await checkCredentials(tree.root, profile, running)),
    ...(await checkHosts(tree.root)),
  ]
}

/** Examines a profile's files, packages and running tree. It changes nothing. */
export async function diagnose(options: DiagnoseOptions): Promise<Diagnosis> {
  const { booted, running } = options
  const engine = await openEngine(options.engine, { signal: options.signal })
  const { profile, findings } = await readProfile(engine, options)
  // With a layer missing, every patch of its rows would seem to be wrong.
  if (findings.length === 0) findings.push(...checkLayers(profile))
  findings.push(...checkCopies(engine, profile), ...checkCordis(engine))

  const configs = new Map(profile.rows.map(({ id, config }) => [id, config]))
  if ('error' in booted) findings.push(...notBooted(booted.error, findings))
  else {
    const tree = new PluginTree(booted.ctx, idsOf(profile.rows))
    for (const { options: row, fiber } of tree.entries())
      if (fiber) configs.set(row.id, fiber.config)
    findings.push(...(await examineLive(tree, booted.leftOut, profile, options)))
  }
  if (!running) findings.push(...(await checkPorts(profile, (id) => configs.get(id))))
  return { verdict: verdictOf(findings), profile: profile.dir, engine: summaryOf(engine), findings }
}

/** A diagnosis as `errand doctor` prints it. */
export function diagnosisText({ verdict, profile, engine, findings }: Diagnosis): string {
  const head = `${profile} on ${engineText(engine)}`
  return [head, ...findings.map(findingText), VERDICTS[verdict]].join('\n\n')
}
