/** What most boots do not need is loaded only when it is used. */
import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { fullBundle, root } from '../scripts/workspace.ts'

const STATIC_IMPORT = /^(?:import|export)\b[^(\n]*"(\.\.?\/[^"]+)";$/gmu
const ANY_IMPORT = /"(\.\.?\/[^"]+-[\da-f]{8}\.js)"/gu
/** The bundler heads the code of each source file with its path. */
const SOURCE = /^\/\/ \S*\/packages\/([\w-]+\/src\/.*)$/gmu

const entries = globSync('*.ts', { cwd: join(fullBundle.dir, 'src') }).map((file) =>
  file.slice(0, -3),
)

/** The source files that an entry of the bundle reaches by such imports. */
function sourcesOf(entry, imports) {
  const files = new Set([join(fullBundle.dir, 'lib', `${entry}.js`)])
  const sources = []
  for (const file of files) {
    const code = readFileSync(file, 'utf8')
    for (const [, path] of code.matchAll(imports)) files.add(join(dirname(file), path))
    for (const [, source] of code.matchAll(SOURCE)) sources.push(source)
  }
  return sources.toSorted((a, b) => a.localeCompare(b))
}

const reaching = (source, imports = ANY_IMPORT) =>
  entries.filter((entry) => sourcesOf(entry, imports).includes(source))

test.each(['check.ts', 'file/document.ts', 'expressions/evaluate.ts'])(
  "the workflow format's %s, whose libraries are a third of a boot's code, loads with no entry",
  (file) => {
    expect(reaching(`workflow-graph/src/${file}`)).toContain('workflow')
    expect(reaching(`workflow-graph/src/${file}`, STATIC_IMPORT)).toEqual([])
  },
)

test("only the KNJ row's registrations and the check's own script load with their entries", () => {
  const loaded = entries.map((entry) => [
    entry,
    sourcesOf(entry, STATIC_IMPORT).filter((source) => /^(?:knj-)?compat\//u.test(source)),
  ])
  expect(Object.fromEntries(loaded.filter(([, sources]) => sources.length > 0))).toEqual({
    'compat-script': ['compat/src/task-script.ts'],
    'knj-compat': [
      'knj-compat/src/command/command.ts',
      'knj-compat/src/index.ts',
      'knj-compat/src/operations.ts',
      'knj-compat/src/routes/web.ts',
      'knj-compat/src/scheduler/service.ts',
      'knj-compat/src/schemas.ts',
      'knj-compat/src/services.ts',
    ],
  })
})

test('only the command can load the check later, and only the KNJ row the importer', () => {
  expect(reaching('compat/src/engine.ts')).toEqual(['bin'])
  expect(reaching('knj-compat/src/import/translate.ts')).toEqual(['knj-compat'])
})

test('no package but the command depends on the check or the KNJ layer', () => {
  const dependents = globSync('packages/*/package.json', { cwd: root }).flatMap((file) => {
    const manifest = JSON.parse(readFileSync(join(root, file), 'utf8'))
    const { name, dependencies, devDependencies, peerDependencies } = manifest
    const names = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies })
    return names.some((one) => /^@dsh-errand\/(?:knj-)?compat$/u.test(one)) ? name : []
  })
  expect(dependents).toEqual(['@dsh-errand/cli'])
})
