import type { Context } from '@deepseek-ai/cordis'
import { whileOffered } from '../../api/watch.ts'
import { serviceOf } from '../../host/services.ts'
import { lazyComponent, withProviders } from '../../shell/root.tsx'
import { t } from '../../shell/texts.ts'

export const AGENT_OPERATIONS = ['endpoints.list', 'remotes.list']

const Section = withProviders(
  lazyComponent(async () => (await import('./agents.tsx')).AgentsSettings),
)

/** Adds the lists of agents to DSH's Settings, after DSH's own sections. */
export function addSettingsSection(ctx: Context): void {
  const slots = serviceOf(ctx, 'slots')
  const entry = {
    name: 'settings.section',
    id: 'errand-agents',
    order: 30,
    label: () => t('settings'),
  }
  slots.inject(entry.name, () =>
    whileOffered(AGENT_OPERATIONS, () => slots.register(entry, Section)),
  )
}
