import { hasPostgres, scratchDir, startHost, startModel, startPostgres } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { launchBrowser, noBrowser, openTab } from './support/browser.ts'
import { addWorkspace, call, startWebHost } from './support/host.ts'

test.skipIf(noBrowser || !hasPostgres('the hosts page'))(
  "shows a cluster's hosts and where a task ran, and retires a host that has gone",
  async () => {
    const url = await (await startPostgres()).createDatabase()
    const model = await startModel()
    const member = (host) => ({
      model,
      env: { ERRAND_SECRET_DATABASE_URL: url },
      config: { 'errand-task-store-postgres': { host } },
    })
    const packages = ['task-store-postgres', 'tasks', 'executor-agent']
    const [here, there, browser] = await Promise.all([
      startWebHost({
        ...member('alpha'),
        packages: ['task-store-postgres'],
        disabled: ['errand-task-store'],
      }),
      startHost({ ...member('beta'), packages }),
      launchBrowser(),
    ])
    onTestFinished(() => Promise.all([browser.close(), model.close()]))
    await addWorkspace(here, scratchDir())
    const { task } = await there.evaluate((ctx) =>
      ctx.errandTasks.start({ action: { agent: { prompt: 'Hello' } } }),
    )
    await call(here, 'tasks.wait', { id: task.id })

    const { page, panel, errors, violations } = await openTab(browser, here, `tasks/${task.id}`)
    await panel.getByText('beta', { exact: true }).waitFor()
    await panel.getByRole('link', { name: 'Hosts' }).click()
    await panel.getByRole('row', { name: /alpha this one Running/ }).waitFor()
    await panel.getByRole('row', { name: /beta Running/ }).waitFor()
    await there.stop()
    await panel.getByRole('row', { name: /beta Stopped/ }).waitFor()
    expect(await violations()).toEqual([])
    await panel.getByRole('button', { name: 'Retire' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Retire', exact: true }).click()
    await panel.getByRole('row', { name: /beta/ }).waitFor({ state: 'detached' })
    expect((await call(here, 'hosts.list')).hosts).toMatchObject([{ name: 'alpha' }])
    expect(errors).toEqual([])
  },
)
