/** Monitoring in the built bundle, of a run that a command does while no host is running. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, scratchDir, startHost, startModel } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { samplesOf } from '../packages/metrics/tests/metrics-host.ts'
import { outline, startReceiver } from '../packages/telemetry/tests/receiver.ts'
import { fullBundle, root } from '../scripts/workspace.ts'
import { openEndpoint } from './support/a2a.ts'
import { run } from './support/command.ts'

test('the bundle has the alert rules', () => {
  const shipped = readFileSync(join(fullBundle.dir, 'lib', 'alerts.yml'), 'utf8')
  expect(shipped).toBe(readFileSync(join(root, 'packages', 'metrics', 'alerts.yml'), 'utf8'))
})

test('`errand run` sends its own trace, and the next host counts its run', async () => {
  const [port, cwd, model] = [await freePort(), scratchDir(), await startModel()]
  onTestFinished(() => model.close())
  const { spans } = await startReceiver(port)
  const host = await startHost({
    packages: [fullBundle.dir],
    model,
    env: { METRICS: 'for-metrics' },
    config: {
      'errand-a2a-server': { ...openEndpoint(cwd), metrics: { tokenEnv: 'METRICS' } },
      'errand-telemetry': { endpoint: `http://127.0.0.1:${port}` },
    },
  })
  onTestFinished(() => host.stop())
  await host.stop()

  writeFileSync(join(cwd, 'greet.yaml'), 'steps: { hello: { agent: { prompt: Hello } } }')
  const bin = join(fullBundle.dir, 'lib', 'bin.js')
  const args = [bin, '--profile', host.profile, 'run', 'greet.yaml']
  const { code, stderr } = await run(process.execPath, args, { cwd, env: host.env })
  expect(code, stderr).toBe(0)
  await expect
    .poll(() => outline(spans))
    .toEqual([
      'errand: invoke_workflow greet',
      '  errand: invoke_agent hello',
      `    errand: chat ${model.requests[0].body.model}`,
    ])

  await host.restart()
  const origin = await host.evaluate((ctx) => ctx.errandListener.address())
  const headers = { authorization: 'Bearer for-metrics' }
  const page = samplesOf(await (await fetch(`${origin}/metrics`, { headers })).text())
  const labels = 'kind="workflow",workflow="greet",schedule=""'
  expect(page).toMatchObject({
    [`errand_tasks_ended_total{${labels},level="root",outcome="completed"}`]: 1,
    [`errand_tokens_total{${labels},type="input"}`]: 100,
    errand_a2a_push_undelivered: 0,
    errand_metrics_complete: 1,
  })
})
