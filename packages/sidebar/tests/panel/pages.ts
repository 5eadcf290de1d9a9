import { execFile } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { dshAtLeast, script } from '@dsh-errand/testkit'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { call } from '../support/host.ts'
import { commit } from '../support/project.ts'
import {
  button,
  copied,
  cwd,
  host,
  long,
  loseReply,
  model,
  shown,
  submit,
  tab,
} from '../support/shared.ts'

const run = promisify(execFile)
const sh = (command, more) => ({ shell: { run: command }, ...more })

const WORKFLOWS = {
  build: {
    steps: {
      first: sh('echo once >> count.txt', { next: 'check' }),
      check: sh(String.raw`printf '\033[31mlooking\033[0m\n'; test -f ready`, { next: 'last' }),
      last: sh('echo "# Done" > report.md'),
    },
  },
  gate: { steps: { ok: { human: { question: 'Go on?', choices: ['yes'] } } } },
  typed: {
    inputs: {
      n: { type: 'number' },
      tags: { type: 'list' },
      loud: { type: 'boolean', default: false },
      mark: { default: '!' },
    },
    steps: { rest: { wait: { for: '1ms' } } },
    output: '${{ inputs }}',
  },
}

export function pageTests() {
  beforeAll(() => commit(cwd, WORKFLOWS))

  const shownId = () => /tasks\/([\w-]+)/u.exec(tab.page.url())?.[1]
  const open = async (workflow) => {
    const { run: started } = await call(host, 'runs.start', { id: workflow, cwd })
    await tab.go(`tasks/${started.id}`)
    return started.id
  }
  const stateOf = async (id) => (await call(host, 'tasks.get', { id })).task.state

  test('a failed run says what to do, and reads as one history with its resume and its rerun', async () => {
    await open('build')
    await shown("Read the command's log")
    expect(
      await tab.panel
        .locator('pre', { hasText: /^looking/u })
        .first()
        .innerText(),
    ).toBe('looking\n')
    await tab.panel.locator('[data-id=check]').getByRole('img', { name: 'Failed' }).waitFor()
    if (long) expect(await tab.violations()).toEqual([])

    writeFileSync(join(cwd, 'ready'), '')
    await button('Resume').click()
    await tab.panel.getByRole('link', { name: 'Run 2', current: 'page' }).waitFor()
    await call(host, 'tasks.wait', { id: shownId() })
    const graph = tab.panel.getByRole('group', { name: "The workflow's steps" })
    await expect.poll(() => graph.getByRole('img', { name: 'Completed' }).count()).toBe(3)

    await graph.locator('[data-id=last]').press('Enter')
    await button('Rerun from here').click()
    await tab.dialog.getByText('first, check').waitFor()
    await loseReply('runs.rerun')
    await button('Rerun', tab.dialog).click()
    await tab.dialog.getByText('DSH is back').waitFor()
    expect(tab.errors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')])
    await button('Rerun', tab.dialog).click()
    await tab.panel.getByRole('link', { name: 'Run 3', current: 'page' }).waitFor()
    expect((await call(host, 'runs.get', { id: shownId() })).history).toHaveLength(3)
    const visits = () => tab.panel.getByRole('listitem').locator('button > strong').allInnerTexts()
    await expect.poll(visits).toEqual(['first', 'check', 'check', 'last', 'last'])
    expect(readFileSync(join(cwd, 'count.txt'), 'utf8')).toBe('once\n')
  })

  test("a task's files and changes are previewed, and nothing outside its directory is", async () => {
    writeFileSync(join(cwd, 'notes.md'), '\uFEFF# 笔记\r\n\r\nSome *text*\r\n')
    const id = await open('gate')
    await button('Changes').click()
    await shown('+Some *text*')
    await button('Files').click()
    await button('notes.md').click()
    await tab.panel.getByRole('heading', { name: '笔记' }).waitFor()
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      button('Download').click(),
    ])
    expect(readFileSync(await download.path())).toEqual(readFileSync(join(cwd, 'notes.md')))

    await tab.go(
      `tasks/${id}?view=files&path=${encodeURIComponent(join(host.home, 'profiles', 'web', 'package.json'))}`,
    )
    await shown("is outside the task's directory")
    await call(host, 'tasks.cancel', { id })
  })

  test('a run is paused, let go, canceled and deleted', async () => {
    const id = await open('gate')
    await shown('Go on?')
    await button('Pause').click()
    await shown('Steps that are running finish')
    await button('Resume').click()
    await button('Pause').waitFor()
    await button('Cancel the task').click()
    await button('Cancel the task', tab.dialog).click()
    await button('Delete').click()
    expect(await stateOf(id)).toBe('canceled')
    await button('Delete', tab.dialog).click()
    await tab.panel.getByLabel('Search tasks').waitFor()
    await expect(stateOf(id)).rejects.toThrow('task-not-found')
  })

  test('a new task keeps its draft through a refusal and a look elsewhere, and types its inputs', async () => {
    await tab.go('tasks/new?workflow=typed')
    await tab.panel.getByLabel('n', { exact: true }).fill('many')
    await tab.panel.getByLabel('tags').fill('a, b\n\n丙\n')
    await tab.panel.getByLabel('loud').selectOption('Yes')
    await tab.panel.getByLabel('Brief').evaluate((area) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([], 'empty.txt'))
      dataTransfer.items.add(new File([new Uint8Array(33 * 1024 * 1024)], 'huge.bin'))
      area.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    })
    await shown('huge.bin is 33 MiB, and a file may be 32 MiB at most.')
    await button('Start').click()
    await shown('The input "n" must be a number')

    await tab.go('inbox')
    await tab.go('tasks/new')
    await tab.panel.getByLabel('n', { exact: true }).fill(' 12.5 ')
    await button('Start').click()
    await shown('Result')
    expect(await call(host, 'runs.get', { id: shownId() })).toMatchObject({
      output: { n: 12.5, tags: ['a, b', '丙'], loud: true },
      files: ['empty.txt'],
    })
  })

  test('an approval shows its command, and a denial reaches the agent', async () => {
    const args = {
      command: 'echo *a* `b`',
      description: 'Says',
      sandbox_permissions: 'danger-full-access',
      justification: 'Why not',
    }
    const action = { agent: { prompt: script({ tools: [{ name: 'bash', args }] }, 'Left it.') } }
    const { task } = await call(host, 'tasks.start', { action, cwd, title: 'Risky' })
    await tab.go('inbox')
    await shown('echo *a* `b`')
    await button('Deny').click()
    await tab.go(`tasks/${task.id}`)
    await shown('Answered: deny')
    await tab.panel.getByText('Left it.', { exact: true }).waitFor()
  })

  test("an endpoint's form keeps the empty inputs and settings that were not touched", async () => {
    const typed = (inputs) => ({ workflow: { id: 'typed', inputs } })
    const agent = (more) => ({ agent: { instructions: '', ...more } })
    const skills = {
      first: typed({ mark: '', tags: ['a', ''] }),
      second: typed({ mark: '?' }),
      third: agent({ prompt: 'Old' }),
    }
    await call(host, 'endpoints.create', { id: 'booth', cwd, peers: ['*'], skills })
    await tab.go('agents/endpoints/booth')
    await button('Edit').click()
    await tab.dialog.getByLabel('mark', { exact: true }).nth(1).fill('')
    await tab.dialog.getByLabel('Prompt', { exact: true }).fill('')
    await button('Save', tab.dialog).click()
    await tab.dialog.waitFor({ state: 'detached' })
    const { definition } = await call(host, 'endpoints.get', { id: 'booth' })
    expect(definition.skills).toEqual({ ...skills, second: typed({}), third: agent() })
    await call(host, 'endpoints.remove', { id: 'booth' })
  })

  test("a peer's token is shown once, works in the curl line, and stops when rotated or revoked", async () => {
    await call(host, 'endpoints.create', { id: 'locked', peers: ['builder'] })
    const before = await call(host, 'tasks.list', { ownerPrefix: 'a2a:' })
    const peer = tab.panel.getByRole('row', { name: 'builder' })
    const takeToken = async () => {
      const token = await tab.dialog.locator('pre').innerText()
      await button('Done', tab.dialog).click()
      expect(await tab.page.content()).not.toContain(token)
      return token
    }
    await tab.go('agents/peers')
    await button('New peer').click()
    await tab.page.keyboard.type('builder\n')
    const first = await takeToken()

    await tab.go('agents/endpoints/locked')
    const line = await copied('Copy the command')
    const curl = async (A2A_TOKEN) =>
      (await run('bash', ['-c', line], { env: { PATH: process.env.PATH, A2A_TOKEN } })).stdout
    expect(await curl(first)).toContain('Echo: Hello')

    await tab.go('agents/peers')
    await button('Rotate the token', peer).click()
    await button('Rotate the token', tab.dialog).click()
    const second = await takeToken()
    expect(await curl(first)).not.toContain('Echo')
    expect(await curl(second)).toContain('Echo: Hello')
    await button('Revoke the token', peer).click()
    await button('Revoke the token', tab.dialog).click()
    await shown('No token', peer)
    expect(await curl(second)).not.toContain('Echo')

    await button('Audit log').click()
    await shown('Token revoked')
    await tab.go('tasks?source=inbound')
    await tab.panel.getByText(`${before.total + 2} tasks`, { exact: true }).waitFor()
  })

  test('editing an endpoint or a schedule keeps the settings that its form does not have', async () => {
    const skills = { ask: { tags: ['a'], timeout: '5m', agent: { prompt: 'Hi', maxTokens: 9 } } }
    const endpoint = {
      id: 'kept',
      description: 'Old',
      anonymous: true,
      limits: { running: 2 },
      skills,
    }
    const { definition: before } = await call(host, 'endpoints.create', endpoint)
    await tab.go('agents/endpoints/kept')
    await button('Edit').click()
    await tab.dialog.getByLabel('Description').first().fill('')
    await tab.dialog.getByLabel('Name', { exact: true }).fill('Kept')
    await button('Save', tab.dialog).click()
    await tab.panel.getByRole('heading', { name: 'Kept', exact: true }).waitFor()
    const { description: _, ...rest } = before
    expect((await call(host, 'endpoints.get', { id: 'kept' })).definition).toEqual({
      ...rest,
      name: 'Kept',
    })

    const definition = {
      zone: 'Asia/Tokyo',
      jitter: '5m',
      pauseAfter: 3,
      retry: { attempts: 2 },
      wait: { for: '1ms' },
    }
    await call(host, 'schedules.create', {
      id: 'kept',
      definition: { ...definition, cron: '0 0 1 1 *' },
    })
    await tab.go('schedules/kept')
    await button('Edit').click()
    await button('Interval', tab.dialog).click()
    await tab.dialog.getByLabel('Every').fill('30d')
    await submit('Save')
    const { schedule } = await call(host, 'schedules.get', { id: 'kept' })
    expect(schedule.definition).toEqual({ ...definition, every: '30d' })
  })

  test("a pattern's own zone wins over the form's, and a webhook queues by default", async () => {
    const definition = { cron: '0 0 1 1 *', zone: 'UTC', wait: { for: '1ms' } }
    await call(host, 'schedules.create', { id: 'zoned', definition })
    await tab.go('schedules/zoned')
    await button('Edit').click()
    await tab.dialog.getByText('When it overlaps or is missed').click()
    const overlap = () => tab.dialog.getByLabel('If the last task has not ended').inputValue()
    await button('Webhook', tab.dialog).click()
    await expect.poll(overlap).toBe('queue')
    await button('Repeating', tab.dialog).click()
    await expect.poll(overlap).toBe('skip')
    await tab.dialog.getByLabel('Cron pattern').fill('CRON_TZ=Asia/Shanghai 0 0 1 1 *')
    await submit('Save')
    expect((await call(host, 'schedules.get', { id: 'zoned' })).schedule.zone).toBe('Asia/Shanghai')
  })

  test('what config declares is read-only, and a remote that is down shows its last error', async () => {
    for (const place of ['agents/endpoints/open', 'schedules/fixed']) {
      await tab.go(place)
      await tab.panel.getByRole('heading', { name: place.split('/').at(-1), exact: true }).waitFor()
      await shown('so it can be changed only there')
      expect(await button('Edit').count()).toBe(0)
    }
    const { url } = await call(host, 'endpoints.get', { id: 'open' })
    const { lastError } = await call(host, 'remotes.add', {
      name: 'gone',
      url: `${url}-gone`,
    }).then(() => call(host, 'remotes.get', { name: 'gone' }))
    await tab.go('agents/remotes/gone')
    await tab.panel.getByRole('alert').getByText(lastError.message).waitFor()
  })

  test.runIf(long)(
    'an endpoint shows an address for each protocol that it is served over, and no other',
    async () => {
      const made = await call(host, 'endpoints.create', { id: 'tools', anonymous: true })
      const mcp = new URL('/mcp/tools', made.url).href
      const address = (url) => tab.panel.getByText(url, { exact: true })
      const serveOver = async (label) => {
        await button('Edit').click()
        await tab.dialog.getByLabel('Served over').selectOption({ label })
        await submit('Save')
        return call(host, 'endpoints.get', { id: 'tools' })
      }
      await tab.go('agents/endpoints/tools')
      await address(made.url).waitFor()
      await address(mcp).waitFor()

      expect(await serveOver('A2A only')).toMatchObject({ cardUrl: made.cardUrl })
      await address(mcp).waitFor({ state: 'detached' })
      expect(await serveOver('A2A + MCP')).toEqual(made)
      // The form is opened again at once, and must not take its own edit for someone else's.
      expect(await serveOver('MCP only')).toMatchObject({ url: mcp, cardUrl: null, warnings: [] })
      await shown('It is served over MCP only')
      expect(await address(made.url).or(tab.panel.getByText('curl')).count()).toBe(0)

      onTestFinished(() => host.update({ disabled: [] }))
      await host.update({ disabled: ['errand-mcp-server'] })
      await tab.page.reload()
      await shown('Nobody can call it')
      expect(await address(mcp).count()).toBe(0)
    },
  )

  test("DSH's Settings has the agents, and a link there leads to the panel", async () => {
    await button('Back to the chat').click()
    if (dshAtLeast('0.2.0')) await tab.page.getByText('More', { exact: true }).click()
    await tab.page.getByText('Settings', { exact: true }).click()
    await button('A2A agents', tab.page).click()
    await button('New endpoint', tab.page).click()
    await tab.page.keyboard.press('Escape')
    await tab.page.getByRole('link', { name: /^open/u }).click()
    await shown('Test console')
    expect(await button('A2A agents', tab.page).count()).toBe(0)
  })

  test('in chat, runs and remote calls are live cards that open their tasks', async () => {
    const { url } = await call(host, 'endpoints.get', { id: 'open' })
    await call(host, 'remotes.add', { name: 'self', url })
    const say = async (text) => {
      await tab.composer.fill(text)
      await tab.page.keyboard.press('Enter')
    }
    const card = (name) => tab.page.getByRole('link', { name })
    // Later releases of DSH fold a turn's tool calls away.
    const folded = tab.page
      .locator('[data-turn-process], [data-process-activity]')
      .and(tab.page.getByRole('button', { expanded: false }))
    const unfoldTo = (name) =>
      expect
        .poll(async () => {
          await folded.evaluateAll((all) => all.forEach((fold) => fold.click()))
          return card(name).count()
        })
        .toBe(1)
    await tab.go('tasks')
    await button('Back to the chat').click()
    await say('/flow run gate Typed in a blank session')
    await tab.panel.getByRole('heading', { name: 'Typed in a blank session' }).waitFor()
    await button('Back to the chat').click()

    const message = `Slowly ${script({ hold: 'remote', text: 'At last' })}`
    const tools = [
      { name: 'a2a__self__chat', args: { message } },
      { name: 'errand_start_workflow', args: { id: 'gate', brief: 'By the model' } },
    ]
    await say(script(...tools.map((tool) => ({ tools: [tool] })), 'Both are started.'))
    await unfoldTo(/^Working self: Slowly/u)
    model.release('remote')
    await tab.page.getByText('Both are started.', { exact: true }).waitFor()
    await unfoldTo(/^Completed self: Slowly/u)
    await say('/a2a send self By hand')
    await card(/^Completed self: By hand/u).waitFor()
    await card(/^Needs input Typed in a blank session/u).waitFor()

    await unfoldTo(/^Needs input By the model/u)
    await card(/^Needs input By the model/u).click()
    await button('yes').click()
    await button('Back to the chat').click()
    await unfoldTo(/^Completed By the model/u)
  })
}
