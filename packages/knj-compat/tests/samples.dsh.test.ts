import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { FAILS, gives, startSampleHost, statuses } from './sample-host.ts'
import { samples } from './graphs.ts'

const { model, agents, cwd, first, call, get, post, upload, create, run, untilIdle } =
  await startSampleHost(['catalog', 'scheduler'])

test('every sample imports with no problem', () => {
  const results = first.workflows.map(({ id, status, problems }) => [id, status, problems])
  expect(results).toEqual(Object.values(samples).map(({ id }) => [id, 'created', []]))
})

test('the legacy stages run in their order, and the second is told of its skill', async () => {
  expect((await run('wf-seed-swap')).status).toBe('success')
  expect(agents.order()).toEqual(['collect', 'group', 'leaflet'])
  expect(model.requests.at(-2).system).toContain('garden-calendar')
})

describe('the parallel sample', () => {
  const inputs = { city: 'Cardiff' }

  test('makes its folder, runs three branches at once, and plans once', async () => {
    agents.replies.menu = [{ hold: 'menu', text: 'Soup' }]
    const id = await create('wf-picnic', { inputs })
    await expect
      .poll(() => agents.order().toSorted((a, b) => a.localeCompare(b)))
      .toEqual(['budget', 'invite', 'invite', 'menu', 'outline', 'venue'])
    expect(existsSync(join(cwd, 'out', id))).toBe(true)
    expect(agents.prompts('outline')[0]).toMatch(
      /^Outline a picnic in Cardiff: A brief\nGuest list file: \nOther files:\n\n/u,
    )
    expect((await post(`/tasks/${id}/resume`)).status).toBe(409)
    model.release('menu')

    expect((await untilIdle(id)).status).toBe('success')
    expect(agents.prompts('plan')).toEqual([
      expect.stringContaining(
        `Place: Bute Park. Cost: 80. Food: Soup. Use this invitation: Come along. Save it under ${cwd}/out/${id}/.`,
      ),
    ])
    expect((await get(`/tasks/${id}/stages/invite`)).data).toEqual([
      { text: 'Come along' },
      { text: 'Come along' },
    ])
  })

  test('succeeds with one copy, and keeps a file input apart from the attachments', async () => {
    agents.replies.invite = [FAILS]
    const files = {
      fileInputs: { guestList: await upload('guests.txt', 'Ann') },
      attachments: [await upload('地图.txt', 'Map')],
    }
    const task = await run('wf-picnic', { inputs, ...files })
    expect((await get(`/tasks/${task.id}/results`)).results.invite).toEqual([
      { text: 'Come along' },
    ])
    const [, guests, others] = /Guest list file: (.*)\nOther files:\n(.*)\n\n/u.exec(
      agents.prompts('outline')[0],
    )
    expect([task.status, readFileSync(guests, 'utf8'), readFileSync(others, 'utf8')]).toEqual([
      'success',
      'Ann',
      'Map',
    ])
  })

  test('lets the other branches finish after a failure, and resumes under the same id', async () => {
    agents.replies = { venue: [FAILS], menu: [{ hold: 'late', text: 'Soup' }] }
    const id = await create('wf-picnic', { inputs, id: 'picnic-1' })
    await expect.poll(async () => statuses((await get(`/tasks/${id}`)).task).venue).toBe('failed')
    model.release('late')
    const failed = await untilIdle(id)
    expect([id, failed.status, failed.error]).toEqual([
      'picnic-1',
      'failed',
      expect.stringContaining('"venue" failed'),
    ])
    expect(statuses(failed)).toEqual({
      outline: 'done',
      venue: 'failed',
      menu: 'done',
      invite: 'done',
      budget: 'pending',
      plan: 'pending',
    })

    agents.asked = []
    const resumed = await post(`/tasks/${id}/resume`)
    expect([resumed.mode, resumed.task.id, resumed.runId === id]).toEqual(['resume', id, false])
    expect(new Set(Object.values(statuses(await untilIdle(id))))).toEqual(new Set(['done']))
    expect(agents.order()).toEqual(['venue', 'budget', 'plan'])
    expect(agents.prompts('plan')[0]).toContain('/out/picnic-1/')
    expect((await post('/tasks', { workflowId: 'wf-recipe', id })).status).toBe(409)
  })
})

test.each([
  ['small', [true], 'classify translate check', 'success'],
  ['large', [false, true], 'classify glossary translate check repair check', 'success'],
  [
    'small',
    [false, undefined, false],
    'classify translate check repair check repair check',
    'failed',
  ],
])('the loop sample, %s and passing %j, runs %s', async (size, passes, order, status) => {
  agents.replies = { classify: [gives({ size })], check: passes.map((passed) => gives({ passed })) }
  const task = await run('wf-recipe')
  expect([agents.order().join(' '), task.status]).toEqual([order, status])
  expect(agents.prompts('translate')[0]).toContain(
    size === 'small' ? 'Glossary: []' : 'Glossary: [["fold"]]',
  )
})

