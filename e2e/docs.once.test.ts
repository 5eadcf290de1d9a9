/** The manual's links, examples and generated pages, against the product. */
import { existsSync, globSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { splitWords } from '@dsh-errand/commands'
import { freePort, scratchDir, startHost } from '@dsh-errand/testkit'
import { Command } from 'commander'
import { beforeAll, describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { commands } from '../packages/cli/src/commands/index.ts'
import { ENTRIES } from '../scripts/reference/config.ts'
import { referencePages } from '../scripts/reference/pages.ts'
import { fullBundle, plugins, root } from '../scripts/workspace.ts'

const FENCE = /^```(\w*)\n(.*?)^```/gmsu

const read = (file) => readFileSync(resolve(root, file), 'utf8')
const proseOf = (file) => read(file).replaceAll(FENCE, '')
const pages = globSync('{.,docs/**,{packages,bundles,examples}/*}/*.md', { cwd: root })

const blocks = (...languages) =>
  pages.flatMap((page) =>
    [...read(page).matchAll(FENCE)]
      .filter(([, language]) => languages.includes(language))
      .map(([, , text]) => ({ page, text })),
  )
const yamlBlocks = blocks('yaml').map((block) => ({ ...block, value: parse(block.text) }))

const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.+)$/gmu)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const linksOf = (page) =>
  [
    ...proseOf(page)
      .replaceAll(/`[^`\n]*`/gu, '')
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/gu),
  ].map(([, path, anchor]) => ({
    page,
    anchor,
    file: resolve(root, path ? join(dirname(page), path) : page),
  }))

test('every link leads to a file and a heading', () => {
  const isBroken = ({ file, anchor }) =>
    !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))
  expect(pages.flatMap(linksOf).filter(isBroken)).toEqual([])
})

test('the index leads to every English page of the manual', () => {
  const listed = linksOf('docs/README.md').map(({ file }) => file)
  const isListed = (page) => listed.includes(resolve(root, page))
  const manual = pages.filter((page) => /^docs\/(?!zh\/|README)/u.test(page))
  expect(manual.length).toBeGreaterThan(0)
  expect(manual.filter((page) => !isListed(page))).toEqual([])
})

const recipeIn = (file) => yamlBlocks.find(({ page }) => page === file).text

test("the recipe's page has the config of the README, which a long test runs", () => {
  expect(recipeIn('docs/issue-to-pull-request.md')).toBe(recipeIn('README.md'))
})

/** Without the comments that end lines, which may be translated. */
const examplesOf = (page) =>
  [...read(page).matchAll(FENCE)].map(([block]) => block.replaceAll(/ {2,}# .*$/gmu, ''))

test.each([
  ['README.zh-CN.md', 'README.md'],
  ...pages
    .filter((page) => page.startsWith('docs/zh/'))
    .map((page) => [page, page.replace('zh/', '')]),
])('%s has the examples of %s', (chinese, english) => {
  expect(examplesOf(english).length).toBeGreaterThan(0)
  expect(examplesOf(chinese)).toEqual(examplesOf(english))
})

test('the references are what `npm run reference` would write', async () => {
  for (const { file, text } of await referencePages()) expect(read(file)).toBe(text)
})

const rows = yamlBlocks.flatMap(({ page, value }) =>
  (Array.isArray(value) ? value : [])
    .filter((row) => row.id?.startsWith('errand-'))
    .map((row) => ({ page, ...row })),
)

// These are not applied to a host, since they name real ports and remote addresses.
test.each(rows)('$page: the plugin takes the config of $id', async ({ id, config = {} }) => {
  const { dir } = plugins().find(({ name }) => `errand-${name.split('/')[1]}` === id)
  const { Config } = await import(join(dir, 'src/index.ts'))
  expect(Object.keys(Config?.dict ?? {})).toEqual(expect.arrayContaining(Object.keys(config)))
  Config?.(config)
  for (const [key, schema] of Object.entries(ENTRIES[id] ?? {})) {
    for (const entry of Object.values(config[key] ?? {})) schema.parse(entry)
  }
})

const lines = blocks('sh', 'console').flatMap(({ page, text }) =>
  [
    ...text
      .replaceAll('\\\n', '')
      .matchAll(/^(?:\$ )?(?:errand|npm run -s errand --) (.*?)(?: +[#>|] .*)?$/gmu),
  ].map(([, line]) => ({ page, line })),
)

test.each(lines)('$page: the command understands errand $line', async ({ line }) => {
  let reached = false
  const disarm = (command) => {
    command.exitOverride().commands.forEach(disarm)
    return command.commands.length > 0 ? command : command.action(() => void (reached = true))
  }
  const program = new Command().option('--json').option('--home <dir>').option('--profile <name>')
  for (const command of commands) program.addCommand(command({}))
  await disarm(program).parseAsync(
    splitWords(line).map(({ text }) => text),
    { from: 'user' },
  )
  expect(reached).toBe(true)
})

describe('on a host', () => {
  const examples = blocks('ts').filter(({ text }) => /^export function apply/mu.test(text))
  let host

  beforeAll(async () => {
    const dir = scratchDir()
    symlinkSync(join(root, 'node_modules'), join(dir, 'node_modules'), 'junction')
    writeFileSync(join(dir, 'package.json'), '{"type": "module"}')
    const fixtures = examples.map(({ text }, n) => {
      writeFileSync(join(dir, `${n}.ts`), text)
      return [`example-${n}`, join(dir, `${n}.ts`)]
    })
    host = await startHost({
      packages: [fullBundle.dir],
      fixtures: {
        ...Object.fromEntries(fixtures),
        'wait-for-url': join(root, 'examples/executor-plugin/src/index.ts'),
      },
      config: {
        'errand-workflow': { dirs: [join(root, 'examples/workflows')] },
        'errand-a2a-server': { listen: { port: 0 } },
        'errand-a2a-client': {
          remotes: { auditor: { url: `http://127.0.0.1:${await freePort()}` } },
        },
      },
    })
  })

  const call = (name, input) =>
    host.evaluate((ctx, asked) => ctx.errandControl.call(...asked), [name, input])

  test("the example plugins' executor and operation work", async () => {
    const { task } = await call('tasks.start', { action: { shout: { text: 'hello' } } })
    expect((await call('tasks.wait', { id: task.id })).task.output).toBe('HELLO')
    expect(await call('notes.add', { text: 'A note.' })).toEqual({ count: 1 })
  })

  const workflows = yamlBlocks.filter(({ value }) => value.steps)

  test.each(workflows)(
    '$page: workflow %# has no problem, and walks to its end',
    async ({ text }) => {
      const { problems } = await call('workflows.check', { source: text })
      expect(problems).toEqual([])
      expect(
        await call('workflows.dry-run', {
          file: join(host.cwd, 'example.yaml'),
          source: text,
          brief: 'A brief.',
        }),
      ).toMatchObject({
        state: 'completed',
      })
    },
  )
})
