import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { scratchDir, script, startHost, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { fullBundle } from '../scripts/workspace.ts'
import { run } from './support/command.ts'

const home = scratchDir()
const cwd = scratchDir()
const STEPS = 8
let model
let web
let bare

beforeAll(async () => {
  model = await startModel()
  web = await startHost({ home, profile: 'web', packages: [fullBundle.dir], model })
  bare = await startHost({ home, packages: [fullBundle.dir], model })
  const steps = Array.from({ length: STEPS }, (_, index) => [
    `s${index}`,
    {
      shell: { run: `echo ${index} >> "$LOG"`, env: { LOG: '${{ brief }}.log' } },
      next: index + 1 < STEPS ? `s${index + 1}` : 'end',
    },
  ])
  writeFileSync(join(cwd, 'count.yml'), stringify({ version: 1, steps: Object.fromEntries(steps) }))
})
afterAll(async () => {
  await Promise.all([web.stop(), bare.stop()])
  await model.close()
})

const start = (host, request) =>
  host.evaluate(async (ctx, given) => (await ctx.errandTasks.start(given)).task.id, {
    cwd,
    ...request,
  })
const settled = (host, id) => host.evaluate((ctx, task) => ctx.errandTasks.settled(task), id)
const errand = (...args) =>
  run(process.execPath, [join(fullBundle.dir, 'lib', 'bin.js'), ...args], { cwd, env: web.env })

test('two hosts and two errand runs work at once, and every step runs exactly once', async () => {
  const action = { workflow: { file: join(cwd, 'count.yml') } }
  const served = async (text, starter, watcher) =>
    (await settled(watcher, await start(starter, { action, brief: { text } }))).state
  const typed = async (text) => {
    const { stdout, stderr } = await errand('run', 'count.yml', '--brief', text, '--json')
    expect(stdout, stderr).toContain('"state"')
    return JSON.parse(stdout).state
  }
  const commands = Promise.all([typed('cli-0'), typed('cli-1')])
  let busy = true
  const done = commands.finally(() => (busy = false))
  const names = ['cli-0', 'cli-1']
  // The hosts keep writing for as long as the commands do.
  for (let round = 0; round === 0 || busy; round += 1) {
    names.push(`web-${round}`, `bare-${round}`)
    const states = await Promise.all([
      served(`web-${round}`, web, bare),
      served(`bare-${round}`, bare, web),
    ])
    expect(states).toEqual(['completed', 'completed'])
  }
  expect(await done).toEqual(['completed', 'completed'])

  const counted = Array.from({ length: STEPS }, (_, index) => `${index}\n`).join('')
  for (const name of names)
    expect(readFileSync(join(cwd, `${name}.log`), 'utf8'), name).toBe(counted)
  expect(await web.evaluate(async (ctx) => (await ctx.errandTasks.list({ limit: 1 })).total)).toBe(
    names.length,
  )
})

test("a process that starts leaves another's running turn alone, and takes it over once that one is killed", async () => {
  await bare.stop()
  const prompt = script({ hold: 'turn', text: 'Done.' })
  const id = await start(web, { action: { agent: { prompt } } })
  const { sessionId } = await model.held('turn')
  const asked = () => model.requests.filter((request) => request.sessionId === sessionId).length

  await bare.restart()
  const other = await start(bare, { action: { shell: { run: 'true' } } })
  expect(await settled(bare, other)).toMatchObject({ state: 'completed' })
  expect(asked()).toBe(1)

  await web.kill()
  model.release('turn')
  expect(await settled(bare, id)).toMatchObject({ state: 'completed', output: 'Done.', attempt: 1 })
  expect(asked()).toBe(2)
})

test("a host that has read the store's files loses nothing to an errand run and a kill", async () => {
  await bare.evaluate((ctx) => {
    const fs = process.getBuiltinModule('node:fs')
    for (const entry of fs.readdirSync(ctx.errandStore.dataRoot, { withFileTypes: true })) {
      if (entry.isFile()) fs.readFileSync(`${entry.parentPath}/${entry.name}`)
    }
  })
  expect((await errand('run', 'count.yml', '--brief', 'late')).code).toBe(0)
  const ids = []
  while (ids.length < 20) ids.push(await start(bare, { action: { human: { question: 'Kept?' } } }))
  await bare.kill()
  await bare.restart()
  const found = (ctx, all) =>
    Promise.all(all.map(async (id) => (await ctx.errandTasks.get(id))?.id))
  expect(await bare.evaluate(found, ids)).toEqual(ids)
})

test('the store is sound afterwards', async () => {
  await bare.stop()
  const [file] = globSync('errand/*.{db,sqlite}', { cwd: home })
  using database = new DatabaseSync(join(home, file), { readOnly: true })
  expect(database.prepare('PRAGMA integrity_check').all()).toEqual([{ integrity_check: 'ok' }])
})

test('errand doctor names a store that has been emptied, and leaves it so', async () => {
  const file = join(home, 'errand', 'tasks.db')
  writeFileSync(file, '')
  const { code, stdout, stderr } = await errand('doctor')
  expect(code).not.toBe(0)
  expect(stdout + stderr).toContain(`${file} is damaged (it is empty)`)
  expect(readFileSync(file)).toHaveLength(0)
})
