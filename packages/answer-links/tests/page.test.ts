/** A notification leads to the page, in a real browser. */
import { join } from 'node:path'
import axe from 'axe-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchBrowser, noBrowser } from '../../sidebar/tests/support/browser.ts'
import { newRepo } from '../../workflow/tests/repo.ts'
import { startWorkflows, write } from '../../workflow/tests/workflow-host.ts'
import { openLink, openOnPhone } from './answer-by-link.ts'
import { flows, heard, review, reviewOf, startReviews } from './reviews.ts'

beforeAll(() => startReviews(startWorkflows))

test("without a checkout, the directory's uncommitted work is not shown", async () => {
  const cwd = write(newRepo(), { 'diary.txt': 'Not for the team' })
  const { answerLink } = await heard('team', await flows.start(review(), { cwd }))
  const { status, text } = await openLink(answerLink)
  expect([status, text.includes('diary')]).toEqual([200, false])
})

describe.skipIf(noBrowser)('on a phone', () => {
  let browser, id, link
  beforeAll(async () => {
    browser = await launchBrowser()
    const guard =
      "  if (text === undefined || text === null) return '' // A form sends neither for an empty field.\n"
    const source = `export function parse(text) {\n${guard}  return String(text).trim()\n}\n`
    id = await reviewOf(
      { 'src/parse.js': source, [`docs/${'long'.repeat(30)}.md`]: '说明\n' },
      { deadline: '1d' },
    )
    link = (await heard('team', id)).answerLink
  })
  afterAll(() => browser.close())

  test.each([
    ['en-US', 'light'],
    ['en-US', 'dark'],
    ['zh-CN', 'light'],
    ['zh-CN', 'dark'],
  ])('the page fits, and is accessible, in %s and %s', async (locale, colorScheme) => {
    // The checker is a script. The page has none, and its own policy stays in force.
    const page = await openOnPhone(browser, link, { locale, colorScheme, javaScriptEnabled: true })
    await page.evaluate(axe.source)
    const found = await page.evaluate(async () => ({
      language: document.documentElement.lang,
      width: document.documentElement.scrollWidth,
      background: getComputedStyle(document.body).backgroundColor,
      violations: (await window.axe.run()).violations.map((violation) => violation.id),
    }))
    expect(found).toEqual({
      language: locale === 'zh-CN' ? locale : 'en',
      width: 360,
      background: colorScheme === 'dark' ? 'rgb(21, 23, 26)' : 'rgb(246, 247, 249)',
      violations: [],
    })
    const folder = process.env.ERRAND_SCREENSHOTS
    if (folder)
      await page.screenshot({
        path: join(folder, `answer-${locale}-${colorScheme}.png`),
        fullPage: true,
      })
  })

  test('with scripts off, a tap answers, and Enter in a field does not', async () => {
    const page = await openOnPhone(browser, link)
    await page.getByLabel('Your name').fill('李梅')
    await page.keyboard.press('Enter')
    await page.getByLabel('Comment').fill('Add a test.\n谢谢')
    await page.getByRole('button', { name: 'rework' }).tap()
    await page.getByRole('heading', { name: 'Your answer is recorded' }).waitFor()
    const by = { name: '李梅', via: 'link', verified: false }
    expect((await flows.settled(id)).output).toEqual({
      choice: 'rework',
      comment: 'Add a test.\n谢谢',
      by,
    })
  })
})
