import { execFileSync } from 'node:child_process'
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { ask, project, startWorkflows, work, write } from './workflow-host.ts'

const shared = scratchDir()
let errand
beforeAll(async () => {
  errand = await startWorkflows({ config: { 'errand-workflow': { dirs: [shared] } } })
})

const gives = (give, more = {}) => ({ steps: { a: work('a', { give }) }, ...more })
const read = (path) => readFileSync(path, 'utf8')
const refusal = (code, text) => ({ code, message: expect.stringContaining(text) })
const dataRoot = () => join(errand.host.home, 'errand')

async function upload(name, text) {
  const base64 = Buffer.from(text).toString('base64')
  return { upload: (await errand.call('runs.upload', { name, base64 })).upload }
}

describe('workflow files', () => {
  const outputOf = async (request) =>
    (await errand.settled((await errand.call('runs.start', request)).run.id)).output

  test("an id is looked up in the project, then in dirs, then in DSH's home", async () => {
    const cwd = project({ where: gives('project') })
    write(shared, { 'where.json': gives('dirs') })
    write(errand.host.home, { 'workflows/where.yml': gives('home') })
    expect(await outputOf({ id: 'where', cwd })).toBe('project')
    rmSync(join(cwd, '.dsh/workflows/where.yaml'))
    expect(await outputOf({ id: 'where', cwd })).toBe('dirs')
    rmSync(join(shared, 'where.json'))
    expect(await outputOf({ id: 'where', cwd })).toBe('home')
    rmSync(join(errand.host.home, 'workflows/where.yml'))
  })

  test('a file with a byte-order mark, CRLF and a Chinese name runs', async () => {
    const text =
      '\uFEFFname: 修复\r\nsteps:\r\n  a:\r\n    work:\r\n      name: |\r\n        你好\r\n'
    expect(await outputOf({ id: '修 复', cwd: project({ '修 复': text }) })).toBe('你好\n')
  })

  test('a broken file is listed with its problem, kept, and hides no other', async () => {
    const cwd = project({ bad: 'steps:\n  a: [', good: gives(1), twin: gives(1), huge: '' })
    write(cwd, { '.dsh/workflows/twin.json': gives(2), '.dsh/workflows/notes.txt': 'no workflow' })
    truncateSync(join(cwd, '.dsh/workflows/huge.yaml'), 2 ** 30)
    const { workflows } = await errand.call('workflows.list', { cwd })
    expect(workflows.map(({ id, problems }) => [id, problems[0]?.code])).toEqual([
      ['bad', 'invalid-syntax'],
      ['good', undefined],
      ['huge', 'file-too-large'],
      ['twin', 'unusable-file'],
      ['twin', 'unusable-file'],
    ])
    await expect(outputOf({ id: 'bad', cwd })).rejects.toMatchObject(
      refusal('invalid-workflow', 'bad.yaml:2:'),
    )
    await expect(outputOf({ id: 'twin', cwd })).rejects.toMatchObject(
      refusal('workflow-ambiguous', 'twin.json'),
    )
    expect((await errand.call('workflows.get', { id: 'bad', cwd })).source).toBe('steps:\n  a: [')
  })

  test.each(['missing', '..', '../outside'])(
    'the id %j is not found, and the known ids are named',
    async (id) => {
      const cwd = write(project({ good: gives(1) }), { '.dsh/outside.yaml': gives(1) })
      await expect(outputOf({ id, cwd })).rejects.toMatchObject(
        refusal('workflow-not-found', 'good'),
      )
    },
  )

  test('a file that appears in a folder that did not exist is announced', async () => {
    const cwd = scratchDir()
    await errand.call('workflows.list', { cwd })
    await errand.host.evaluate((ctx, dir) => {
      globalThis.stopListening = ctx.on('errand/workflows-changed', async () => {
        globalThis.announced = (await ctx.errandWorkflows.list({ cwd: dir })).map(({ id }) => id)
      })
    }, cwd)
    project({ fresh: gives(1) }, cwd)
    await expect.poll(() => errand.host.evaluate(() => globalThis.announced)).toEqual(['fresh'])
    await errand.host.evaluate(() => globalThis.stopListening())
  })

  test('the checker and the schema know the registered executors', async () => {
    const source = 'steps:\n  a:\n    work: { name: x, giv: 1 }'
    expect((await errand.call('workflows.check', { source })).problems).toMatchObject([
      { line: 3, suggestion: expect.stringContaining('give') },
    ])
    expect(JSON.stringify(await errand.call('workflows.schema'))).toContain(
      'Does what a test says.',
    )
  })

  test("the checker knows a sub-workflow's inputs", async () => {
    const cwd = project({
      main: { steps: { a: { workflow: { file: 'sub.yaml', inputs: { aera: 'x' } } } } },
      sub: gives(1, { inputs: { area: {} } }),
    })
    expect((await errand.call('workflows.get', { id: 'main', cwd })).problems).toMatchObject([
      { code: 'unknown-input', suggestion: expect.stringContaining('area') },
    ])
  })

  test('a dry run notes a sample that does not fit, and walks on', async () => {
    const steps = {
      a: work('a', {}, { next: 'sub' }),
      sub: { workflow: { id: 'sub', inputs: { n: '${{ steps.a.output }}' } } },
    }
    const cwd = project({ main: { steps }, sub: gives(1, { inputs: { n: { type: 'number' } } }) })
    expect(await errand.call('workflows.dry-run', { id: 'main', cwd })).toMatchObject({
      state: 'completed',
      notes: [expect.stringMatching(/"sub" would fail.*number/u)],
    })
  })

  test('a dry run walks sub-workflows with samples, and starts nothing', async () => {
    const cwd = project({
      main: {
        steps: {
          sub: { workflow: { id: 'sub' }, next: 'ok' },
          ok: ask('${{ steps.sub.output.n }}?'),
        },
      },
      sub: gives(1, { output: { n: '${{ steps.a.output }}' } }),
    })
    const before = (await errand.call('runs.list')).total
    expect(await errand.call('workflows.dry-run', { id: 'main', cwd })).toMatchObject({
      state: 'completed',
      visits: [{ step: 'sub' }, { step: 'ok', action: { human: { question: 'sample?' } } }],
    })
    expect((await errand.call('runs.list')).total).toBe(before)
  })
})

