import type { Context } from '@deepseek-ai/cordis'
import { booted } from '@dsh-errand/plugin-kit/plugin'

/**
 * Whether the rest of DSH has started. A recovered turn can come before that, and would find
 * presets, models or tools missing.
 */
export class Boot {
  over = false
  readonly ended: Promise<void>

  constructor(ctx: Context) {
    this.ended = booted(ctx).then(() => {
      this.over = true
    })
  }
}
