import { fields, table } from '@dsh-errand/plugin-kit/text'
import { engineText } from '../engine.ts'
import { findingText, type Verdict } from '../finding.ts'
import type { PluginReport } from './check.ts'
import type { SessionReport } from './session.ts'
import type { Slice } from './slices.ts'

const VERDICTS: Record<Verdict, string> = {
  passed: 'Passed.',
  failed: 'Failed.',
  incomplete: 'It booted, but part of it went untested.',
}

function setText(names: string[] | null): string {
  return names === null ? 'no set of the packages at hand' : names.join('\n') || 'nothing else'
}

function sliceText({ alone, toStart, toComplete }: Slice): string[] {
  const waits = alone.map(({ row, service, nested, provider }) => [
    row,
    nested ? `${service} (nested)` : service,
    provider ?? 'none found',
  ])
  const sets = fields({
    'Starts with': setText(toStart),
    'In full, with': String(toComplete) === String(toStart) ? undefined : setText(toComplete),
  })
  return waits.length > 0
    ? [table(['Row', 'Alone, waits for', 'Provided by'], waits), sets]
    : [sets]
}

/** A report as `errand compat` prints it. */
export function pluginText(report: PluginReport): string {
  const { plugin, engine, used, slice } = report
  const services = Object.entries(used.services).map(([name, methods]) =>
    methods.length > 0 ? `${name}: ${methods.join(', ')}` : name,
  )
  const facts = fields({
    'Loaded with': report.with.join('\n'),
    Scripts: report.scripts.join('\n'),
    Provides: report.provides.join(', '),
    Used: services.join('\n'),
    'Listened to': used.events.join('\n'),
  })
  return [
    `${plugin.name} ${plugin.version} on ${engineText(engine)}`,
    ...(slice ? sliceText(slice) : []),
    ...(facts ? [facts] : []),
    ...report.findings.map(findingText),
    VERDICTS[report.verdict],
  ].join('\n\n')
}

export function sessionText({ from, engine, findings }: SessionReport): string {
  const opens = `A session of ${engineText(from)} opens in ${engineText(engine)}, and goes on.`
  return findings.map(findingText).join('\n\n') || opens
}
