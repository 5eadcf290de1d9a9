import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { panelIn } from '../support/browser.ts'
import { editorIn } from '../support/editor.ts'
import { call } from '../support/host.ts'
import { cwd, editor, fileOf, go, MINE, open, read, row, upload } from '../support/library.ts'
import { host, resize, switchToChinese, tab } from '../support/shared.ts'

/**
 * In a page: what it tells other tabs waits for `sendMessages`, as on a busy machine. That then
 * waits until a draft with `theirs` in its text has come in.
 */
function holdMessages(theirs) {
  const postMessage = Reflect.get(BroadcastChannel.prototype, 'postMessage')
  const held = []
  const heard = Promise.withResolvers()
  new BroadcastChannel('errand.draft.2.').addEventListener('message', ({ data }) => {
    if (data.draft?.history.text.includes(theirs)) heard.resolve()
  })
  BroadcastChannel.prototype.postMessage = function (message) {
    held.push(() => postMessage.call(this, message))
  }
  window.sendMessages = () => {
    BroadcastChannel.prototype.postMessage = postMessage
    for (const send of held) send()
    return heard.promise
  }
}

export function draftTests() {
  test('one draft of a shared workflow serves every tab and workspace, and outlasts its file', async () => {
    const { button, field } = editor
    const { file } = await call(host, 'workflows.save', { id: '~x', source: MINE })
    await go('/~x')
    const page = await tab.page.context().newPage()
    await page.goto(new URL('/#errand/workflows/~x', host.url).href)
    const panel = panelIn(page)
    const other = editorIn({ page, panel })
    await other.node('code').waitFor()
    await field('Name').fill('First')
    await panel.getByRole('heading', { name: 'First Unsaved' }).waitFor()
    await other.field('Description').fill('Second')
    await other.save()
    await tab.panel.getByRole('heading', { name: 'First Saved' }).waitFor()
    expect(parse(readFileSync(file, 'utf8'))).toMatchObject({
      name: 'First',
      description: 'Second',
    })

    await field('Name').fill('Precious')
    writeFileSync(file, `${MINE}name: Theirs\n`)
    await other.button('Keep mine').waitFor()
    await page.close()
    await go()
    await upload('~x.yaml', Buffer.from(`${MINE}name: Imported\n`))
    await button('Save').click()
    await tab.dialog.getByText('has an unsaved draft, which stays').waitFor()
    await button('Replace').click()
    await tab.panel.getByRole('heading', { name: 'Imported Saved' }).waitFor()
    await field('Name').fill('Precious too')
    await go()
    await button('Delete', row('~x')).click()
    await tab.dialog.getByText('has an unsaved draft, which stays').waitFor()
    await button('Delete', tab.dialog).click()
    await tab.page.mouse.move(0, 0)
    await row('~x').waitFor({ state: 'detached' })

    await tab.page.reload()
    const drafts = tab.panel
      .getByRole('table', { name: 'Unsaved drafts' })
      .getByRole('link', { name: '~x' })
    await drafts.last().waitFor()
    const names = []
    for (const draft of await drafts.all()) {
      await draft.click()
      names.push(await field('Name').inputValue())
      await tab.page.goBack()
    }
    expect(new Set(names)).toEqual(new Set(['Precious', 'Precious too']))
  })

  test('two tabs that change a draft at once agree, and the other change is one undo away', async () => {
    await open('crossed')
    const page = await tab.page.context().newPage()
    await page.goto(tab.page.url())
    const other = editorIn({
      page,
      panel: panelIn(page),
    })
    await other.node('code').waitFor()
    const pages = [tab.page, page]
    await tab.page.evaluate(holdMessages, 'Right')
    await page.evaluate(holdMessages, 'Left')
    await editor.field('Name').fill('Left')
    await other.field('Name').fill('Right')
    await Promise.all(pages.map((one) => one.evaluate(() => window.sendMessages())))
    await tab.panel.getByRole('heading', { name: 'Right Unsaved' }).waitFor()
    expect(await other.field('Name').inputValue()).toBe('Right')

    await page.close()
    await tab.page.reload()
    await editor.button('Undo').click()
    await tab.panel.getByRole('heading', { name: 'Left Unsaved' }).waitFor()
    await editor.save()
  })

  test('the drafts that 0.2 kept are all taken over, also when they fill most of the storage', async () => {
    const saved = { file: fileOf('old'), source: MINE }
    writeFileSync(saved.file, MINE)
    const { version } = await call(host, 'workflows.open', { file: saved.file })
    const draftOf = (name, title, rest) => ({
      name,
      id: 'old',
      history: { text: `${MINE}name: ${title}\n`, past: [], future: [] },
      conversation: title,
      exchanges: [],
      ...rest,
    })
    const long = { message: 'Hi', after: 0, entries: [], tokens: 0, state: 'completed' }
    const old = [
      draftOf('old', 'Here', { cwd, saved: { ...saved, version } }),
      draftOf('old', 'There', { saved: { ...saved, version } }),
      draftOf('~1a2b3c4d', 'Large', { cwd, exchanges: [{ ...long, task: 'x'.repeat(3e6) }] }),
    ]
    await go()
    await tab.page.evaluate((drafts) => {
      for (const draft of drafts) {
        const place = `#errand/workflows/${draft.name}${draft.cwd ? `?cwd=${draft.cwd}` : ''}`
        localStorage.setItem(`errand.draft.1.${place}`, JSON.stringify(draft))
      }
    }, old)
    const drafts = tab.panel
      .getByRole('table', { name: 'Unsaved drafts' })
      .getByRole('link', { name: 'old', exact: true })
    for (const load of ['first', 'second']) {
      await tab.page.reload()
      await drafts.first().waitFor()
      expect(await drafts.count(), load).toBe(3)
    }
    const names = []
    for (const draft of await drafts.all()) {
      await draft.click()
      names.push(await editor.field('Name').inputValue())
      await tab.page.goBack()
    }
    expect(names.toSorted((a, b) => a.localeCompare(b))).toEqual(['Here', 'Large', 'There'])
  })

  test('what is being typed is saved whole or not at all, and leaves the style of the file', async () => {
    const { button, field, node } = editor
    const { keyboard } = tab.page
    const styled = (id, time, word) => `x-base: &base { timeout: 30m, onError: ${id} }
steps:
  ask:
    <<: *base
    agent:
        prompt: >   # folded
            One ${word}
            three
    next: ${id}${time}
  ${id}: { human: { question: Well?, show: { text: old } } }
`
    await open('typed', styled('tell', '', 'two'))
    await node('ask').click()
    await field('Prompt').fill('')
    await keyboard.type('One 2 three\n')
    await field('Timeout').fill('')
    await keyboard.type('5m')
    await node('tell').click()
    await field('Id').fill('say')
    await keyboard.press('Control+s')
    await tab.panel.getByRole('heading', { name: 'typed Saved' }).waitFor()
    const saved = styled('say', '', '2').replace('    agent:', '    timeout: 5m\n$&')
    expect(read('typed')).toBe(saved)

    await field('Show').fill('')
    await keyboard.type('text: Result: x')
    await tab.panel.getByText('Not applied').waitFor()
    await keyboard.press('Control+s')
    await tab.panel.getByText('Nothing was saved').waitFor()
    await node('ask').click()
    await node('say').click()
    expect(await field('Show').innerText()).toBe('text: Result: x')
    await button('Source').click()
    expect(await field('Source', tab.panel).first().innerText()).toContain('show: { text: old }')
    expect(read('typed')).toBe(saved)
  })

  test('an arrow back is a failure, a condition is for one arrow, and a missing step shows', async () => {
    const { connect, field, node } = editor
    const steps = {
      code: { agent: {}, next: 'test' },
      test: { shell: { run: 'x' }, next: 'shipp' },
      ship: {},
    }
    await open('drawing', stringify({ steps }))
    await node('?shipp').getByText('No such step').click()
    expect(await tab.panel.locator('[data-id="test:ends"]').count()).toBe(0)
    await editor.drag(tab.panel.getByTitle('Drag to another step'), node('ship'))
    await connect('test', 'code')
    expect(await field('Only when test fails').isChecked()).toBe(true)
    expect(await editor.problems()).toBe('No problems')
    await field('When').pressSequentially('output.exitCode != 0')
    await connect('code', 'ship')
    await field('When').fill('visit > 3')
    expect(await editor.problems()).toBe('No problems')
    await editor.save()
    expect(parse(read('drawing')).steps).toEqual({
      code: { agent: {}, routes: [{ if: 'visit > 3', to: 'ship' }, { to: 'test' }] },
      test: {
        shell: { run: 'x', allowFailure: true },
        routes: [{ if: 'output.exitCode != 0', to: 'code' }, { to: 'ship' }],
      },
      ship: {},
    })
  })

  test('a problem leads to its line, also in Chinese, and Back keeps the view', async () => {
    const routed =
      '  test:\n    shell: { run: x }\n    routes: [{ if: output.exitCode == 1, to: end }]\n'
    await open('lines', `${'# Far down.\n'.repeat(80)}steps:\n${routed}`)
    await tab.panel.getByRole('button', { name: 'never sees a failure' }).click()
    const active = tab.panel.locator('.cm-lineNumbers .cm-activeLineGutter')
    await expect.poll(() => active.innerText()).toBe('84')
    await editor.button('Try it').click()
    await tab.panel.getByRole('link', { name: 'Workflows' }).last().click()
    await row('lines').waitFor()
    await tab.page.goBack()
    const pressed = tab.panel.locator('button[aria-pressed=true]:visible')
    await expect.poll(() => pressed.allInnerTexts()).toEqual(['Both', 'Try it'])
    expect(await editor.node('test').locator('[data-selected=true]').count()).toBe(1)

    await switchToChinese()
    await tab.panel.getByRole('button', { name: '这条路线看不到失败' }).waitFor()
  })

  test("a forge step's form has the settings of what it does, and a question its approvers", async () => {
    const { add, button, field, node, side } = editor
    const group = (name) => side.getByRole('group', { name })
    await open('forged', 'steps:\n  ask: { human: { question: Ship? } }\n')
    await node('ask').click()
    await button('Add', group('Approvers')).click()
    await field('Approvers 1').fill('ana')
    await add('Pull request', 'ship')
    await field('Do').selectOption('merge')
    await field('Method').waitFor()
    expect(await field('Title').count()).toBe(0)
    await field('Do').selectOption('pull-request')
    await field('Title').fill('Fix')
    await button('Add', group('Labels')).click()
    await field('Labels 1').fill('bug')
    expect(await field('Method').count()).toBe(0)
    expect(await editor.problems()).toBe('No problems')
    await editor.save()
    expect(parse(read('forged')).steps).toEqual({
      ask: { human: { question: 'Ship?', approvers: ['ana'] }, next: 'ship' },
      ship: { forge: { do: 'pull-request', title: 'Fix', labels: ['bug'] } },
    })
  })

  test("an output field's choices stay numbers, and an empty setting beside them stays", async () => {
    const steps = (choices) => {
      const output = { type: 'object', required: [], properties: { stars: { enum: choices } } }
      return { rate: { agent: { prompt: 'Rate it', instructions: '', output } } }
    }
    await open('rated', stringify({ steps: steps([1, 2]) }))
    await editor.node('rate').click()
    await editor.field('Values, with commas between').fill('1, 2, 3')
    await editor.field('Values, with commas between').press('Enter')
    await editor.save()
    expect(parse(read('rated')).steps).toEqual(steps([1, 2, 3]))
  })

  test('a budget is set in money', async () => {
    await open('nap', 'budget: { tokens: 9 }\nsteps:\n  nap: { wait: { for: 1s } }\n')
    await editor.button('More settings', editor.side.getByRole('group', { name: 'Budget' })).click()
    await editor.field('Cost').pressSequentially('0.05')
    await editor.save()
    expect(read('nap')).toContain('cost: 0.05 }')
  })

  test('each toolbar is one line from 900 to 1,440 px', async () => {
    await open('wide')
    await editor
      .field('Name')
      .fill('A name that is much too long for a narrow window to show it all')
    const bars = [
      tab.panel.getByRole('toolbar').getByRole('button'),
      tab.panel.locator('h1').or(editor.button('Undo')).or(editor.button('Save')),
    ]
    const spreadOf = (parts) => {
      const boxes = parts.map((part) => part.getBoundingClientRect())
      return Math.max(...boxes.map((it) => it.bottom)) - Math.min(...boxes.map((it) => it.top))
    }
    for (const width of [900, 1030, 1200, 1280, 1440]) {
      await resize(width, 900)
      for (const bar of bars) await expect.poll(() => bar.evaluateAll(spreadOf)).toBeLessThan(40)
    }
  })

  test('a failed run is resumed with its mended file, after one step was run alone', async () => {
    const { button, node } = editor
    const source = (run) => `steps:
  first: { shell: { run: echo kept-output }, next: second }
  second: { shell: { run: '${run}' }, next: third }
  third: { shell: { run: '${run}' } }
`
    writeFileSync(fileOf('mended'), source('false'))
    const { run } = await call(host, 'runs.start', { id: 'mended', cwd })
    await call(host, 'tasks.wait', { id: run.id })
    writeFileSync(fileOf('mended'), source('true'))
    await tab.go(`tasks/${run.id}`)
    await tab.panel.getByText('Resume offers the edits').waitFor()
    await button('Rerun from here').click()
    await tab.dialog.getByLabel('Only this step').check()
    await button('Rerun', tab.dialog).click()
    await tab.panel.getByRole('heading', { name: 'mended · Only second' }).waitFor()
    await tab.panel.getByText('This run did only the step second').waitFor()
    await button('Resume').waitFor()

    await tab.go(`tasks/${run.id}`)
    await tab.panel.getByText('Resume offers the edits').waitFor()
    await button('Resume').click()
    expect(await tab.dialog.getByLabel('as it is now').isChecked()).toBe(true)
    await button('Resume', tab.dialog).click()
    await tab.panel.getByRole('heading', { name: 'mended · Resumed' }).waitFor()
    await node('third').getByRole('img', { name: 'Completed' }).waitFor()
    await node('first').click()
    await tab.panel
      .locator('pre', { hasText: /^kept-output/u })
      .first()
      .waitFor()
  })

  test('a workflow is exported to KNJ under its own id, and so is a copy of an imported one', async () => {
    writeFileSync(
      fileOf('exported'),
      'steps: { a: { agent: { prompt: Hi } } }\nx-knj: { id: original }\n',
    )
    writeFileSync(fileOf('exported.test'), 'cases: []\n')
    await go()
    await row('exported').first().waitFor()
    expect(await row('exported').count()).toBe(1)
    await editor.button('Export', row('exported')).click()
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      editor.button('exported.workflow.json').click(),
    ])
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).id).toBe('exported')
    await tab.page.keyboard.press('Escape')
  })
}