describe('briefs and inputs', () => {
  test('past 8,000 characters, a question gets the opening and the path of the whole text', async () => {
    const asked = async (brief) => {
      const id = await errand.start({ steps: { a: ask('${{ brief }}') } }, { brief })
      const [{ text }] = await errand.questions(id)
      return { ...(await errand.tasks('get', id)), text }
    }
    const limit = `标题\n${'😀'.repeat(7997)}`
    expect((await asked(limit)).text).toBe(limit)
    const { text, title, cwd } = await asked(`${limit}文`)
    const [, opening, path] = /^(.*)\n\n\[2001 more characters\. .* in (.*)\]$/su.exec(text)
    expect([title, Array.from(opening).length]).toEqual(['标题', 6000])
    expect([path.startsWith(cwd), read(path)]).toEqual([true, `${limit}文`])
  })

  test('with no brief, a run is named after its workflow and leaves no folder', async () => {
    const { title, cwd } = await errand.run(gives(1, { name: 'Tidy up' }))
    expect([title, readdirSync(cwd)]).toEqual(['Tidy up', ['.dsh']])
  })

  test('a missing input refuses the start, and is named', async () => {
    const workflow = gives(1, { inputs: { area: {}, tries: { type: 'number' } } })
    await expect(errand.start(workflow, { inputs: { tries: 'many' } })).rejects.toMatchObject({
      code: 'invalid-inputs',
      message: expect.stringMatching(/"area".*"tries"/u),
    })
  })

  test("a brief's data fills the inputs that the settings leave open", async () => {
    const cwd = project({
      main: gives('${{ inputs }}', { description: 'Both', inputs: { a: {}, b: {} } }),
    })
    const settings = { id: 'main', inputs: { a: 'pinned' } }
    const brief = { text: '', data: { a: 'sent', b: 'sent' } }
    const { task } = await errand.tasks('start', { action: { workflow: settings }, brief, cwd })
    expect((await errand.settled(task.id)).output).toEqual({ a: 'pinned', b: 'sent' })
    const described = await errand.host.evaluate(
      (ctx, args) =>
        ctx.errandTasks
          .executors()
          .find(({ kind }) => kind === 'workflow')
          .describe(...args),
      [settings, cwd],
    )
    expect(described).toMatchObject({ description: 'Both', input: { required: ['b'] } })
  })

  test('two starts with one key give one run', async () => {
    const request = { id: 'main', cwd: project({ main: gives(1) }), key: 'once' }
    const both = await Promise.all([1, 2].map(() => errand.call('runs.start', request)))
    expect(both[0].run.id).toBe(both[1].run.id)
  })
})

