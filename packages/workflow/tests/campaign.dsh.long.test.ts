import { test } from 'vitest'
import { campaignSize } from '../../../e2e/size.ts'
import { runCampaign } from './campaign.ts'
import { startWorkflowsOnDsh } from './workflow-host.ts'

test('runs that are killed at any point take the steps that the reference takes', async () => {
  const errand = await startWorkflowsOnDsh()
  await runCampaign(errand, {
    graphs: campaignSize({ quick: 12, full: 300 }),
    kills: campaignSize({ quick: 1, full: 20 }),
    kill: () => errand.host.kill(),
  })
})
