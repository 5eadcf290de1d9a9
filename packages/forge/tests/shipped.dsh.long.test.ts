/** The shipped workflows that work on an existing issue or pull request, once each on a real Gitea. */
import { join } from 'node:path'
import { startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { root } from '../../../scripts/workspace.ts'
import { git } from '../../workflow/tests/repo.ts'
import { startWorkflowsOnDsh } from '../../workflow/tests/workflow-host.ts'
import { noGitea, startGitea } from './support/gitea.ts'

const finding = { path: 'a.txt', line: 1, body: 'Consider: a number.' }

/** By words of a prompt: a command to run, if any, and then the result. */
const WORK = {
  'Triage the issue': () => [null, { labels: ['bug', 'errand'], reply: 'Thanks, @all.' }],
  'for one thing only': () => [null, { findings: [finding] }],
  'Try to prove each one': () => [null, { summary: 'Nearly ready.', findings: [finding] }],
  'Find the first real error': () => [
    'echo mended > a.txt',
    { mended: true, subject: 'Mend it', explanation: 'It was wrong.' },
  ],
  'Deal with the review': (prompt) => [
    'echo renamed > a.txt',
    { subject: 'Rename', replies: [{ id: /"id":\s*"(\d+)"/u.exec(prompt)[1], body: 'Done.' }] },
  ],
  'left conflicts in': () => ['echo both > a.txt && git add a.txt', 'Kept both.'],
  "Update this project's": () => [
    'echo 2 > lock',
    { updated: true, title: 'Update', body: 'To 2.' },
  ],
}

function handler({ prompt, toolResults }) {
  const [command, result] = Object.entries(WORK).find(([words]) => prompt.includes(words))[1](
    prompt,
  )
  if (command && toolResults.length === 0)
    return { tools: [{ name: 'bash', args: { command, description: 'Do it' } }] }
  return typeof result === 'string' ? result : JSON.stringify(result)
}

describe.skipIf(noGitea)('on Gitea', () => {
  let gitea, model, flows, repo, teammate
  beforeAll(async () => {
    ;[gitea, model] = await Promise.all([startGitea(), startModel({ handler })])
    flows = await startWorkflowsOnDsh({
      model,
      packages: ['executor-agent', 'executor-shell', 'forge'],
      env: { TOKEN: gitea.tokens.errand },
      config: {
        'errand-workflow': { dirs: [join(root, 'examples/workflows')] },
        'errand-forge': {
          forges: { work: { kind: 'gitea', url: gitea.url, tokenEnv: 'TOKEN', poll: '200ms' } },
        },
      },
    })
    repo = await gitea.createRepository()
    teammate = repo.as('teammate')
  })
  afterAll(() => Promise.all([gitea.stop(), model.close()]))

  async function run(id, inputs) {
    const started = await flows.call('runs.start', { id, inputs, cwd: repo.dir })
    const { error, output } = await flows.settled(started.run.id)
    expect(error).toBeNull()
    return output
  }
  async function open(head) {
    const sha = repo.push('teammate', head, { 'a.txt': `${head}\n` }, { from: 'main' })
    return { sha, ...(await teammate('POST /pulls', { title: head, head, base: 'main' })) }
  }
  const fileOn = (branch) => git(repo.stored, 'show', `${branch}:a.txt`)
  const comments = async (number) =>
    (await teammate(`GET /issues/${number}/comments`)).map(({ body }) => body)
  const lineComments = async (number) => {
    const reviews = await teammate(`GET /pulls/${number}/reviews`)
    return (
      await Promise.all(
        reviews.map(({ id }) => teammate(`GET /pulls/${number}/reviews/${id}/comments`)),
      )
    ).flat()
  }

  test('triage-issue labels and replies', async () => {
    await teammate('POST /labels', { name: 'bug', color: '#000000' })
    const { number: issue } = await repo.as('stranger')('POST /issues', { title: 'It breaks' })
    expect((await run('triage-issue', { issue })).labels).toEqual(['bug'])
    expect(await comments(issue)).toEqual([expect.stringContaining('Thanks, @\u2060all.')])
  })

  test('review-pull-request comments on a line', async () => {
    const { number } = await open('reviewed')
    await run('review-pull-request', { number })
    expect(model.requests.map(({ prompt }) => prompt).join()).toContain('+reviewed')
    expect(await lineComments(number)).toMatchObject([{ path: 'a.txt', position: 1 }])
  })

  test('mend-checks pushes a fix, and reports once it passes', async () => {
    const { number, sha } = await open('failing')
    await teammate(`POST /statuses/${sha}`, { context: 'ci', state: 'failure' })
    const running = run('mend-checks', { number })
    await expect.poll(() => fileOn('failing'), { interval: 250 }).toBe('mended')
    const tip = git(repo.stored, 'rev-parse', 'failing')
    await teammate(`POST /statuses/${tip}`, { context: 'ci', state: 'success' })
    await running
    expect(await comments(number)).toEqual([expect.stringContaining('The checks pass now.')])
  })

  test('answer-review pushes, and replies on the line', async () => {
    const { number } = await open('questioned')
    const remarks = [{ path: 'a.txt', new_position: 1, body: 'Rename this.' }]
    await repo.as('owner')(`POST /pulls/${number}/reviews`, { event: 'COMMENT', comments: remarks })
    expect(await run('answer-review', { number })).toEqual({ pushed: true, replies: 1 })
    expect(fileOn('questioned')).toBe('renamed')
    expect((await lineComments(number))[1]).toMatchObject({
      path: 'a.txt',
      body: expect.stringContaining('Done.'),
    })
  })

  test('resolve-conflicts pushes a merge', async () => {
    const { number, sha } = await open('conflicting')
    const base = repo.push('owner', 'main', { 'a.txt': 'moved on\n' })
    await run('resolve-conflicts', { number })
    expect(fileOn('conflicting')).toBe('both')
    expect(git(repo.stored, 'log', '-1', '--format=%P', 'conflicting')).toBe(`${sha} ${base}`)
  })

  test('update-dependencies opens a pull request', async () => {
    const running = run('update-dependencies', {})
    const opened = async () =>
      (await teammate('GET /pulls')).find(({ title }) => title === 'Update')
    await expect.poll(opened, { interval: 250 }).toBeDefined()
    await teammate(`POST /statuses/${(await opened()).head.sha}`, {
      context: 'ci',
      state: 'success',
    })
    expect(await running).toMatchObject({ checks: 'passed' })
  })
})