describe('files', () => {
  const withFile = gives(
    { spec: '${{ inputs.spec }}', files: '${{ files }}' },
    { inputs: { spec: { type: 'file' } } },
  )

  test('attachments get safe names of their own, in a folder that git ignores', async () => {
    const cwd = write(scratchDir(), { 'docs/Notes.txt': 'by path' })
    execFileSync('git', ['init', '-q', cwd])
    const attachments = [
      await upload('../../notes.txt', 'uploaded'),
      { path: 'docs/Notes.txt' },
      await upload('.gitignore', '!*'),
    ]
    const inputs = { spec: await upload('需求.md', '规格') }
    const { id, output } = await errand.run(withFile, { cwd, attachments, inputs })
    expect(output.files.map((path) => [basename(path), read(path)])).toEqual([
      ['notes.txt', 'uploaded'],
      ['2-Notes.txt', 'by path'],
      ['gitignore', '!*'],
      ['需求.md', '规格'],
    ])
    expect(output.spec).toBe(join(cwd, '.errand', id, '需求.md'))
    expect(execFileSync('git', ['status', '--porcelain'], { cwd }).toString()).not.toContain(
      '.errand',
    )

    const { run } = await errand.call('runs.rerun', { id, mode: 'from', step: 'a' })
    const rerun = await errand.settled(run.id)
    expect(read(rerun.output.spec)).toBe('规格')
    await expect(errand.call('runs.delete', { id })).rejects.toMatchObject({ code: 'run-in-use' })
    await errand.call('runs.delete', { id: run.id })
    expect([existsSync(dirname(rerun.output.spec)), read(output.spec)]).toEqual([false, '规格'])
    await errand.call('runs.delete', { id })
    expect(existsSync(dirname(output.spec))).toBe(false)
  })

  test('an upload of 32 MiB arrives whole, and a larger one is refused', async () => {
    const send = (bytes) =>
      errand.host.evaluate((ctx, size) => {
        const base64 = Buffer.alloc(size, 7).toString('base64')
        return ctx.errandControl.call('runs.upload', { name: 'big.bin', base64 })
      }, bytes)
    const most = 32 * 1024 * 1024
    const { output } = await errand.run(withFile, { inputs: { spec: await send(most) } })
    expect(readFileSync(output.spec).equals(Buffer.alloc(most, 7))).toBe(true)
    await expect(send(most + 1)).rejects.toMatchObject(refusal('file-too-large', 'big.bin'))
  })

  test('however a run is deleted, its files leave the directory', async () => {
    const cwd = scratchDir()
    const { id } = await errand.run(gives(1), { cwd, attachments: [await upload('a.txt', 'a')] })
    expect(existsSync(join(cwd, '.errand', id, 'a.txt'))).toBe(true)
    await errand.call('tasks.delete', { id })
    expect(existsSync(join(cwd, '.errand'))).toBe(false)
  })

  test('a file input by path is used where it is', async () => {
    const cwd = write(scratchDir(), { 'spec.md': '' })
    const { output } = await errand.run(withFile, { cwd, inputs: { spec: 'spec.md' } })
    expect(output).toEqual({ spec: join(cwd, 'spec.md'), files: [] })
  })

  test('a file that is missing, expired, too large or one too many refuses the start', async () => {
    const cwd = write(scratchDir(), { 'ok.txt': '', 'big.bin': '' })
    truncateSync(join(cwd, 'big.bin'), 32 * 1024 * 1024 + 1)
    const old = await upload('old.txt', '')
    const yesterday = new Date(Date.now() - 25 * 3_600_000)
    utimesSync(join(dataRoot(), 'uploads', old.upload), yesterday, yesterday)
    const folders = () => readdirSync(join(dataRoot(), 'tasks'))
    const before = folders()
    const ok = { path: 'ok.txt' }
    for (const [request, code, text] of [
      [{ inputs: { spec: 'gone.md' } }, 'file-not-found', 'gone.md'],
      [{ inputs: { spec: '.dsh' } }, 'file-not-found', 'is not a file'],
      [{ inputs: { spec: old } }, 'upload-not-found', '"spec"'],
      [{ attachments: [ok, { ...old, name: 'old.txt' }] }, 'upload-not-found', 'old.txt'],
      [{ attachments: [ok, { path: 'big.bin' }] }, 'file-too-large', 'big.bin'],
      [{ attachments: Array.from({ length: 21 }, () => ok) }, 'too-many-files', '20'],
    ]) {
      const start = errand.start(withFile, { cwd, inputs: { spec: 'ok.txt' }, ...request })
      await expect(start).rejects.toMatchObject(refusal(code, text))
    }
    expect([folders(), existsSync(join(cwd, '.errand'))]).toEqual([before, false])

    const fresh = await upload('fresh.txt', '')
    await errand.host.update({ config: { 'errand-workflow': { dirs: [shared], maxDepth: 7 } } })
    await expect.poll(() => readdirSync(join(dataRoot(), 'uploads'))).not.toContain(old.upload)
    expect(readdirSync(join(dataRoot(), 'uploads'))).toContain(fresh.upload)
  })

  test('nothing is written through a link where the folder would be', async () => {
    const [cwd, elsewhere] = [scratchDir(), scratchDir()]
    symlinkSync(elsewhere, join(cwd, '.errand'))
    const run = await errand.run(gives(1), { cwd, attachments: [await upload('a.txt', '')] })
    expect([run.error.code, readdirSync(elsewhere)]).toEqual(['inbox-unusable', []])
  })

  test("a peer names only the files that it sent, and they stay out of the endpoint's directory", async () => {
    const cwd = write(project({ main: withFile }), { 'private.txt': '' })
    const files = [{ name: 'sent.txt', path: join(write(scratchDir(), { in: 'sent' }), 'in') }]
    const start = (spec) =>
      errand.tasks('start', {
        action: { workflow: { id: 'main' } },
        brief: { text: '', data: { spec }, files },
        cwd,
        owner: 'peer:ci',
      })
    await expect(start('private.txt')).rejects.toMatchObject(refusal('invalid-inputs', '"spec"'))
    const { output } = await errand.settled((await start('sent.txt')).task.id)
    expect([read(output.spec), existsSync(join(cwd, '.errand'))]).toEqual(['sent', false])
  })
})

test('runs are found by title, brief and workflow, and leave the list when archived', async () => {
  const workflow = gives(1, { name: '夜间巡检' })
  const { id } = await errand.run(workflow, {
    title: 'Quarterly Audit',
    brief: '第一行\n修复登录页面的错误',
  })
  const found = async (query) => (await errand.call('runs.list', query)).runs.map((run) => run.id)
  for (const search of ['quarterly', '登录', '巡检', 'audit 错误']) {
    expect(await found({ search })).toEqual([id])
  }
  await errand.tasks('setArchived', id, true)
  expect(await found({ search: '登录' })).toEqual([])
  expect(await found({ search: '登录', archived: true })).toEqual([id])
  await errand.call('runs.delete', { id })
  await expect(errand.call('runs.get', { id })).rejects.toMatchObject({ code: 'run-not-found' })
})
