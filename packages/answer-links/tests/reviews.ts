/** Runs that wait for a review, on a host that notifies three channels. */
import { freePort } from '@dsh-errand/testkit'
import { until } from '../../a2a-client/tests/driver.ts'
import { startWebhooks } from '../../notify/tests/webhooks.ts'
import { newRepo } from '../../workflow/tests/repo.ts'
import { write } from '../../workflow/tests/workflow-host.ts'

export const SECRET = 'a-token-that-only-the-peer-knows'
export const question = { question: 'Ship this fix?', choices: ['ship', 'rework'] }
const show = { Summary: 'Empty input no longer throws.\n空输入不再报错。', Tests: '41 passed' }
export const review = (more = {}) => ({
  steps: { review: { human: { ...question, show, ...more } } },
  output: '${{ steps.review.output }}',
})

export let flows, hook, origin

/** `start` gives the host that the tests of a file share. */
export async function startReviews(start, { packages = [], config = {}, ...options } = {}) {
  hook = await startWebhooks()
  const port = await freePort()
  origin = `http://127.0.0.1:${port}`
  const channel = (name, more) => ({ format: 'json', urlEnv: name.toUpperCase(), ...more })
  flows = await start({
    ...options,
    packages: ['listener', 'notify', 'answer-links', ...packages],
    env: { TEAM: hook('team').url, MEI: hook('mei').url, WIDE: hook('wide').url, PEER: SECRET },
    config: {
      'errand-listener': { listen: { port }, publicUrl: origin },
      'errand-notify': {
        channels: {
          team: channel('team'),
          mei: channel('mei', { recipient: 'mei', language: 'zh' }),
          wide: channel('wide', { answerLinks: false }),
        },
      },
      ...config,
    },
  })
}

export const heard = (channel, id, event = 'input-required') =>
  until(() => hook(channel).taken.find((one) => one.task === id && one.event === event))

export async function change(id, files) {
  const run = await flows.host.evaluate((ctx, task) => ctx.errandWorkflows.run(task), id)
  write(run.workdir, files)
}

/** A run that waits for a review of these changes to its checkout. */
export async function reviewOf(files, more) {
  const cwd = newRepo({
    'src/parse.js': 'export function parse(text) {\n  return text.trim()\n}\n',
  })
  const id = await flows.start(
    { checkout: true, ...review(more) },
    { cwd, brief: 'Mend the parser' },
  )
  await flows.questions(id)
  await change(id, files)
  return id
}
