import type { Verdict } from '@dsh-errand/compat'
import { EXIT, type Cli } from '../../cli.ts'

const EXITS = { passed: EXIT.ok, failed: EXIT.failed, incomplete: EXIT.incomplete }

/** Prints a report, and lets its verdict decide the exit code. */
export function conclude<Report extends { verdict: Verdict }>(
  cli: Cli,
  report: Report,
  textOf: (report: Report) => string,
): void {
  cli.print(report, textOf(report))
  cli.exitCode = EXITS[report.verdict]
}
