/** Workflows with real agents, commands and A2A. The host is its own remote. */
import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { scratchDir } from '@dsh-errand/testkit'
import { describe, expect, test } from 'vitest'
import { commit, git, newRepo } from '../repo.ts'
import { longTest, newFlag, work, write } from '../workflow-host.ts'
import { errand, model, origin, scripted } from './host.ts'

const start = async (request) => (await errand.call('runs.start', request)).run.id
const run = async (request) => errand.settled(await start(request))
const call = (name, args) => ({ tools: [{ name, args }] })
const gotResult = ({ messages }) => messages.at(-1).role === 'tool'
const asked = (text) => model.requests.filter(({ prompt }) => prompt.includes(text))

longTest('a run lasts through two failed tests, a SIGKILL and a rework', async () => {
  const check = 'n=$(ls fix-* | wc -l); echo fixes=$n | tr -d " " | tee -a tested; [ $n -ge 3 ]'
  const cwd = write(scratchDir({ outsideTemp: true }), {
    'package.json': { scripts: { test: check } },
  })
  scripted.reply = (request) => {
    const { prompt } = request
    if (prompt.startsWith('Bring CHANGELOG.md')) return { text: 'Logged.', hold: 'changelog' }
    if (!prompt.startsWith('Carry out')) return undefined
    const fix = Number(/^fixes=(\d)/mu.exec(prompt)?.[1] ?? 0) + 1
    if (gotResult(request)) return `Made fix ${fix}.`
    return call('write', { file_path: `fix-${fix}`, content: '' })
  }
  const file = fileURLToPath(new URL('../fixtures/fix-a-bug.yaml', import.meta.url))
  const id = await start({ file, cwd, brief: 'Login breaks' })
  await model.held('changelog')
  await errand.host.kill()
  model.release('changelog')
  await errand.host.restart()
  await errand.answer(id, 'rework: name it better')
  await expect.poll(() => asked("Reviewer's note: name it better").length).toBeGreaterThan(0)
  await errand.answer(id, 'ship')

  expect(await errand.settled(id)).toMatchObject({ state: 'completed', output: 'Made fix 4.' })
  const visits = await errand.visits(id)
  const round = 'code test audit docs docs review'
  expect(visits.map(({ step }) => step).join(' ')).toBe(
    `plan code test code test ${round} ${round}`,
  )
  expect(readFileSync(join(cwd, 'tested'), 'utf8')).toBe('fixes=1\nfixes=2\nfixes=3\nfixes=4\n')
  expect(
    asked('Plan a fix in server: Login breaks').filter((r) => r.prompt.startsWith('Plan')),
  ).toHaveLength(1)
  expect((await errand.tasks('list', { owner: 'a2a:auditor:anonymous', limit: 9 })).total).toBe(2)
  expect(visits[0]).toMatchObject({ tokens: 110, session: asked('Plan a fix')[0].sessionId })
})

test('a step keeps its conversation when a run with a checkout is resumed', async () => {
  const mended = newFlag()
  const steps = {
    first: { agent: { prompt: 'Remember the walrus' }, next: 'gate' },
    gate: work('gate', { needs: mended }, { next: 'second' }),
    second: { agent: { prompt: 'Which animal?' }, conversation: 'first' },
  }
  const { id } = await errand.run({ checkout: true, steps }, { cwd: newRepo() })
  errand.set(mended)
  await errand.settled((await errand.call('runs.resume', { id })).run.id)
  expect(JSON.stringify(asked('Which animal?')[0].messages)).toContain('Echo: Remember the walrus')
})

test("a step's conversation is deleted with the last run that had a part in it", async () => {
  const steps = {
    first: { agent: { prompt: 'Remember the seal' }, next: 'second' },
    second: { agent: { prompt: 'Which one?' }, conversation: 'first' },
  }
  const { id } = await errand.run({ steps })
  const { run: rerun } = await errand.call('runs.rerun', { id, mode: 'from', step: 'second' })
  await errand.settled(rerun.id)
  const [{ refs }] = await errand.tasks('children', id)
  const isStored = () =>
    readdirSync(join(errand.host.home, 'sessions'), { recursive: true }).some((path) =>
      path.includes(refs.session),
    )
  await errand.call('runs.delete', { id: rerun.id })
  expect(isStored()).toBe(true)
  await errand.call('runs.delete', { id })
  expect(isStored()).toBe(false)
})

test('agent steps have their own preset, model and skill, and mend a result that does not fit', async () => {
  const skill = '---\nname: haiku\ndescription: Writes haiku\n---\nAnswer in three lines.'
  const cwd = write(scratchDir(), { '.agents/skills/haiku/SKILL.md': skill })
  scripted.reply = (request) =>
    request.prompt.includes('On frost')
      ? call('submit_result', { lines: gotResult(request) ? 3 : 'three' })
      : undefined
  const output = { type: 'object', properties: { lines: { type: 'integer' } } }
  const agent = { prompt: 'On frost', model: 'deepseek-v4-pro', skill: 'haiku', output }
  const steps = {
    poem: { agent, next: 'count' },
    count: { agent: { prompt: 'Lines: ${{ steps.poem.output.lines }}', preset: 'code' } },
  }
  expect((await errand.run({ steps }, { cwd })).output).toBe('Echo: Lines: 3')
  const [[first, second], [next]] = [asked('On frost'), asked('Lines: 3')]
  expect(first.prompt).toContain('Answer in three lines.')
  expect(second.toolResults[0]).toContain('integer')
  const ownOf = ({ body, tools }) => [body.model === 'deepseek-v4-pro', tools.includes('run_code')]
  expect([ownOf(first), ownOf(next)]).toEqual([
    [true, false],
    [false, true],
  ])
})

