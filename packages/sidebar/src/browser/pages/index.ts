import type { ReactNode } from 'react'
import type { Page } from '../../service.ts'
import { lazyComponent } from '../shell/root.tsx'
import { t } from '../shell/texts.ts'
import { AGENT_OPERATIONS } from './agents/settings.ts'

export const ownPages: Page<ReactNode>[] = [
  {
    id: 'inbox',
    title: () => t('inbox'),
    order: 10,
    needs: ['tasks.questions'],
    component: lazyComponent(async () => (await import('./inbox/inbox.tsx')).InboxPage),
  },
  {
    id: 'tasks',
    title: () => t('tasks'),
    order: 20,
    needs: ['tasks.list'],
    component: lazyComponent(async () => (await import('./tasks/tasks.tsx')).TasksPage),
  },
  {
    id: 'workflows',
    title: () => t('workflows'),
    order: 30,
    needs: ['workflows.list'],
    component: lazyComponent(async () => (await import('./workflows/page.tsx')).WorkflowsPage),
  },
  {
    id: 'agents',
    title: () => t('agents'),
    order: 40,
    needs: AGENT_OPERATIONS,
    component: lazyComponent(async () => (await import('./agents/agents.tsx')).AgentsPage),
  },
  {
    id: 'schedules',
    title: () => t('schedules'),
    order: 50,
    needs: ['schedules.list'],
    component: lazyComponent(async () => (await import('./schedules/schedules.tsx')).SchedulesPage),
  },
  {
    id: 'connections',
    title: () => t('connections'),
    order: 55,
    needs: ['notify.channels', 'forges.list'],
    component: lazyComponent(
      async () => (await import('./connections/connections.tsx')).ConnectionsPage,
    ),
  },
  {
    id: 'usage',
    title: () => t('usage'),
    order: 57,
    needs: ['usage.get'],
    component: lazyComponent(async () => (await import('./usage/usage.tsx')).UsagePage),
  },
  {
    id: 'hosts',
    title: () => t('hosts'),
    order: 60,
    needs: ['hosts.list'],
    component: lazyComponent(async () => (await import('./hosts/hosts.tsx')).HostsPage),
  },
]
