/** Prometheus itself, with the shipped rules, on a DSH that has no A2A server. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, scratchDir, startHost } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { program } from '../../../e2e/programs.ts'
import { TOKEN } from './metrics-host.ts'

const prometheus = program('prometheus')

async function startPrometheus(target) {
  const dir = scratchDir()
  const address = `127.0.0.1:${await freePort()}`
  const config = {
    global: { scrape_interval: '1s', evaluation_interval: '500ms' },
    rule_files: [join(import.meta.dirname, '..', 'alerts.yml')],
    scrape_configs: [
      {
        job_name: 'errand',
        authorization: { credentials: TOKEN },
        static_configs: [{ targets: [target] }],
      },
    ],
  }
  writeFileSync(join(dir, 'config.yml'), JSON.stringify(config))
  const flags = ['--config.file=config.yml', '--storage.tsdb.path=data']
  const child = spawn(prometheus, [...flags, `--web.listen-address=${address}`], {
    cwd: dir,
    stdio: 'ignore',
  })
  const exited = once(child, 'exit')
  onTestFinished(() => child.kill('SIGKILL') && exited)
  /** Each result as its labels and its value. */
  return async (expression) => {
    const query = new URLSearchParams({ query: expression })
    const { data } = await (await fetch(`http://${address}/api/v1/query?${query}`)).json()
    return data.result.map(({ metric, value }) => ({ ...metric, value: Number(value[1]) }))
  }
}

test.runIf(prometheus)('Prometheus fires the shipped alert for a failed schedule', async () => {
  const [port, closed, cwd] = [await freePort(), await freePort(), scratchDir()]
  const query = await startPrometheus(`127.0.0.1:${port}`)
  const file = join(cwd, 'flows', 'build.yaml')
  mkdirSync(join(cwd, 'flows'))
  writeFileSync(file, 'steps: { make: { shell: { run: test -e mended } } }')
  const host = await startHost({
    packages: 'task-store tasks executor-shell workflow scheduler notify listener metrics'.split(
      ' ',
    ),
    env: { METRICS: TOKEN, TEAM: `http://127.0.0.1:${closed}/hook` },
    config: {
      'errand-listener': { listen: { port } },
      'errand-metrics': { tokenEnv: 'METRICS' },
      'errand-notify': {
        channels: { team: { urlEnv: 'TEAM', format: 'json', events: ['failed'] } },
      },
      'errand-scheduler': {
        schedules: {
          nightly: { cron: '@yearly', cwd, workflow: { file } },
          broken: { cron: '@yearly', cwd: join(cwd, 'gone'), shell: { run: 'true' } },
        },
      },
    },
  })
  onTestFinished(() => host.stop())
  const fire = (id) => host.evaluate((ctx, schedule) => ctx.errandSchedules.run(schedule), id)
  const poll = (expression) => expect.poll(() => query(expression), { interval: 250 })
  const alerts = 'ALERTS{alertstate="firing"}'
  const alert = (schedule) => ({ alertname: 'ErrandScheduleFailed', schedule })
  const failures = 'errand_tasks_ended_total{level="root", outcome="failed", workflow="build"}'
  const lastSuccess = 'errand_schedule_last_success_timestamp_seconds{schedule="nightly"}'

  await poll('errand_schedule_problem > 0').toMatchObject([{ schedule: 'broken' }])
  expect(await query(lastSuccess)).toMatchObject([{ value: 0 }])
  expect(await query(alerts)).toEqual([])

  await fire('nightly')
  await poll(alerts).toMatchObject([alert('nightly')])
  await poll(`increase(${failures}[5m]) > 0`).toMatchObject([{ schedule: 'nightly' }])
  await poll('errand_notifications_undelivered').toMatchObject([{ channel: 'team', value: 1 }])

  await host.kill()
  await host.restart()
  writeFileSync(join(cwd, 'mended'), '')
  const before = Date.now() / 1000
  await fire('nightly')
  await poll(`${lastSuccess} >= ${before}`).toHaveLength(1)
  expect(await query(failures)).toMatchObject([{ value: 1 }])
  expect(await query(`resets(${failures}[5m])`)).toMatchObject([{ value: 0 }])

  // A firing that cannot start has no task to count.
  await fire('broken')
  await poll('ALERTS{alertname="ErrandScheduleFailed", schedule="broken"}').toHaveLength(1)
})
