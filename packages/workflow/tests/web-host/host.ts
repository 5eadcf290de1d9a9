/** One DSH with the web app, agents, commands and A2A, for all the suites in this folder. */
import { fileURLToPath } from 'node:url'
import { freePort, scratchDir, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, beforeEach } from 'vitest'
import { OFFLINE_NPM } from '../repo.ts'
import { project, startWorkflowsOnDsh, work } from '../workflow-host.ts'

const examples = fileURLToPath(new URL('../../../../examples/workflows', import.meta.url))
const served = project({
  outer: {
    description: 'Looks at a file',
    inputs: { spec: { type: 'file' }, gate: { default: '' } },
    steps: {
      gate: work('gate', { needs: '${{ inputs.gate }}' }, { next: 'sub' }),
      sub: { workflow: { id: 'inner', inputs: { spec: '${{ inputs.spec }}' } } },
    },
  },
  inner: {
    inputs: { spec: { type: 'file' } },
    steps: { look: { agent: { prompt: '${{ brief }}|${{ inputs.spec }}' } } },
  },
})

export let errand
export let model
export let origin
/** The model's behaviour in the test that is running. */
export const scripted = { reply: undefined }

beforeAll(async () => {
  const port = await freePort()
  origin = `http://127.0.0.1:${port}`
  model = await startModel({ handler: (request) => scripted.reply?.(request) })
  const skills = { look: { description: 'Looks', workflow: { id: 'outer', open: ['gate'] } } }
  const endpoints = {
    auditor: { anonymous: true },
    served: {
      anonymous: true,
      listAnonymous: true,
      cwd: served,
      access: 'read',
      defaultSkill: 'look',
      skills,
    },
  }
  errand = await startWorkflowsOnDsh({
    model,
    profile: 'web',
    home: scratchDir({ outsideTemp: true }),
    env: OFFLINE_NPM,
    packages: ['executor-agent', 'executor-shell', 'a2a-server', 'a2a-client'],
    config: {
      'errand-workflow': { dirs: [examples] },
      'errand-a2a-server': { listen: { port }, endpoints },
      'errand-a2a-client': { remotes: { auditor: { url: `${origin}/a2a/auditor` } } },
    },
  })
})
beforeEach(() => {
  scripted.reply = undefined
})
afterAll(() => model.close())
