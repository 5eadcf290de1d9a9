import type { Context } from '@deepseek-ai/cordis'
import * as listener from '@dsh-errand/listener'

/**
 * The server installs alone, so it runs a listener where the profile has no row for one. A row that
 * is disabled counts: its owner wants no port, or another provider.
 */
export function provideListener(ctx: Context): void {
  const rows: Iterable<{ options: { id: string } }> = ctx.get('loader')?.entries() ?? []
  const hasRow = [...rows].some(({ options }) => options.id === listener.name)
  if (!hasRow && !ctx.get('errandListener')) ctx.plugin(listener)
}
