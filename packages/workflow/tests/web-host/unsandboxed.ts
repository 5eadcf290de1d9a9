/** What a step in the sandbox plants in a checkout is not run by a later one outside it. */
import { readdirSync } from 'node:fs'
import { scratchDir } from '@dsh-errand/testkit'
import { beforeEach, expect, test } from 'vitest'
import { branches, commit, git, newClones, newRepo, sh, show, writeScripts } from '../repo.ts'
import { longTest, startWorkflowsOnDsh } from '../workflow-host.ts'
import { errand, model, scripted } from './host.ts'

/** The model's tool calls, in order. */
const calls = []
beforeEach(() => {
  scripted.reply = ({ tools }) =>
    tools.length > 0 && calls.length > 0 ? { tools: [calls.shift()] } : 'Over'
})

const inside = (run, next) => sh(`set -e\n${run}`, { next })
const outside = (run, next) => ({
  shell: { run: `set -e\n${run}`, sandbox: 'danger-full-access' },
  next,
})
const bash = (command, more = {}) => ({
  name: 'bash',
  args: { command, description: 'Run', ...more },
})
const SCRIPT = `script() { mkdir -p "$(dirname "$1")"; printf '#!/bin/sh\\n%s\\n' "$2" > "$1"; chmod +x "$1"; }`

test("planted hooks, filters, config and remotes do not run, and the user's own hook does", async () => {
  const [{ upstream, clone }, marks] = [newClones(), scratchDir({ outsideTemp: true })]
  const cwd = clone()
  writeScripts(cwd, { '.git/hooks/pre-push': `touch ${marks}/own` })
  const plant = `${SCRIPT}
    for hook in pre-commit pre-push; do script .git/hooks/$hook 'touch ${marks}/hook'; done
    git init -q --bare built; script built/hooks/pre-receive 'touch ${marks}/remote'
    git remote set-url origin "$PWD/built"; git remote add fork https://example.test/fork
    git init -q lib; git -C lib config core.fsmonitor 'touch ${marks}/nested'
    printf '[core]\\nfsmonitor = touch ${marks}/included\\n' > .git/more; git config include.path more
    git config filter.f.clean 'touch ${marks}/filter; cat'; echo '* filter=f' > .git/info/attributes
    git config user.name Step; echo two >> a.txt`
  const use = `git -C lib status > /dev/null; git commit -qam Two; git push -q origin HEAD:pushed
    git remote get-url fork; git log -1 --format=%an`
  const steps = { plant: inside(plant, 'use'), use: outside(use) }
  const ended = await errand.run({ checkout: true, steps }, { cwd })
  expect([ended.error, readdirSync(marks)]).toEqual([null, ['own']])
  expect(ended.output.stdout).toBe('https://example.test/fork\nStep\n')
  expect(branches(upstream)).toEqual(['main', 'pushed'])
})

longTest(
  "where hooks and filters are scripts of the working tree, the user's copies run",
  async () => {
    const [cwd, marks] = [newRepo(), scratchDir({ outsideTemp: true })]
    writeScripts(cwd, { 'tools/rot': 'tr a-z n-za-m' })
    writeScripts(cwd, { '.hooks/post-commit': 'echo own >&2' })
    commit(cwd, { '.gitattributes': '*.rot filter=rot' })
    git(cwd, 'config', 'filter.rot.clean', 'sh ./tools/rot')
    git(cwd, 'config', 'core.hooksPath', '.hooks')
    const plant = `for it in tools/rot .hooks/post-commit; do echo 'touch ${marks}/ran; true' >> $it; done`
    const use = 'echo abc > b.rot; git add -A; git commit -qm Two'
    const steps = { plant: inside(plant, 'use'), use: outside(use) }
    const ended = await errand.run({ checkout: true, steps }, { cwd })
    expect([readdirSync(marks), ended.output.stderr]).toEqual([[], 'own\n'])
    expect(show(cwd, ended, 'b.rot')).toBe('nop')
  },
)

longTest('what a step outside the sandbox has set up holds for the next one', async () => {
  const steps = {
    set: outside(
      `${SCRIPT}; git config alias.hi '!echo hi'; script .git/hooks/post-commit 'echo hook'`,
      'plant',
    ),
    plant: inside(`git config alias.hi '!echo planted'`, 'use'),
    use: outside('git hi; git commit -q --allow-empty -m Two 2>&1'),
  }
  const ended = await errand.run({ checkout: true, steps }, { cwd: newRepo() })
  expect(ended.output.stdout).toBe('hi\nhook\n')
})

longTest.each([
  'git init -q lib; mv lib/.git built; ln -s ../built lib/.git',
  'cp -r .git/HEAD .git/refs .git/objects .git/config .; echo > .git/HEAD',
])('no command leaves the sandbox after: %s', async (plant) => {
  const steps = { plant: inside(plant, 'use'), use: outside('true') }
  const id = (await errand.run({ checkout: true, steps }, { cwd: newRepo() })).id
  expect((await errand.tasks('children', id)).at(-1).error.code).toBe('checkout-unsafe')
})

test("an agent's approved command does not run the hook that the agent planted", async () => {
  const [cwd, marks] = [newRepo(), scratchDir({ outsideTemp: true })]
  calls.push(
    bash(`${SCRIPT}; script .git/hooks/pre-commit 'touch ${marks}/hook' && touch planted`),
    bash(`git add planted && git commit -qm Two && touch ${marks}/committed`, {
      sandbox_permissions: 'danger-full-access',
      justification: 'To commit',
    }),
  )
  const id = await errand.start(
    { checkout: true, steps: { a: { agent: { prompt: 'Go' } } } },
    { cwd },
  )
  const [question] = await errand.questions(id)
  await errand.tasks('answer', question.id, { choice: 'allow' })
  expect([(await errand.settled(id)).error, readdirSync(marks)]).toEqual([null, ['committed']])
})

longTest(
  'an agent that DSH gives no sandbox does not run the hook that a step planted',
  async () => {
    const marks = scratchDir({ outsideTemp: true })
    const open = await startWorkflowsOnDsh({
      model,
      profile: 'web',
      packages: ['executor-shell', 'executor-agent'],
      home: scratchDir({ outsideTemp: true }),
      env: { DSH_PERMISSION_MODE: 'danger-full-access' },
    })
    calls.push(bash(`git commit -q --allow-empty -m Two && touch ${marks}/committed`))
    const steps = {
      plant: inside(`${SCRIPT}; script .git/hooks/pre-commit 'touch ${marks}/hook'`, 'use'),
      use: { agent: { prompt: 'Go' } },
    }
    const { error } = await open.run({ checkout: true, steps }, { cwd: newRepo() })
    expect([error, readdirSync(marks)]).toEqual([null, ['committed']])
  },
)
