/** The plugin against a real Gitea, and the steps that its tests take. */
import { freePort } from '@dsh-errand/testkit'
import { afterAll, beforeAll, beforeEach, expect } from 'vitest'
import { noGitea, startGitea } from './gitea.ts'
import { startProxy } from './proxy.ts'

export const SECRET = 'a secret that only Gitea knows'

export let gitea, proxy, flows, repo, owner, port

/** Starts Gitea for the file, and with `startHost` a host that has it as the forge `work`. */
export function useGitea(startHost, packages = []) {
  beforeEach(({ skip }) => skip(noGitea))

  beforeAll(async () => {
    if (noGitea) return
    ;[gitea, port] = await Promise.all([startGitea(), freePort()])
    proxy = await startProxy(gitea.url)
    const work = { kind: 'gitea', url: gitea.url, apiUrl: `${proxy.url}/api/v1`, poll: '200ms' }
    flows = await startHost({
      packages: ['catalog', 'listener', 'scheduler', 'forge', ...packages],
      env: { FORGE_LOGIN: gitea.tokens.errand, HOOK_SECRET: SECRET },
      config: {
        'errand-forge': { forges: { work: { ...work, tokenEnv: 'FORGE_LOGIN' } } },
        'errand-listener': { listen: { port } },
      },
    })
    repo = await gitea.createRepository({ 'b.txt': '1\n2\n3\n4\n5\n6\n7\n8\n9\n' })
    owner = repo.as('owner')
    for (const name of ['bug', 'errand', 'a', 'b', 'c', '需要帮助'])
      await owner('POST /labels', { name, color: '#000000' })
  })

  afterAll(async () => {
    proxy?.close()
    await gitea?.stop()
  })
}

/** Steps that follow one another. The run's output is all of theirs. */
function chain(steps, checkout = { base: 'origin/HEAD' }) {
  const ids = Object.keys(steps)
  const linked = ids.map((id, at) => [id, { ...steps[id], next: ids[at + 1] ?? 'end' }])
  const output = Object.fromEntries(ids.map((id) => [id, `\${{ steps.${id}.output }}`]))
  return { checkout, steps: Object.fromEntries(linked), output }
}
export const forge = (settings) => ({ forge: settings })
export const gate = (more = {}) => ({
  human: { question: 'Go on?', choices: ['yes', 'no'], ...more },
})
export const start = (steps, checkout, cwd = repo.dir) =>
  flows.start(chain(steps, checkout), { cwd })
export const begin = async (settings, cwd = repo.dir) =>
  (await flows.tasks('start', { action: forge(settings), cwd })).task.id
export const act = async (settings, cwd) => flows.settled(await begin(settings, cwd))
export const comments = (number) => owner(`GET /issues/${number}/comments`)
export const say = (user, number, body) =>
  repo.as(user)(`POST /issues/${number}/comments`, { body })
export const newIssue = async (user = 'owner') =>
  (await repo.as(user)('POST /issues', { title: 'It breaks', body: 'On Mondays.' })).number
export const setStatus = (sha, context, state, description) =>
  owner(`POST /statuses/${sha}`, { context, state, description })

export async function completed(id) {
  const { error, output } = await flows.settled(await id)
  expect(error).toBeNull()
  return output
}

/** Waits for the run's question, and gives what its `pr` step gave. */
export async function opened(id) {
  const ended = async () =>
    (await flows.tasks('get', id)).error ?? flows.tasks('questions', { root: id })
  await expect.poll(ended).not.toEqual([])
  expect(await ended()).toHaveLength(1)
  const visits = await flows.tasks('children', id)
  return visits.findLast(({ origin }) => origin.step === 'pr').output
}

let branches = 0
export async function theirPullRequest(files, user = 'teammate') {
  const head = `theirs-${++branches}`
  const sha = repo.push(user, head, files, { from: 'main' })
  const { number } = await repo.as(user)('POST /pulls', { title: 'Theirs', head, base: 'main' })
  return { number, head, sha }
}