describe('the manual', () => {
  function workflowsIn(page) {
    const text = readFileSync(new URL(`../../../../docs/${page}`, import.meta.url), 'utf8')
    return Array.from(text.matchAll(/```yaml\n(.*?)```/gsu), ([, source]) => source)
  }

  test("the tutorial's first workflow saves the agent's note", async () => {
    const cwd = newRepo()
    scripted.reply = () => 'A note.'
    await errand.settled(await errand.start(workflowsIn('tutorial.md')[0], { cwd, brief: 'Login' }))
    expect(readFileSync(join(cwd, 'NOTE.md'), 'utf8')).toBe('A note.')
  })

  test("the tutorial's second workflow ends with the reworked note on its branch", async () => {
    const cwd = newRepo()
    scripted.reply = ({ prompt }) =>
      prompt.includes('Make it shorter') ? 'Short.' : 'A long note.'
    const id = await errand.start(workflowsIn('tutorial.md')[1], { cwd, brief: 'Login' })
    await errand.answer(id, 'rework: Make it shorter')
    await expect.poll(() => asked('said: Make it shorter').length).toBeGreaterThan(0)
    await errand.answer(id, 'keep')
    await errand.settled(id)
    expect(git(cwd, 'show', 'release-note:NOTE.md')).toBe('Short.')
  })

  test('the workflow that fixes a bug ends with the fix on a branch', async () => {
    const cwd = newRepo()
    commit(cwd, { 'package.json': { scripts: { test: 'cat fixed' } } })
    scripted.reply = (request) => {
      if (!request.prompt.startsWith('Fix this bug')) return 'Fine.'
      return gotResult(request) ? 'Mended.' : call('write', { file_path: 'fixed', content: 'yes' })
    }
    const [source] = workflowsIn('workflows.md')
    const id = await errand.start(source, { cwd, brief: 'Login fails on Mondays' })
    await errand.answer(id, 'keep')
    const { output, refs } = await errand.settled(id)
    expect([output, git(cwd, 'show', `${refs.branch}:fixed`)]).toEqual(['Mended.', 'yes'])
  })
})

