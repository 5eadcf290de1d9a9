/**
 * Checks a DSH plugin on any copy of DSH, and says what that copy is made of. It keeps no list of
 * API changes: it boots the engine, and reports what happens. `errand compat` and
 * `errand doctor` are its commands.
 * @module @dsh-errand/compat
 */
export type { ProfileOptions } from './check-profile.ts'
export { checkPlugin, type CheckOptions, type PluginReport } from './check/check.ts'
export { checkSession, type SessionOptions, type SessionReport } from './check/session.ts'
export { pluginText, sessionText } from './check/text.ts'
export { diagnose, diagnosisText, type Diagnosis, type DiagnoseOptions } from './doctor/diagnose.ts'
export type { EngineSource } from './engine.ts'
export type { Script, ScriptCheck } from './script.ts'
export type { Finding, Verdict } from './finding.ts'
export { baselineOf, type Baseline } from './survey/baseline.ts'
export { compareBaselines, comparisonText, type Comparison } from './survey/compare.ts'
export { whatNeeds, whichStartAlone, whoProvides } from './survey/questions.ts'
