import { execFileSync, execSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { call } from '../support/host.ts'
import { commit } from '../support/project.ts'
import {
  button,
  copied,
  cwd,
  host,
  loseReply,
  resize,
  shown,
  switchToChinese,
  tab,
} from '../support/shared.ts'

/** Git takes this as a name, and a shell would take it apart. */
const BRANCH = `it's-$(false)&"改"!`

const WORKFLOWS = {
  quick: {
    inputs: { target: { default: 'production' } },
    steps: { say: { shell: { run: 'echo hello; echo oh >&2' } } },
    output: '${{ steps.say.output }}',
  },
  failing: { steps: { boom: { shell: { run: 'exit 3' } } } },
  edit: {
    checkout: { branch: BRANCH },
    steps: {
      write: {
        shell: {
          run: String.raw`until [ -f go ]; do sleep 0.1; done; echo new > src/a.txt; printf '\0\1' > 'an image.bin'; chmod +x run.sh; while [ -f go ]; do sleep 0.1; done`,
        },
      },
    },
  },
}

export function taskTests() {
  beforeAll(() => commit(cwd, WORKFLOWS, { 'src/a.txt': 'old\n', 'run.sh': 'true\n' }))

  const start = async (action, title) =>
    (await call(host, 'tasks.start', { action, title })).task.id
  const ask = (question, title) =>
    start({ human: { question, choices: ['approve', 'reject'] } }, title)
  const stateOf = async (id) => (await call(host, 'tasks.get', { id })).task.state
  const countOf = async (search) => (await call(host, 'tasks.list', { search })).total
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox()
    return [x + width / 2, y + height / 2]
  }

  test('what was answered stays in its place, so that a second click approves nothing', async () => {
    const ids = [await ask('First?'), await ask('Second?'), await ask('Third?')]
    await tab.go('inbox')
    const card = (name) => tab.panel.getByRole('article', { name })
    await card('Third?').waitFor()
    const place = await card('Third?').boundingBox()
    const [x, y] = await middleOf(button('approve', card('First?')))
    await tab.page.mouse.click(x, y)
    await shown('You answered: approve', card('First?'))
    await call(host, 'tasks.answer', { id: ids[1], choice: 'reject' })
    await shown('no longer open', card('Second?'))
    await tab.page.mouse.click(x, y)
    expect(await card('Third?').boundingBox()).toEqual(place)
    expect(await stateOf(ids[2])).toBe('input-required')

    await tab.go(`tasks/${ids[0]}`)
    await shown('Answered: approve · the operator, in the sidebar')
    await tab.go(`tasks/${ids[2]}`)
    await button('Cancel the task').click()
    expect(await tab.dialog.getByRole('button', { name: /^Cancel/u }).count()).toBe(1)
    await button('Keep it running', tab.dialog).click()
  })

  test("a double click's second half does not press what has taken the first one's place", async () => {
    const id = await ask('Paused?')
    await tab.go(`tasks/${id}`)
    await button('Pause').hover()
    await tab.page.mouse.down()
    await tab.page.mouse.up()
    await button('Resume').hover()
    const sent = []
    const note = (request) => sent.push(request.url())
    tab.page.on('request', note)
    await tab.page.mouse.down({ clickCount: 2 })
    await tab.page.mouse.up({ clickCount: 2 })
    await button('Cancel the task').click()
    await button('Keep it running', tab.dialog).click()
    tab.page.off('request', note)
    expect(sent.filter((url) => url.endsWith('tasks.continue'))).toEqual([])
  })

  test('rows stay under the pointer until it leaves the list', async () => {
    const older = await ask('Older?', 'Row one')
    await ask('Newer?', 'Row two')
    await tab.go('tasks?q=Row')
    const rows = () => tab.panel.getByRole('table').getByRole('link').allInnerTexts()
    await expect.poll(rows).toEqual(['Row two', 'Row one'])
    await tab.panel.getByRole('link', { name: 'Row two' }).hover()
    await call(host, 'tasks.cancel', { id: older })
    await tab.panel.getByRole('link', { name: 'Canceled Row one' }).waitFor()
    expect(await rows()).toEqual(['Row two', 'Row one'])
    await tab.page.mouse.move(0, 0)
    await expect.poll(rows).toEqual(['Row one', 'Row two'])
  })

  test('Start makes one run after a lost reply, and says when DSH is back', async () => {
    await tab.go('tasks/new?workflow=quick')
    await tab.panel.getByLabel('Brief').fill('Only once')
    await loseReply('runs.start')
    await button('Start').click()
    await shown('DSH is back')
    expect(await tab.panel.getByText('DSH did not answer').count()).toBe(0)
    await button('Start').dblclick()
    await shown('Exit code 0')
    expect(await countOf('Only once')).toBe(1)
    expect(await tab.panel.locator('pre').allInnerTexts()).toEqual(['hello\n', 'oh\n'])
  })

  test('a new task that starts before its workflow has been read keeps its inputs', async () => {
    await tab.go('tasks/new?workflow=quick')
    await tab.panel.getByLabel('target').fill('staging')
    const held = Promise.withResolvers()
    await tab.page.route('**/workflows.get', (route) => held.resolve(route), { times: 1 })
    await tab.page.reload()
    const reading = await held.promise
    const started = tab.page.waitForRequest('**/runs.start')
    await button('Start').click()
    const { inputs } = (await started).postDataJSON()
    await reading.continue()
    expect(inputs).toEqual({ target: 'staging' })
    await shown('Exit code 0')
  })

  test('Back, reload and Delete come back to the same page of the same list, as far down', async () => {
    const ids = await Promise.all(
      Array.from({ length: 90 }, (_, n) => start({ wait: { for: '1ms' } }, `Chore ${n}`)),
    )
    await Promise.all(ids.map((id) => call(host, 'tasks.wait', { id })))
    await tab.go('tasks?q=Chore&state=completed')
    await shown('90 tasks')
    await button('Next').click()
    const rows = tab.panel.getByRole('table').getByRole('link')
    await expect.poll(() => rows.count()).toBe(40)
    const scroll = () =>
      tab.panel.locator('[data-scroll=page]').evaluate(({ scrollTop }) => scrollTop)
    await rows.last().scrollIntoViewIfNeeded()
    const [offset, title] = [await scroll(), await rows.last().innerText()]
    expect(offset).toBeGreaterThan(500)

    await rows.last().click()
    await button('Delete').waitFor()
    await tab.page.goBack()
    await expect.poll(scroll).toBe(offset)
    await tab.page.reload()
    await expect.poll(scroll).toBe(offset)
    expect(await rows.last().innerText()).toBe(title)

    await rows.last().click()
    await button('Delete').click()
    await button('Delete', tab.dialog).click()
    await shown('89 tasks')
    expect(await rows.count()).toBe(39)
    await expect.poll(scroll).toBeGreaterThan(500)
  })

  test("Changes follows a step as it writes, and Files then shows the run's own branch", async () => {
    const { id } = (await call(host, 'runs.start', { id: 'edit', cwd })).run
    await expect.poll(async () => (await call(host, 'runs.visits', { id })).visits).toHaveLength(1)
    const go = join((await call(host, 'runs.get', { id })).checkout.path, 'go')
    await tab.go(`tasks/${id}?view=changes`)
    await shown('Nothing has changed')
    writeFileSync(go, '')
    await tab.panel.getByRole('button', { name: 'run.sh Made executable' }).waitFor()
    await tab.panel.getByRole('button', { name: 'an image.bin New Binary file' }).waitFor()
    await shown('+new')
    expect(await tab.panel.getByText('+0').count()).toBe(0)

    await button('Files').click()
    await button('src').click()
    await button('a.txt').waitFor()
    rmSync(go)
    await shown('as the run saved them')
    await button('a.txt').click()
    await shown(/^new/u)
    await tab.page.goBack()
    await button('a.txt').waitFor()
    await expect(call(host, 'runs.read', { id, path: 'src/../..' })).rejects.toThrow(
      'file-outside-directory',
    )

    await button('Overview').click()
    const command = await copied('Copy the command')
    expect(readFileSync(join(cwd, 'src', 'a.txt'), 'utf8')).toBe('old\n')
    execFileSync('git', ['-C', cwd, 'update-ref', `refs/tags/${BRANCH}`, 'HEAD'])
    execSync(command)
    expect(readFileSync(join(cwd, 'src', 'a.txt'), 'utf8')).toBe('new\n')
  })

  test('a task that has a pull request offers that, and long names and reasons can be read whole', async () => {
    const pullRequest = 'https://forge.test/shop/pulls/7'
    const message = `It went wrong because ${'of many things and '.repeat(8)}the last.`
    const title = `Opened ${'a very long name '.repeat(6)}end`
    await host.evaluate(
      async ({ errandTasks: tasks }, [request, refs, error]) => {
        const unregister = tasks.registerExecutor({
          ...tasks.executors().find(({ kind }) => kind === 'wait'),
          kind: 'opener',
          run: () => ({ status: 'failed', error, refs }),
        })
        await tasks.settled((await tasks.start(request)).task.id)
        await unregister()
      },
      [
        { action: { opener: { for: '1ms' } }, title },
        { pullRequest, branch: 'work' },
        { code: 'odd', message, retryable: false },
      ],
    )
    await tab.go('tasks?q=Opened')
    await tab.panel.getByTitle(message).click()
    expect(await tab.panel.getByRole('link', { name: pullRequest }).getAttribute('href')).toBe(
      pullRequest,
    )
    const heading = tab.panel.getByRole('heading', { level: 1 })
    expect(await heading.evaluate((h1) => h1.scrollWidth <= h1.clientWidth && h1.textContent)).toBe(
      title,
    )
  })

  test("every list's heading keeps its controls on one line, at 900 and at 1,440 pixels", async () => {
    for (const width of [900, 1440]) {
      await resize(width, 800)
      for (const title of ['Tasks', 'Workflows', 'Schedules']) {
        const place = title.toLowerCase()
        await tab.go(place)
        const heading = tab.panel.getByRole('heading', { name: title, exact: true, level: 1 })
        const spread = () =>
          heading.evaluate((h1) => {
            const middles = [h1, ...h1.parentElement.nextElementSibling.children].map((one) => {
              const { top, height } = one.getBoundingClientRect()
              return top + height / 2
            })
            return Math.max(...middles) - Math.min(...middles)
          })
        await expect.poll(spread, { message: `${place} at ${width}` }).toBeLessThan(2)
      }
    }
  })

  test('in Chinese, a failure and a refusal are in Chinese, with their particulars', async () => {
    const { id } = (await call(host, 'runs.start', { id: 'failing', cwd })).run
    await switchToChinese()
    await tab.go(`tasks/${id}`)
    await shown('步骤“boom”失败。命令以退出码 3 结束。')
    await tab.go('tasks/absent')
    await shown('任务“absent”不存在。')
  })
}
