import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { project, startWorkflows, work, write } from './workflow-host.ts'

const SOURCE = '# mine\nsteps:\n  code: { work: { name: code } } # kept\n'
const errand = await startWorkflows()

const codeOf = (name, input) =>
  errand.call(name, input).then(
    () => 'ok',
    (error) => error.code,
  )

describe('saving', () => {
  async function opened(text) {
    const cwd = project({ main: text })
    const { file, version, source } = await errand.call('workflows.open', { id: 'main', cwd })
    return { cwd, file, version, source }
  }

  test('what was opened changes nothing, and an edit keeps BOM, CRLF and mode', async () => {
    const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
    const draft = await opened(asOnWindows(SOURCE))
    expect(draft.source).toBe(SOURCE)
    chmodSync(draft.file, 0o640)
    const { ino } = statSync(draft.file)
    expect((await errand.call('workflows.save', draft)).version).toBe(draft.version)
    expect(statSync(draft.file).ino).toBe(ino)

    await errand.call('workflows.save', { ...draft, source: `${SOURCE}name: 新\n` })
    expect(readFileSync(draft.file, 'utf8')).toBe(asOnWindows(`${SOURCE}name: 新\n`))
    expect(statSync(draft.file).mode & 0o777).toBe(0o640)
    expect(readdirSync(join(draft.file, '..'))).toEqual(['main.yaml'])
  })

  test('of two saves of one version only one is taken, and none over a change on disk', async () => {
    const draft = await opened(SOURCE)
    const save = (name) =>
      codeOf('workflows.save', { ...draft, source: `${SOURCE}name: ${name}\n` })
    expect(new Set(await Promise.all([save('a'), save('b')]))).toEqual(
      new Set(['ok', 'workflow-conflict']),
    )
    project({ main: '# theirs\n' }, draft.cwd)
    expect(await save('c')).toBe('workflow-conflict')
    expect(readFileSync(draft.file, 'utf8')).toBe('# theirs\n')
  })

  test('a linked file stays a link', async () => {
    const cwd = write(project({ other: SOURCE }), { 'real.yaml': SOURCE })
    symlinkSync(join(cwd, 'real.yaml'), join(cwd, '.dsh/workflows/main.yaml'))
    const { file, version } = await errand.call('workflows.open', { id: 'main', cwd })
    await errand.call('workflows.save', { cwd, file, version, source: '# new\n' })
    expect(lstatSync(file).isSymbolicLink()).toBe(true)
    expect(readFileSync(join(cwd, 'real.yaml'), 'utf8')).toBe('# new\n')
  })

  test('a new workflow needs a free id, unless it is to replace one', async () => {
    const cwd = scratchDir()
    const { file } = await errand.call('workflows.save', { cwd, id: '修复', source: SOURCE })
    expect(file).toBe(join(cwd, '.dsh/workflows/修复.yaml'))
    expect(await codeOf('workflows.save', { cwd, id: '修复', source: '{}' })).toBe(
      'workflow-exists',
    )
    await errand.call('workflows.save', { cwd, id: '修复', source: '{}', replace: true })
    expect(readdirSync(join(file, '..'))).toEqual(['修复.json'])
    await errand.call('workflows.delete', { cwd, file: file.replace('.yaml', '.json') })
    expect(readdirSync(join(file, '..'))).toEqual([])
  })

  test('only workflows can be written or deleted, and only UTF-8 opened', async () => {
    const cwd = write(project({ latin: Buffer.from('name: caf\xe9', 'latin1') }), {
      'notes.yaml': 'x',
    })
    const file = join(cwd, 'notes.yaml')
    const create = (more) => codeOf('workflows.save', { cwd, id: 'a', source: SOURCE, ...more })
    expect(await create({ id: '../a' })).toBe('invalid-id')
    expect(await create({ dir: cwd, id: 'notes' })).toBe('workflow-exists')
    expect(await create({ source: '#'.repeat(2 ** 20 + 1) })).toBe('file-too-large')
    expect(await codeOf('workflows.delete', { cwd, file })).toBe('workflow-not-found')
    expect(await codeOf('workflows.open', { cwd, id: 'latin' })).toBe('invalid-encoding')
    expect(existsSync(file)).toBe(true)
  })
})

describe('an unsaved text', () => {
  test('has a dry run before it has a file', async () => {
    const { visits } = await errand.call('workflows.dry-run', {
      file: '/nowhere/new.yaml',
      source: SOURCE,
    })
    expect(visits.map(({ step }) => step)).toEqual(['code'])
  })

  test("runs one step with an earlier run's inputs", async () => {
    const steps = (give) => ({
      a: work('a', { give: 'first' }, { next: 'b' }),
      b: work('b', { give }),
    })
    const earlier = await errand.run({ steps: steps('old') })
    const source = JSON.stringify({ steps: steps('new after ${{ steps.a.output }}') })
    const { run } = await errand.call('runs.rerun', {
      id: earlier.id,
      mode: 'only',
      step: 'b',
      source,
    })
    expect((await errand.settled(run.id)).output).toBe('new after first')
    expect(errand.log(run.id)).toEqual(['b'])
  })
})
