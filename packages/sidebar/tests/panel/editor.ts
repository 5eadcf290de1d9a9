import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { script } from '@dsh-errand/testkit'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { call } from '../support/host.ts'
import { cwd, editor, fileOf, go, MINE, open, read, row, upload } from '../support/library.ts'
import { host, long, model, tab } from '../support/shared.ts'

const DESIGN = new URL('../../../workflow/tests/fixtures/fix-a-bug.yaml', import.meta.url)
const KNJ = new URL(
  '../../../knj-compat/tests/fixtures/samples/03-xor-loop.workflow.json',
  import.meta.url,
)

export function editorTests() {
  test.runIf(long)(
    'builds a workflow on the canvas from nothing, saves it and runs it',
    async () => {
      const { add, button, connect, field, node, route, side } = editor
      const design = parse(readFileSync(DESIGN, 'utf8'))
      const { plan, code, audit, docs } = design.steps
      await go()
      await button('New workflow').click()
      await button('Open in the editor').click()
      await field('Name').fill('Fix a bug')
      await field('Output').fill(design.output)
      await button('Add an input').click()
      await field("Input's name").fill('area')
      await field('Default').click()
      await field('Default').fill('server')

      await add('Agent', 'plan')
      await field('Prompt').fill(plan.agent.prompt)
      await add('Agent', 'code')
      await field('Prompt').fill(code.agent.prompt)
      await field('Attempts').fill('3')
      await button('More settings', side.getByRole('group', { name: 'Retry' })).click()
      await field('Delay').fill('10s')
      await field('Timeout').fill('30m')
      await button('More settings').last().click()
      await field('Max visits').fill('4')
      await add('Command', 'test')
      await field('Run').fill('npm test')
      await field('Allow failure').selectOption('Yes')
      await add('Remote agent', 'audit')
      await field('Remote').selectOption('"auditor"')
      await field('Message').fill(audit.a2a.message)
      await add('Agent', 'docs')
      await field('Prompt').fill(docs.agent.prompt)
      await button('More settings').last().click()
      await field('In').fill(docs.forEach.in)
      await button('More settings', side.getByRole('group', { name: 'For each' })).click()
      await field('Concurrency').fill('2')
      await add('Ask a person', 'review')
      await field('Question').fill('Ship it?')
      for (const [index, choice] of ['ship', 'rework'].entries()) {
        await button('Add', side.getByRole('group', { name: 'Choices' })).click()
        await field(`Choices ${index + 1}`).fill(choice)
      }

      // So far each step follows the one before. The arrow from audit is dragged on to review.
      await tab.panel.locator('[data-id="audit:next:docs"] polygon').dispatchEvent('click')
      await editor.drag(tab.panel.getByTitle('Drag to another step'), node('review'))
      await connect('test', 'docs')
      await node('test').click()
      await field('When').fill('output.exitCode == 0')
      await connect('test', 'code')
      await connect('review', '(end)')
      await node('review').click()
      await button('Add a route').click()
      await field('When', route(1)).fill("output.choice == 'rework'")
      await field('Go to', route(1)).selectOption('code')
      expect(await editor.problems()).toBe('No problems')
      if (long) expect(await tab.violations()).toEqual([])

      await button('Save and run').click()
      await field('Id', tab.dialog).fill('drawn')
      await button('Save', tab.dialog).click()
      await field('Brief', tab.panel).fill('Login breaks')
      expect(parse(read('drawn'))).toEqual(design)
      await button('Start').click()
      await button('ship').click()
      const [{ id }] = (await call(host, 'runs.list')).runs
      await expect.poll(async () => (await call(host, 'runs.get', { id })).state).toBe('completed')
      const { visits } = await call(host, 'runs.visits', { id })
      expect(new Set(visits.map(({ step }) => step))).toEqual(new Set(Object.keys(design.steps)))
    },
    300_000,
  )

  test('keeps canvas, forms and source in step, with one history that outlasts a reload', async () => {
    const { button, field, node } = editor
    await open('steps')
    await button('Both').click()
    const source = field('Source', tab.panel).first()
    await node('code').click()
    await field('Id').fill('fix')
    await field('Id').press('Enter')
    // The action's form comes once the executors are known. Until then, the first button is the step's.
    await field('Text').waitFor()
    await button('More settings').first().click()
    await field('Repeat count').fill('2')
    await expect.poll(() => source.innerText()).toContain('steps.fix.output')

    await source.press('Control+End')
    await tab.page.keyboard.insertText('output: ${{ steps.te')
    await tab.page.keyboard.type('l')
    await tab.panel.getByRole('option', { name: 'tell' }).and(tab.page.locator('li')).click()
    await tab.page.keyboard.insertText('outptu }}\n')
    expect(await editor.problems()).toContain('Did you mean "output"?')
    expect(await tab.panel.locator('.cm-lintRange-error').allInnerTexts()).toEqual(['outptu'])

    await tab.page.reload()
    await node('fix').click()
    while ((await editor.problems()) !== 'No problems') await tab.page.keyboard.press('Control+z')
    await editor.save()
    expect(read('steps')).toBe(
      MINE.replaceAll('code', 'fix').replace("brief }}' }", "brief }}', repeatCount: 2 }"),
    )
    await button('Undo').click()
    await button('Undo').click()
    await editor.save()
    expect(read('steps')).toBe(MINE)
  })

  test('moves and deletes steps, and marks a step that has a problem', async () => {
    await open('moved')
    await editor.drag(editor.node('tell'), editor.node('(end)'))
    await editor.save()
    expect(Object.keys(parse(read('moved'))['x-layout'])).toEqual(['code', 'tell'])
    await editor.button('Lay out automatically').click()
    await editor.save()
    expect(read('moved')).toBe(MINE)
    await editor.node('code').click()
    await tab.page.keyboard.press('Delete')
    await editor.node('tell').getByRole('img', { name: 'Error' }).waitFor()
    expect(await editor.problems()).toContain('"code"')
  })

  test.runIf(long)(
    'finds a step among 100, and gives it a model and output fields to route on',
    async () => {
      const { button, field, node } = editor
      const stepAt = (n) =>
        `  s${n}:\n    agent: { prompt: Go }\n    next: ${n < 100 ? `s${n + 1}` : 'end'}\n`
      const steps = Array.from({ length: 100 }, (_, index) => stepAt(index + 1))
      await open('large', `steps:\n${steps.join('')}`)
      await field('Go to a step', tab.panel).selectOption('s70')
      await field('Model').selectOption({ index: 1 })
      await button('Add a field').click()
      await field('Type').selectOption('Yes or no')
      await field('When').fill('output.')
      await field('When').press('f')
      await tab.panel.locator('li[role=option]', { hasText: 'field' }).click()
      await editor.connect('s70', 's69')
      await tab.panel.getByText('↺ otherwise').click()
      await tab.page.keyboard.press('Delete')
      await editor.connect('s70', 's72')
      await node('s70').click()
      await editor.save()
      const [{ id }] = (await call(host, 'workflows.choices')).models
      const output = {
        type: 'object',
        required: ['field'],
        properties: { field: { type: 'boolean' } },
      }
      expect(parse(read('large')).steps.s70).toEqual({
        agent: { prompt: 'Go', model: id, output },
        routes: [{ if: 'output.field', to: 's71' }, { to: 's72' }],
      })
    },
  )

  test('follows a file that changes on disk, and asks when the draft has changed too', async () => {
    await open('shared')
    writeFileSync(fileOf('shared'), `${MINE}name: Theirs\n`)
    await tab.panel.getByRole('heading', { name: 'Theirs Saved' }).waitFor()
    await tab.panel.getByText('this is its new version').waitFor()
    expect(await editor.button('Undo').isDisabled()).toBe(true)
    await editor.field('Name').fill('Mine')
    writeFileSync(fileOf('shared'), `${MINE}name: Theirs again\n`)
    await editor.button('Save').click()
    await editor.button('Keep mine').click()
    expect(read('shared')).toContain('Theirs again')
    await editor.save()
    expect(read('shared')).toBe(`${MINE}name: Mine\n`)
  })

  test("tries an unsaved draft: a dry run, and one step with an earlier run's inputs", async () => {
    const { button, field, node, side } = editor
    await open('tried')
    const { run } = await call(host, 'runs.start', { id: 'tried', cwd, brief: 'it' })
    await call(host, 'tasks.wait', { id: run.id })
    await node('tell').click()
    await field('Text').fill('again ${{ steps.code.output }}')
    await button('Try it').click()
    await button('Walk through it').click()
    await side.getByText('"again HELLO"').waitFor()
    expect(await node('tell').innerText()).toMatch(/2$/u)
    await button('Run the step').click()
    await side.getByText('AGAIN FIX IT').waitFor()
    await field('Step').selectOption('code')
    await side.getByText('AGAIN FIX IT').waitFor({ state: 'detached' })
    expect(read('tried')).toBe(MINE)
  })

  test("the assistant's first, invalid edit is repaired on its second, as one undo step", async () => {
    const { button, field, node, side } = editor
    const use = (name, args, more = {}) => ({ tools: [{ name, args }], ...more })
    const ask = async (...replies) => {
      await field('Message to the assistant').fill(script(...replies))
      await button('Send').click()
    }
    await open('helped')
    await button('Assistant').click()
    await ask(
      use('set', { path: ['steps', 'tell', 'onError'], value: 'cdoe' }, { reasoning: 'Go back.' }),
      use('set', { path: ['steps', 'tell', 'onError'], value: 'code' }, { hold: 'second' }),
      'A failure now goes back.',
    )
    await node('tell').getByRole('img', { name: 'Error' }).waitFor()
    await side.getByText('110 tokens').waitFor()
    expect(await side.locator('details[open]').innerText()).toContain('Go back.')
    await model.held('second')
    expect(model.requests.at(-1).toolResults.at(-1)).toContain('Did you mean "code"?')
    model.release('second')
    await button('Undo these changes').waitFor()
    await node('tell').getByText('Edited').waitFor()
    expect(await editor.problems()).toBe('No problems')
    if (long) expect(await tab.violations()).toEqual([])
    expect(read('helped')).toBe(MINE)
    await button('Undo').click()
    await tab.panel.getByRole('heading', { name: 'helped Saved' }).waitFor()
    expect(await side.getByText('Undone').count()).toBe(2)
    await button('Redo').click()
    expect(await side.getByText('Undone').count()).toBe(0)
    await editor.save()
    expect(read('helped')).toBe(`${MINE}    onError: code\n`)

    await ask({ hold: 'never' })
    await model.held('never')
    await button('Stop').click()
    await side.getByRole('img', { name: 'Canceled' }).waitFor()
  })

  test('the library searches, duplicates, imports, exports and deletes', async () => {
    const { button, field } = editor
    writeFileSync(fileOf('listed'), MINE)
    await go()
    await field('Search workflows', tab.panel).fill('LISTED')
    await button('Duplicate', row('listed')).click()
    await button('Save').click()
    await button('Save', tab.dialog).click()
    await tab.panel.getByRole('heading', { name: 'listed-copy Saved' }).waitFor()
    expect(read('listed-copy')).toBe(MINE)

    await go()
    await upload('listed.yaml', Buffer.from(`\uFEFF${MINE}# More.\n`.replaceAll('\n', '\r\n')))
    await button('Save').click()
    await tab.dialog.getByText('This id is taken').waitFor()
    expect(read('listed')).toBe(MINE)
    await button('Replace').click()
    await tab.panel.getByRole('heading', { name: 'listed Saved' }).waitFor()
    await button('Export').click()
    await tab.dialog.getByText('That format cannot hold this workflow').waitFor()
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      button('listed.yaml').click(),
    ])
    expect(readFileSync(await download.path(), 'utf8')).toBe(`${MINE}# More.\n`)
    await tab.page.keyboard.press('Escape')

    await go()
    await upload('huge.yaml', Buffer.alloc(8 * 2 ** 20 + 1, '#'))
    await tab.panel.getByText(/huge\.yaml.*8 MiB/u).waitFor()
    await upload('old.json', readFileSync(KNJ))
    await editor.node('(end)').waitFor()
    expect(await editor.problems()).toBe('No problems')
    await go()
    await tab.panel
      .getByRole('table', { name: 'Unsaved drafts' })
      .getByText('Not saved yet')
      .last()
      .waitFor()
    if (long) expect(await tab.violations()).toEqual([])
    await button('Delete', row('listed-copy')).click()
    await button('Delete', tab.dialog).click()
    await tab.page.mouse.move(0, 0)
    await row('listed-copy').waitFor({ state: 'detached' })
    expect(existsSync(fileOf('listed-copy'))).toBe(false)
  })
}
