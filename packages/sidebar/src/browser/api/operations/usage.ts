/** `usage.*`. */
import type { UsageReport, ReportQuery } from '@dsh-errand/usage'

declare module '../operations.ts' {
  interface Operations {
    'usage.get'(input: ReportQuery): UsageReport
  }
}
