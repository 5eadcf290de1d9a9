import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeAll, expect, test } from 'vitest'
import { parse } from 'yaml'
import { fullBundle, published, root } from '../scripts/workspace.ts'
import { run } from './support/command.ts'
import { packed } from './support/tarballs.ts'

const singles = published().filter(({ name }) => name.startsWith('@dsh-errand/'))
const rowsOf = (dir) =>
  parse(readFileSync(join(dir, 'cordis.patch.yml'), 'utf8')).flatMap(({ insert }) => insert)

/** A project outside the workspace that has each tarball, and of the libraries only the peers. */
const project = scratchDir()
const specifiers = singles.flatMap(({ name, exports }) =>
  Object.keys(exports)
    .filter((path) => exports[path].endsWith('.ts'))
    .map((path) => name + path.slice(1)),
)

beforeAll(async () => {
  const modules = join(project, 'node_modules')
  for (const source of singles) {
    const { name, dir, peerDependencies = {} } = source
    const tarball = packed(source)
    mkdirSync(join(modules, name), { recursive: true })
    const unpacked = await run('tar', ['-xzf', tarball, '--strip-components=1'], {
      cwd: join(modules, name),
    })
    expect(unpacked).toMatchObject({ code: 0 })
    for (const peer of Object.keys(peerDependencies).filter(
      (id) => !existsSync(join(modules, id)),
    )) {
      mkdirSync(dirname(join(modules, peer)), { recursive: true })
      symlinkSync(join(dir, 'node_modules', peer), join(modules, peer))
    }
  }
  symlinkSync(join(root, 'node_modules', '@types'), join(modules, '@types'))
})

test('the bundle has the row of each plugin that it inlines, under the same id', () => {
  const plugins = singles.filter(
    ({ name, dir }) =>
      name in fullBundle.devDependencies && existsSync(join(dir, 'cordis.patch.yml')),
  )
  // The sidebar's row is named as the bundle, so that DSH loads the browser half.
  const expected = plugins
    .flatMap(({ dir }) => rowsOf(dir))
    .map(({ id, name }) => ({ id, name: name.replace('@', '').replace(/\/sidebar$/u, '') }))
  const byId = (a, b) => a.id.localeCompare(b.id)
  expect(rowsOf(fullBundle.dir).toSorted(byId)).toEqual(expected.toSorted(byId))
})

test('no package has DSH itself as a peer, on which pnpm 10 hangs in a project that has both', () => {
  expect(singles.filter((source) => source.peerDependencies?.['@deepseek-ai/dsh'])).toEqual([])
})

test('each packed plugin loads with only its peers installed', async () => {
  const rows = singles
    .filter(({ dir }) => existsSync(join(dir, 'cordis.patch.yml')))
    .flatMap(({ dir }) => rowsOf(dir))
  const source = rows.map(({ name }) => `console.log((await import('${name}')).name)`).join('\n')
  const { stdout, stderr } = await run(process.execPath, ['--input-type=module', '-e', source], {
    cwd: project,
  })
  expect(stdout.trim().split('\n'), stderr).toEqual(rows.map(({ id }) => id))
})

test("every entry's types resolve together, and describe the services", async () => {
  const imports = specifiers.map((name, index) => `export type * as entry${index} from '${name}'`)
  const use = `
    import type { Context } from '@deepseek-ai/cordis'
    import type { AgentSettings } from '@dsh-errand/executor-agent'
    export const state = async (ctx: Context) => (await ctx.errandTasks.get('id'))?.state
    export const noSuchMethod = (ctx: Context) => ctx.errandTasks.got
    export const noSuchAccess: AgentSettings['access'] = 'everything'
  `
  writeFileSync(join(project, 'use.mts'), [...imports, use].join('\n'))
  const compilerOptions = { module: 'nodenext', strict: true, noEmit: true, types: ['node'] }
  writeFileSync(
    join(project, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, files: ['use.mts'] }),
  )
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc')
  const { stdout } = await run(process.execPath, [tsc, '-p', '.', '--pretty', 'false'], {
    cwd: project,
  })
  // Declarations are checked too. What the peers' own declarations lack is not ours to mend.
  const problems = stdout
    .split('\n')
    .filter((line) => /^(use\.mts|node_modules\/@dsh-errand|error)/.test(line))
  expect(problems).toEqual([
    expect.stringContaining("'got' does not exist on type 'Tasks"),
    expect.stringContaining(`'"everything"' is not assignable`),
  ])
})