test.each([
  [['approve'], 'draft proofread publish'],
  [['Small edits', '驳回', '通过'], 'draft proofread polish proofread draft proofread publish'],
  [['Drop it'], 'draft proofread'],
  [['reject', '驳回', '驳回', '驳回', '通过'], `${'draft proofread '.repeat(5)}publish`],
])('the review sample, decided %j, runs %s', async (decisions, order) => {
  const id = await create('wf-museum-label', { storyCode: 'US-7' })
  const expected = ['', '']
  for (const [round, decision] of decisions.entries()) {
    expect(await untilIdle(id)).toMatchObject({ status: 'waiting-human', currentStage: 'review' })
    expect(
      (await post(`/tasks/${id}/decide`, { decision, feedback: `note ${round}` })).status,
    ).toBe(200)
    expected.push(`note ${round}`, '')
  }
  const task = await untilIdle(id)
  expect([agents.order().join(' '), task.status, task.decisions.length]).toEqual([
    order,
    'success',
    decisions.length,
  ])
  const feedback = agents.asked.map(({ prompt }) => /\[人工意见\]\n(.*)/u.exec(prompt)?.[1] ?? '')
  expect(feedback).toEqual(expected.slice(0, feedback.length))
  for (const prompt of agents.prompts('publish'))
    expect(prompt).toContain('label.md for print. Reference: US-7')
})

describe('importing', () => {
  const store = (...workflows) => JSON.stringify({ workflows })
  const outcomes = ({ workflows, schedules }) =>
    [...workflows, ...schedules].map(({ id, status }) => `${id} ${status}`)

  test('replaces a workflow only when asked, and never its own source', async () => {
    const out = scratchDir()
    const again = async (workflow, more = {}) =>
      outcomes(await call('workflows.import', { source: store(workflow), out, ...more }))
    const changed = { ...samples.recipe, name: 'Changed' }
    expect(
      [
        await again(samples.recipe),
        await again(samples.recipe),
        await again(changed, { overwrite: ['other'] }),
      ].flat(),
    ).toEqual(['wf-recipe created', 'wf-recipe unchanged', 'wf-recipe exists'])
    expect(readFileSync(join(out, 'wf-recipe.yaml'), 'utf8')).not.toContain('Changed')
    expect(await again(changed, { overwrite: ['wf-recipe'] })).toEqual(['wf-recipe replaced'])

    const path = join(out, 'wf-picnic.json')
    writeFileSync(path, store(samples.picnic))
    expect(outcomes(await call('workflows.import', { path, out, overwrite: true }))).toEqual([
      'wf-picnic refused',
    ])
    expect(readFileSync(path, 'utf8')).toBe(store(samples.picnic))
  })

  test('takes a whole home: the store, snapshots of deleted workflows, and schedules that then run', async () => {
    const old = scratchDir()
    const scheduled = {
      cron: '0 0 2 * * ?',
      cwd,
      executionKind: 'knj-workflow',
      workflowId: 'moved',
    }
    const files = {
      'dev-orchestrator/workflows.json': store({ ...samples.picnic, id: 'moved' }, 'damaged'),
      'dev-orchestrator/tasks/t1/task.json': JSON.stringify({
        workflowSnapshot: { ...samples.recipe, id: 'moved' },
      }),
      'dev-orchestrator/tasks/t2/task.json': JSON.stringify({
        workflowSnapshot: { ...samples.recipe, id: 'gone' },
      }),
      'dev-orchestrator/tasks/t3/task.json': '{"id":',
      'profiles/web/dsh-scheduler/attachments/att-1/map.txt': 'Map',
      'profiles/web/dsh-scheduler/tasks.json': JSON.stringify({
        version: 1,
        tasks: [
          {
            ...scheduled,
            name: '每日 Picnic',
            workflowPathInputs: { city: 'Bath' },
            workflowAttachments: [{ uploadId: 'att-1', name: 'map.txt' }],
          },
          { name: 'Off', enabled: false, type: 'interval', everyMinutes: 90, prompt: 'Hello' },
          { name: 'Past', type: 'once', runAt: '2020-01-01T00:00:00Z', prompt: 'Hello' },
        ],
      }),
    }
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(old, name)), { recursive: true })
      writeFileSync(join(old, name), text)
    }
    const out = scratchDir()
    const result = await call('workflows.import', {
      path: old,
      out,
      zone: 'Asia/Shanghai',
    })
    expect(outcomes(result)).toEqual([
      'moved created',
      'gone created',
      '每日-picnic created',
      'off created',
      'past refused',
    ])
    expect(result.skipped.map(({ from }) => basename(from))).toEqual([
      'task.json',
      'workflows.json',
    ])
    expect((await call('schedules.get', { id: 'off' })).schedule.paused).not.toBeNull()

    const path = join(old, 'profiles/web/dsh-scheduler/tasks.json')
    const alone = await call('workflows.import', { path, out })
    expect(outcomes(alone)).toEqual(['每日-picnic unchanged', 'off unchanged', 'past refused'])

    const { entry } = await call('schedules.run', { id: '每日-picnic' })
    expect((await untilIdle(entry.task)).status).toBe('success')
    expect(agents.prompts('outline')[0]).toMatch(/picnic in Bath[^]*Other files:\n.*map\.txt/u)
  })
})
