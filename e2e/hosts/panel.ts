import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { launchBrowser, openTab } from '../../packages/sidebar/tests/support/browser.ts'
import { addWorkspace, call } from '../../packages/sidebar/tests/support/host.ts'
import { isLong } from '../size.ts'

const WORKFLOW = {
  version: 1,
  name: 'Write and review',
  inputs: { tone: { choices: ['plain', 'warm'] } },
  steps: {
    write: {
      agent: {
        prompt: 'Write in a ${{ inputs.tone }} tone. Note: ${{ steps.review.output.comment }}',
      },
      next: 'review',
    },
    review: {
      human: {
        question: 'Publish it?',
        choices: ['approve', 'rework'],
        show: '${{ steps.write.output }}',
      },
      routes: [{ if: "output.choice == 'rework'", to: 'write' }, { to: 'end' }],
    },
  },
  output: '${{ steps.write.output }}',
}

/** The model's part in these tests. */
export function panelReply({ prompt }) {
  if (prompt.includes('Note: Shorter')) return 'The second draft.'
  if (prompt.includes('warm tone')) return { text: ['The first ', { hold: 'draft' }, 'draft.'] }
  return undefined
}

/** The panel's tests. `running` gives the suite's host, its model and its project's folder. */
export function testPanel(running) {
  let model, host, cwd, browser, tab

  beforeAll(async () => {
    ;({ model, host, cwd } = running())
    writeFileSync(join(cwd, '.dsh', 'workflows', 'write.yaml'), stringify(WORKFLOW))
    await addWorkspace(host, cwd)
    browser = await launchBrowser()
    tab = await openTab(browser, host, null)
  })
  afterAll(() => browser?.close())

  const press = (name, within = tab.panel) =>
    within.getByRole('button', { name, exact: true }).click()
  const follow = (name) => tab.panel.getByRole('link', { name }).first().click()
  const shown = (text, within = tab.panel) =>
    within.getByText(text, { exact: true }).first().waitFor()
  // The sidebar's own tests run axe on every page. Here it tries each release's colours.
  const looksRight = async () =>
    expect([isLong ? await tab.violations() : [], tab.errors]).toEqual([[], []])

  test('a run starts with an attachment, is watched, sent back and approved, and leads to its session', async () => {
    await press('Errand', tab.page)
    await follow('New task')
    await tab.panel.getByLabel('Workflow').selectOption('Write and review')
    await tab.panel.getByLabel('Brief').fill('Announce version 2\n\nThe notes are attached.')
    await tab.panel.getByLabel('tone').selectOption('warm')
    const [chooser] = await Promise.all([
      tab.page.waitForEvent('filechooser'),
      press('choose files'),
    ])
    await chooser.setFiles({
      name: '说明.md',
      mimeType: 'text/markdown',
      buffer: Buffer.from('# What is new'),
    })
    await looksRight()
    await press('Start')

    const step = (id, name) =>
      tab.panel.locator(`[data-id=${id}]`).getByRole('img', { name }).waitFor()
    await step('write', 'Working')
    await shown('The first')
    await press('说明.md')
    await tab.panel.getByRole('heading', { name: 'What is new' }).waitFor()
    await looksRight()
    model.release('draft')
    await step('review', 'Needs input')

    await follow('Inbox 1 waiting for you')
    await shown('The first draft.')
    await looksRight()
    await tab.panel.getByLabel('Comment (optional)').fill('Shorter, please')
    await press('rework')
    await shown('The second draft.')
    await press('approve')
    await shown('Nothing is waiting for you')

    await follow('Tasks')
    await tab.panel.getByRole('link', { name: 'Completed Announce version 2' }).waitFor()
    await looksRight()
    await follow('Announce version 2')
    await tab.panel.getByRole('button', { name: /write visit 2/u }).click()
    await press('Open the session')
    await tab.panel.waitFor({ state: 'detached' })
    await shown('The second draft.', tab.page)
    expect(tab.errors).toEqual([])
  })

  test.runIf(isLong)('an endpoint is made and called, and connected as a remote', async () => {
    await tab.go('agents')
    await press('New endpoint')
    await tab.dialog.getByLabel('Name', { exact: true }).fill('Front desk')
    await tab.dialog.getByLabel('Anyone, with no token').check()
    await looksRight()
    await press('Create', tab.dialog)
    await tab.panel.getByLabel('Message').fill('Anyone there?')
    await press('Send')
    await shown('Echo: Anyone there?')
    await looksRight()

    const { endpoints } = await call(host, 'endpoints.list')
    const { url } = endpoints.find(({ definition }) => definition.name === 'Front desk')
    await follow('Agents')
    await press('Remotes')
    await press('Connect a remote')
    await tab.dialog.getByLabel('Address').fill(` ${url} `)
    await press('Preview', tab.dialog)
    await shown('Front desk 1.0.0', tab.dialog)
    await press('Connect', tab.dialog)
    await shown('Connected')
    await tab.panel.getByRole('switch', { name: 'Offer chat' }).click()
    await tab.panel.getByRole('switch', { name: 'Offer chat', checked: false }).waitFor()
    await looksRight()
    const { skills } = await call(host, 'remotes.get', { name: 'front-desk' })
    expect(skills[0]).toMatchObject({ id: 'chat', enabled: false })
  })

  test.runIf(isLong)('a schedule is made with a preview of its times, and run', async () => {
    await follow('Schedules')
    await press('New schedule')
    await tab.dialog.getByLabel('Name').fill('new-year')
    await tab.dialog.getByLabel('Cron pattern').fill('30 8 1 1 *')
    await tab.dialog.getByLabel('Time zone').fill('Asia/Shanghai')
    await tab.dialog.getByLabel('Prompt').fill('Greet everyone')
    const preview = tab.dialog.getByRole('status', { name: 'Next times' })
    await expect.poll(() => preview.getByText(/^Jan 1, \d+, 8:30:00/u).count()).toBe(5)
    await looksRight()
    await press('Create', tab.dialog)
    await press('Run now')
    await tab.panel
      .getByRole('table', { name: 'History' })
      .getByRole('link', { name: 'Completed' })
      .click()
    await tab.panel.getByText('Echo: Greet everyone').waitFor()
    await looksRight()
  })
}
