import { test } from 'vitest'
import { runCampaign } from './campaign.ts'
import { startWorkflows } from './workflow-host.ts'

test('runs that crash at any point take the steps that the reference takes', async () => {
  const errand = await startWorkflows()
  await runCampaign(errand, { graphs: 12, kills: 1, kill: errand.host.crash })
})
