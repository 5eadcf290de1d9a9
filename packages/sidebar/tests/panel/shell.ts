import { createServer } from 'node:http'
import { dshAtLeast } from '@dsh-errand/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { openTab } from '../support/browser.ts'
import { call } from '../support/host.ts'
import { browser, button, host, long, shown, tab } from '../support/shared.ts'

export function firstVisitTests() {
  test('no page is loaded until the panel is opened', async () => {
    const loaded = await tab.page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    )
    expect(loaded).toContain('/errand/ui/plugin-')
    expect(loaded).not.toMatch(/\/errand\/ui\/(?:panel|tasks|inbox)-/u)
  })

  test('DSH asks for its key in the chat, and never over the panel', async () => {
    const asking = tab.page.getByRole('dialog')
    await asking.waitFor()
    await tab.go('inbox')
    await asking.waitFor({ state: 'detached' })
    await shown('Nothing is waiting for you')
    await button('Back to the chat').click()
    await asking.waitFor()
  })
}

export function shellTests() {
  const tabs = () => tab.panel.getByRole('navigation').getByRole('link').allInnerTexts()
  const ask = async (human) => (await call(host, 'tasks.start', { action: { human } })).task.id
  const outputOf = async (id) => {
    await expect
      .poll(async () => (await call(host, 'tasks.get', { id })).task.state)
      .toBe('completed')
    return (await call(host, 'tasks.get', { id })).task.output
  }

  test('gives the chat back as it was', async () => {
    await tab.composer.fill('Half a thought')
    await button('Errand', tab.page).click()
    await tab.panel.getByRole('link', { name: 'Tasks', exact: true }).click()
    await tab.panel.getByText('No tasks yet').waitFor()
    expect(await tab.composer.count()).toBe(0)
    await button('Back to the chat').click()
    await expect
      .poll(() => tab.composer.evaluate((box) => box.value ?? box.textContent))
      .toBe('Half a thought')
    await tab.page.goBack()
    await tab.panel.waitFor()
  })

  test.runIf(dshAtLeast('0.2.0'))(
    'gives the chat back when it was opened as DSH was still restoring that',
    async () => {
      const restoring = Promise.withResolvers()
      await tab.page.route('**/api/session/create', restoring.resolve, { times: 1 })
      await tab.page.goto(host.url)
      const request = await restoring.promise
      await tab.go('tasks')
      await button('Back to the chat').click()
      await tab.panel.waitFor({ state: 'detached' })
      await request.continue()
      await expect.poll(() => tab.composer.count()).toBe(1)
    },
  )

  test("gives way when a session is chosen in DSH's sidebar", async () => {
    await tab.go('tasks')
    await tab.page.getByRole('button', { name: 'New session' }).last().click()
    await tab.composer.waitFor()
    expect(new URL(tab.page.url()).hash).toBe('')
  })

  test('has the pages of the plugins that are mounted, and those that others add', async () => {
    await tab.page.evaluate(() => window.errandSidebar.open('notes/a%2Fb'))
    await tab.panel.getByText('Note: a/b').waitFor()
    expect((await tabs()).join(' ')).toBe(
      'Inbox Tasks Workflows Agents Schedules Connections Usage Notes',
    )
    await tab.go('hosts')
    await tab.panel.getByText('There is no such page').waitFor()
  })

  test('serves its own modules and no other file', async () => {
    for (const path of ['absent.js', '..%2Fclient.js', '..%2F..%2Fpackage.json', '']) {
      expect((await fetch(new URL(`/errand/ui/${path}`, host.url))).status, path).toBe(404)
    }
  })

  test('keeps an error to the page that has it', async () => {
    await tab.go('notes/broken')
    await tab.panel.getByRole('alert').getByText('This note is broken.').waitFor()
    await tab.panel.getByRole('link', { name: 'Inbox' }).click()
    await tab.panel.getByText('Nothing is waiting for you').waitFor()
    expect(tab.errors.splice(0).join()).toContain('This note is broken.')
  })

  test('counts what waits, and takes an answer by keyboard alone', async () => {
    await button('Back to the chat').click()
    const id = await ask({ question: 'Ship it?', choices: ['ship', 'wait'] })
    await tab.page.locator('#errand-launcher [aria-label="1 waiting for you"]').waitFor()
    await tab.page.getByRole('button', { name: /^Errand/u }).press('Enter')
    const comment = tab.panel.getByLabel('Comment (optional)')
    await comment.waitFor()
    const mostPresses = (await tabs()).length + 7
    for (let presses = 0; !(await comment.evaluate((area) => area.matches(':focus'))); presses++) {
      expect(presses).toBeLessThan(mostPresses)
      await tab.page.keyboard.press('Tab')
    }
    await tab.page.keyboard.type('周五再说')
    for (const key of ['Tab', 'Tab', 'Enter']) await tab.page.keyboard.press(key)
    expect(await outputOf(id)).toEqual({
      choice: 'wait',
      comment: '周五再说',
      by: expect.objectContaining({ name: 'operator', via: 'sidebar' }),
    })
    await tab.page.locator('#errand-launcher [role=img]').waitFor({ state: 'detached' })
  })

  test("shows others' text as text, and loads none of its images", async () => {
    const asked = []
    const server = createServer((request, response) =>
      response.end(String(asked.push(request.url))),
    )
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => server.close())
    const origin = `http://127.0.0.1:${server.address().port}`
    const html = `<img src="${origin}/a.png" onerror="window.ran = true">`
    const show = `**Bold** ${html} ![chart](${origin}/b.png) [run](javascript:window.ran=true) [near](/api/x)`
    const id = await ask({ question: '<b>Well?</b>', show })
    await tab.go('inbox')
    const card = tab.panel.getByRole('article', { name: '<b>Well?</b>' })
    await card.locator('strong', { hasText: 'Bold' }).waitFor()
    expect(await card.innerText()).toContain(html)
    expect(await card.locator('img, b').count()).toBe(0)
    const links = await card
      .locator('a[href]')
      .evaluateAll((all) => all.map((a) => a.getAttribute('href')))
    expect(links).toEqual([`#errand/tasks/${id}`, `${origin}/b.png`])

    await card.getByLabel('Your answer').fill('Fine')
    await tab.page.keyboard.press('Control+Enter')
    expect(await outputOf(id)).toMatchObject({ comment: 'Fine' })
    expect(asked).toEqual([])
  })

  test.runIf(long)('pages through tasks, finds them, and archives one', async () => {
    const start = (n) =>
      call(host, 'tasks.start', { action: { wait: { for: '1ms' } }, title: `Errand no. ${n}!` })
    const started = await Promise.all(Array.from({ length: 55 }, (_, n) => start(n)))
    await Promise.all(started.map(({ task }) => call(host, 'tasks.wait', { id: task.id })))
    const rows = () => tab.panel.getByRole('table').getByRole('link')
    await tab.go('tasks?q=errand')
    await tab.panel.getByText('55 tasks').waitFor()
    expect(await rows().count()).toBe(50)
    await button('Next').click()
    await expect.poll(() => rows().count()).toBe(5)

    await tab.panel.getByLabel('Search tasks').fill('no. 42!')
    await expect.poll(() => rows().allInnerTexts()).toEqual(['Errand no. 42!'])
    await rows().click()
    await button('Archive').click()
    await tab.panel.getByText('Archived').waitFor()
    await tab.page.goBack()
    await tab.panel.getByText('No task matches').waitFor()
    await button('Archive').click()
    await expect.poll(() => rows().allInnerTexts()).toEqual(['Errand no. 42!'])

    await tab.go('tasks?view=board&q=errand')
    await tab.panel.getByRole('group', { name: 'Completed' }).getByText('See all 54').waitFor()
  })

  test('catches up after the host has restarted, and keeps what was typed', async () => {
    const before = await ask({ question: 'Before?' })
    await tab.go('inbox')
    await tab.panel.getByLabel('Your answer').fill('Typed before')
    await host.stop()
    await tab.panel.getByText('The connection to DSH is lost').waitFor()
    await host.restart()
    const after = await ask({ question: 'After?' })
    await tab.panel.getByText('After?').waitFor()
    await tab.panel.getByRole('article', { name: 'Before?' }).getByText('Send').click()
    expect(await outputOf(before)).toMatchObject({ comment: 'Typed before' })
    expect(await tab.panel.getByText('The connection to DSH is lost').count()).toBe(0)
    await call(host, 'tasks.cancel', { id: after })
    // The browser reports each connection that failed meanwhile.
    tab.errors.splice(0)
  })

  test.runIf(long)(
    "opens a shared link in Chinese and in the dark, beside DSH's sidebar",
    async () => {
      const id = await ask({ question: '可以发布吗？', choices: ['可以'] })
      const options = {
        locale: 'zh-CN',
        colorScheme: 'dark',
        viewport: { width: 900, height: 700 },
      }
      const other = await openTab(browser, host, `tasks/${id}`, options)
      await other.panel.getByRole('button', { name: '取消任务' }).waitFor()
      await other.panel.getByRole('link', { name: '笔记' }).waitFor()
      const entry = await other.page.locator('#errand-launcher').boundingBox()
      const { x, width } = await other.panel.boundingBox()
      expect(x).toBeGreaterThan(entry.x + entry.width)
      expect(x + width).toBeCloseTo(900, -1)
      expect([await other.violations(), other.errors]).toEqual([[], []])
      await other.close()
      await call(host, 'tasks.cancel', { id })
    },
  )
}
