/** Turns the result of a launch with the plugin into findings. */
import type { CheckProfile } from '../check-profile.ts'
import { failed, untested, warning, type Finding } from '../finding.ts'
import type { ProbeOutcome, ProbeStage, LaunchResult } from '../probe/protocol.ts'
import { keyOf } from '../rows.ts'
import type { ServiceWait } from './slices.ts'

const FAILURES: Record<ProbeStage, [code: string, text: string]> = {
  boot: ['boot-failed', 'DSH does not boot with it'],
  turn: ['turn-failed', 'A turn fails with it'],
  read: ['session-unreadable', 'A session that was written with it cannot be read back'],
  script: ['script-failed', 'A script does not come to its end'],
  unload: ['unload-failed', 'It does not unload'],
  reload: ['reload-failed', 'It does not start a second time, as it must after a change of config'],
}

export function failureFinding({
  stage,
  message,
}: {
  stage: ProbeStage
  message: string
}): Finding {
  const [code, text] = FAILURES[stage]
  const fix = message.includes('invalid config') ? 'Give it its config with --patch.' : undefined
  return failed(code, `${text}.\n${message}`, fix)
}

/** For a service that the profile lacks. */
export function waitFinding({ row, service, nested, provider }: ServiceWait): Finding {
  const lack = provider
    ? `${provider} provides it, but not to the top level of this profile.`
    : 'No package was found that provides it.'
  const fix = `Name the plugin that provides it with --with, or ${provider ? 'add that row with --patch' : 'see whether it was renamed'}.`
  return nested
    ? untested(
        'nested-waiting',
        `A nested injection in ${row} waits for ${service}, so its code never ran. ${lack}`,
        fix,
      )
    : failed('service-missing', `The row ${row} waits for ${service}. ${lack}`, fix)
}

/** DSH's own rows that start without the plugin, and not with it. */
export function brokenRows(
  { inactive = [] }: Partial<LaunchResult>,
  control?: Partial<LaunchResult>,
): Finding[] {
  const lines = inactive
    .filter(({ row }) => !control?.inactive?.some((other) => other.row === row))
    .map(({ row, error, why }) => `${row}: ${error ?? why}`)
  if (lines.length === 0) return []
  return [failed('boot-failed', `With it, these rows of DSH do not start.\n${lines.join('\n')}`)]
}

function* codeFindings({
  missingMethods = [],
  scripts = [],
}: Partial<LaunchResult>): Generator<Finding> {
  for (const { service, method, place } of missingMethods) {
    yield failed(
      'method-missing',
      `${place} calls ${service}.${method}(), which this DSH does not have.`,
      'Call what has replaced it, or test for the method first.',
    )
  }
  for (const { file, error, untested: reasons } of scripts) {
    if (error !== undefined) yield failed('script-failed', `The script ${file} failed.\n${error}`)
    for (const reason of reasons) yield untested('script-untested', reason)
  }
}

export function* launchFindings(
  profile: CheckProfile,
  outcome: ProbeOutcome<'launch'>,
): Generator<Finding> {
  const { rows, stuck = [], hiddenInject = [], leftovers = [], refused = [] } = outcome.result
  if (outcome.failure) yield failureFinding(outcome.failure)
  yield* codeFindings(outcome.result)
  for (const key of rows ? profile.own : []) {
    const row = rows?.find(({ id }) => id === key)
    if (row?.disabled) {
      const fix = 'Enable it with --patch.'
      yield untested('row-disabled', `The row ${key} is disabled, so it never ran.`, fix)
    } else if (!row && profile.rows.some((one) => keyOf(one) === key)) {
      yield failed('row-skipped', `DSH booted without the row ${key}.`, 'See why with --verbose.')
    }
  }
  for (const { row, error } of stuck) {
    if (error === undefined) continue
    const message = `A nested injection in ${row} threw, which DSH does not report: ${error}`
    // That the check has no keys is no fault of the plugin.
    const lacking = outcome.result.unset?.find((name) => error.includes(name))
    yield lacking
      ? untested('credential-unset', message, `Pass the credential with --env ${lacking}.`)
      : failed('nested-failed', message)
  }
  for (const row of hiddenInject) {
    const message = `The row ${row} has a default export, so DSH ignores its named "inject".`
    yield warning('inject-ignored', message, 'Export name, inject and apply, and no default.')
  }
  for (const what of leftovers) {
    yield warning('left-behind', `Unloading left ${what}.`, 'Undo it in a ctx.effect.')
  }
  for (const host of refused) {
    yield warning(
      'network-refused',
      `A connection to ${host} was refused: the check has no network.`,
    )
  }
}