describe('the examples', () => {
  longTest(
    'fix-bug codes in one conversation until the tests pass and the reviewer accepts',
    async () => {
      const cwd = scratchDir({ outsideTemp: true })
      scripted.reply = (request) => {
        if (request.prompt.startsWith('Find the cause')) return 'Add the file.'
        if (!request.prompt.startsWith('The tests fail') || gotResult(request)) return 'Summary.'
        return call('write', { file_path: 'fixed', content: '' })
      }
      const id = await start({
        id: 'fix-bug',
        cwd,
        brief: 'It breaks',
        inputs: { test: 'cat fixed' },
      })
      expect((await errand.answer(id, 'rework: add a comment')).detail).toEqual({
        show: 'Summary.',
      })
      await expect.poll(() => asked('wants changes: add a comment')).toHaveLength(1)
      await errand.answer(id, 'accept')
      expect((await errand.settled(id)).output).toBe('Summary.')
      const earlier = JSON.stringify(asked('wants changes')[0].messages)
      expect(earlier).toMatch(/Add the file\..*cat: fixed: No such file/u)
    },
  )

  longTest(
    'code-review looks from each angle, and has nothing to say of an empty range',
    async () => {
      const cwd = newRepo()
      commit(cwd, { 'a.txt': 'changed line\n' })
      scripted.reply = ({ prompt }) => {
        const angle = /^Review this change for (\w+) only.*\+changed line/su.exec(prompt)?.[1]
        const findings = [{ file: 'a.txt', severity: 'nit', problem: `bad ${angle}` }]
        return angle ? call('submit_result', { findings }) : prompt.match(/bad \w+/gu).join(', ')
      }
      const review = (inputs) => run({ id: 'code-review', cwd, inputs })
      expect((await review({ angles: ['speed', 'style'] })).output).toBe('bad speed, bad style')
      expect((await review({ range: 'HEAD..HEAD' })).output).toBe(
        'There are no changes in HEAD..HEAD.',
      )
    },
  )

  longTest(
    'merge-branch has conflicts resolved until no marker is left, and takes a clean merge',
    async () => {
      const cwd = newRepo()
      git(cwd, 'switch', '-qc', 'other')
      commit(cwd, { 'a.txt': 'theirs\n' })
      git(cwd, 'switch', '-qc', 'clean', 'main')
      commit(cwd, { 'b.txt': 'new\n' })
      git(cwd, 'switch', '-q', 'main')
      commit(cwd, { 'a.txt': 'ours\n' })
      scripted.reply = (request) => {
        if (gotResult(request)) return 'Resolved.'
        const mend = request.prompt.includes('a.txt still has conflict markers')
          ? 'echo both > a.txt'
          : ':'
        return call('bash', { command: `${mend}; git add a.txt`, description: 'Resolve' })
      }
      const merge = (ref) => run({ id: 'merge-branch', cwd, inputs: { ref } })
      expect((await merge('other')).output).toBe('Resolved.')
      git(cwd, 'commit', '-qm', 'Merge')
      expect([git(cwd, 'show', 'HEAD:a.txt'), git(cwd, 'show', 'HEAD^2:a.txt')]).toEqual([
        'both',
        'theirs',
      ])
      expect((await merge('nowhere')).state).toBe('failed')
      expect((await merge('clean')).output).toBe('There were no conflicts.')
      expect(git(cwd, 'status', '--short')).toBe('A  b.txt')
    },
  )

  longTest('triage ranks what it can judge, and names the rest', async () => {
    const verdict = (title, priority) => ({ title, kind: 'bug', priority, reason: 'Seen.' })
    scripted.reply = ({ prompt }) => {
      if (prompt.includes('Crash')) return call('submit_result', verdict('Crash', 'now'))
      if (prompt.includes('Typo')) return call('submit_result', verdict('Typo', 'later'))
      return { error: { status: 400 } }
    }
    const inputs = { reports: ['Typo', 'Unreadable', { title: 'Crash' }] }
    expect((await run({ id: 'triage', cwd: scratchDir(), inputs })).output).toEqual({
      now: [verdict('Crash', 'now')],
      soon: [],
      later: [verdict('Typo', 'later')],
      unjudged: ['Unreadable'],
    })
  })

  test("second-opinion weighs the remote's answer, or says that there is none", async () => {
    scripted.reply = ({ prompt, tools, messages }) => {
      if (!prompt.startsWith('Below')) return tools.includes('read') ? 'Ours: yes.' : 'Theirs: no.'
      return `${messages.find(({ role }) => role === 'assistant').text} ${prompt.split('\n\n')[1]}`
    }
    const opinion = (inputs) =>
      run({ id: 'second-opinion', cwd: scratchDir(), brief: 'Safe?', inputs })
    expect((await opinion({})).output).toBe('Ours: yes. Theirs: no.')
    expect((await opinion({ remote: 'gone' })).output).toMatch(/^Ours: yes\. There is none.*gone/u)
  })
})

test('a step that names an unknown remote refuses the start', async () => {
  await expect(
    errand.start({ steps: { a: { a2a: { remote: 'auditer' } } } }),
  ).rejects.toMatchObject({
    code: 'invalid-workflow',
    message: expect.stringContaining('auditor'),
  })
})

describe('served as a skill', () => {
  async function rpc(method, params) {
    const response = await fetch(`${origin}/a2a/served`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'a2a-version': '1.0' },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    })
    return response.text()
  }
  const send = (method, text, data) => {
    const file = { raw: Buffer.from('the spec').toString('base64'), filename: 'spec.md' }
    const parts = [{ text }, { data }, file]
    return rpc(method, { message: { messageId: randomUUID(), role: 'ROLE_USER', parts } })
  }
  const readsTheSpec = (request) =>
    gotResult(request)
      ? `Read: ${request.toolResults[0].includes('the spec')}`
      : call('read', { file_path: /\|(\S+)/u.exec(request.prompt)[1] })

  test("a run takes its brief, inputs and files from the message, with the endpoint's access", async () => {
    scripted.reply = readsTheSpec
    const card = await fetch(`${origin}/a2a/served/.well-known/agent-card.json`)
    expect(await card.text()).toContain('spec')
    const stream = await send('SendStreamingMessage', 'Peer asks', { spec: 'spec.md' })
    expect(stream).toMatch(
      /Step sub started.*Step sub completed.*artifact.*Read: true.*COMPLETED/su,
    )
    const { tools } = asked('Peer asks|')[0]
    expect([tools.includes('read'), tools.includes('write'), tools.includes('bash')]).toEqual([
      true,
      false,
      false,
    ])
  })

  test('it keeps that access when the operator resumes it', async () => {
    scripted.reply = readsTheSpec
    const gate = newFlag()
    const { task } = JSON.parse(
      await send('SendMessage', 'Resumed', { spec: 'spec.md', gate }),
    ).result
    errand.set(gate)
    const resumed = (await errand.call('runs.resume', { id: task.id })).run
    expect((await errand.settled(resumed.id)).output).toBe('Read: true')
    expect(asked('Resumed|')[0].tools).not.toContain('write')
    const { tasks } = JSON.parse(await rpc('ListTasks', {})).result
    expect(tasks.map(({ id }) => id)).toContain(resumed.id)
  })

  test('a missing input is refused by name', async () => {
    expect(JSON.parse(await send('SendMessage', 'Hello', {})).error.message).toContain('"spec"')
  })
})
