/** What the check and its probe, which runs in the engine's process, say to each other. */
import type { PackageManifest } from '../manifest.ts'
import type { Layer, RowPatch, Row } from '../rows.ts'

export const JOB_VARIABLE = 'ERRAND_COMPAT_JOB'

/** The name of the probe's bundle and row, and of the global by which that row starts it. */
export const PROBE = 'errand-compat-probe'

export const SCRIPTED = { provider: 'compat', model: 'scripted' }

export interface ProbeSettings {
  appArgs: string[]
  /** The folder of each of the engine's packages. */
  hostPackages: Record<string, string>
  plugin: { name: string; dir: string } | undefined
  /** The ids that the patches give. */
  ids: string[]
  /** The keys of the plugin's rows. */
  own: string[]
}

/** What an engine's files say of it. A path may lie inside the executable. */
export interface Description {
  kind: 'install' | 'checkout' | 'executable'
  /** The folder of the package `@deepseek-ai/dsh`. */
  dir: string
  packages: [string, PackageManifest][]
  /** The bundles of a new profile, with and without the web app. */
  bundles: { web: string[]; base: string[] }
  /** What the page supplies to a browser half, if that could be read. */
  browserModules?: string[]
  /** Whether a plugin that is linked from a folder gets its peers from the engine. */
  suppliesPeers: boolean
}

export interface LayerSource {
  label: string
  files: string[]
  patches?: RowPatch[]
  /** The folder of its package, for the version gate. */
  dir?: string
}

export interface ReadLayer extends Layer {
  /** Why it cannot be read. It then has no patches. */
  error?: string
  /** The requirements that the engine's version does not meet, such as `engines.dsh`. */
  unmet: string[]
  /** Why the engine's own version gate keeps the package out. */
  refusal?: string
  /** The entries that the engine passes over, with its reason. Only for the audited layer. */
  skipped: { patch: RowPatch; why: string }[]
}

export interface Composition {
  layers: ReadLayer[]
  rows: Row[]
}

/** A row in a running tree. */
export interface LiveRow {
  id: string
  name: string
  disabled: boolean
  inject: string[]
  /** What its nested injections ask for. */
  nested: string[]
  provides: string[]
}

/** A row or a nested injection that waits for `missing`, or has thrown `error`. */
export interface StuckPlugin {
  row: string
  nested: boolean
  missing: string[]
  error?: string
}

/** An enabled row that is not running. */
export interface InactiveRow {
  row: string
  name: string
  /** What it threw. Undefined if it only waits. */
  error?: string
  /** That, with its stack, or what it waits for. */
  why: string
}

/** A call in the plugin's code of a method that the running service does not have. */
export interface MissingMethod {
  service: string
  method: string
  /** The file, from the plugin's folder, and the line. */
  place: string
}

export interface ScriptResult {
  file: string
  error?: string
  /** What the script said that it could not test. */
  untested: string[]
}

export interface ServiceUsage {
  /** The methods that were called, by service. */
  services: Record<string, string[]>
  /** The events that were listened to. */
  events: string[]
}

export interface LaunchResult {
  rows: LiveRow[]
  /** The services that the launcher provides. */
  builtIn: string[]
  /** DSH's own rows that did not start. From 0.2 most of them do not stop the boot. */
  inactive: InactiveRow[]
  /** The file of each browser half that DSH serves, by its id. Absent with no web app. */
  served: Record<string, string>
  missingMethods: MissingMethod[]
  scripts: ScriptResult[]
  /** The plugin's rows and nested injections only. */
  stuck: StuckPlugin[]
  /** Rows whose default export hides their named `inject`. */
  hiddenInject: string[]
  used: ServiceUsage
  /** The names of the credentials that the plugin asked for, and that are not set. */
  unset: string[]
  leftovers: string[]
  /** Hosts that the plugin tried to reach. */
  refused: string[]
}

export interface Slices {
  /** What each of the plugin's rows waits for, in a tree that holds nothing else. */
  alone: StuckPlugin[]
  /** The same, with all its rows in one tree. */
  together: StuckPlugin[]
  /** The keys of the fewest further rows with which its rows start; null if none will do. */
  toStart: string[] | null
  /** The same, for its nested injections too. */
  toComplete: string[] | null
  /** What a row threw in a small tree. */
  error?: string
}

/** One of the engine's plugins, started by itself. */
export interface StandaloneResult {
  name: string
  inject: string[]
  provides: string[]
  startsAlone: boolean
  /** Why it does not start alone, although it injects nothing. */
  error?: string
}

export interface BrowserHalf {
  /** The ids that the script registers. */
  ids: string[]
  /** What its factory required as it ran. */
  required: string[]
  /** Whether the factory ran to its end without a browser. */
  finished: boolean
}

export interface ProbeJobs {
  describe: { input: object; output: { answer: Description } }
  compose: {
    /** `audit` is the label of a layer, and `profile` the folder whose exemptions count. */
    input: { version: string; layers: LayerSource[]; audit?: string; profile?: string }
    output: { answer: Composition }
  }
  launch: {
    /** `turn` starts a session, and `resume` goes on with the one that the home has. */
    input: { session?: 'turn' | 'resume'; scripts?: string[]; unload?: boolean }
    output: LaunchResult
  }
  slice: { input: { rows: Row[]; providers: Record<string, Row> }; output: Slices }
  solo: { input: { rows: Row[] }; output: { plugins: StandaloneResult[] } }
  browser: { input: { file: string }; output: BrowserHalf }
}

export interface JobRequest<Job extends keyof ProbeJobs> {
  job: Job
  input: ProbeJobs[Job]['input']
  settings: ProbeSettings
}

export type ProbeStage = 'boot' | 'turn' | 'read' | 'script' | 'unload' | 'reload'

/** Sent as the job goes, so that a crash loses nothing that was known before it. */
export interface ProbeProgress<Job extends keyof ProbeJobs> {
  stage?: ProbeStage
  result?: Partial<ProbeJobs[Job]['output']>
  error?: string
  done?: true
}

export type SendProgress<Job extends keyof ProbeJobs> = (progress: ProbeProgress<Job>) => void

export interface ProbeOutcome<Job extends keyof ProbeJobs> {
  result: Partial<ProbeJobs[Job]['output']>
  failure?: { stage: ProbeStage; message: string; timedOut: boolean }
}
