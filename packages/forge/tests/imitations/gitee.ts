/** An imitation of Gitee, with only the fields that Errand reads. */
import { newPull, PATCH, Reply, TIME } from './server.ts'

const REPO = '/repos/{owner}/{repo}'
const PULL = `${REPO}/pulls/{number}`
const ISSUE = `${REPO}/issues/{number}`
const html_url = 'https://gitee.example/page'

/** The new file's line at each position below the first `@@` of the patch. */
const LINES = { 1: 1, 2: 2, 3: 3, 5: 21 }

const created = (body) => new Reply(201, body)
const named = (names) => names.map((name) => ({ name }))
const note = ({ id, body, author, on, path, line }) => ({
  id,
  body,
  user: { login: author },
  created_at: TIME,
  updated_at: TIME,
  ...(on === 'change' && { html_url, path: path ?? null, new_line: line ?? null }),
})

function routes(state) {
  const find = (number) => state.pulls.find((it) => it.number === Number(number))
  const described = (it) => ({
    number: it.number,
    html_url,
    title: it.title,
    body: it.body,
    state: it.state,
    user: { login: it.author },
    labels: named(state.labels),
  })
  const pull = (it) => ({
    ...described(it),
    merged_at: it.state === 'merged' ? TIME : null,
    draft: it.draft,
    mergeable: true,
    head: { ref: it.branch, sha: it.commit, repo: { id: it.fork ? 2 : 1 } },
    base: { ref: it.base, repo: { id: 1 } },
  })
  const notes =
    (on) =>
    ({ page }) =>
      page(state.comments.filter((it) => it.on === on).map(note))
  const checkRun = ({ name, state: result, log }, at) => ({
    id: at + 1,
    name,
    status: result === 'pending' ? 'in_progress' : 'completed',
    conclusion: result === 'pending' ? null : result,
    html_url,
    output: { title: log, summary: log },
  })
  return {
    'GET /user': () => ({ login: 'errand' }),
    [`GET ${REPO}/collaborators/{username}/permission`]: ({ username }) =>
      username === 'stranger'
        ? new Reply(404, { message: '404 Not Found' })
        : { permission: 'push' },
    [`GET ${ISSUE}`]: () =>
      described(newPull({ number: 'I4ABCD', title: 'It breaks', state: 'progressing' })),
    'PATCH /repos/{owner}/issues/{number}': ({ body }) => (
      (state.isClosed = body.state === 'closed'),
      {}
    ),
    [`GET ${ISSUE}/comments`]: notes('issue'),
    [`POST ${ISSUE}/comments`]: ({ body }) => created(note(state.add({ ...body, on: 'issue' }))),
    [`GET ${PULL}/comments`]: notes('change'),
    [`POST ${PULL}/comments`]: ({ body }) =>
      created(note(state.add({ ...body, line: LINES[body.position] }))),
    [`GET ${REPO}/labels`]: () => named(['a', 'b', 'needs help']),
    [`POST ${ISSUE}/labels`]: ({ body }) => (
      state.labels.push(...body),
      created(named(state.labels))
    ),
    [`DELETE ${ISSUE}/labels/{name}`]({ name }) {
      state.labels = state.labels.filter((it) => it !== decodeURIComponent(name))
      return new Reply(204)
    },
    [`GET ${REPO}/pulls`]: ({ page, query }) =>
      page(state.pulls.filter((it) => !query.head || it.branch === query.head).map(pull)),
    [`POST ${REPO}/pulls`]({ body: { head, ...fields } }) {
      state.pulls.push(newPull({ ...fields, number: 2, branch: head, author: 'errand' }))
      return created(pull(find(2)))
    },
    [`GET ${PULL}`]: ({ number }) => pull(find(number)),
    [`PATCH ${PULL}`]: ({ number, body }) => pull(Object.assign(find(number), body)),
    [`PUT ${PULL}/merge`]: ({ number }) => ((find(number).state = 'merged'), { merged: true }),
    [`GET ${PULL}/files`]: () => [{ filename: 'a.txt', patch: { diff: PATCH, old_path: 'a.txt' } }],
    [`POST ${PULL}/review`]: () => ((state.approvals = 1), new Reply(204)),
    [`GET ${REPO}/commits/{ref}/check-runs`]: ({ page }) =>
      page(state.checks.map(checkRun), (check_runs) => ({ check_runs })),
    [`POST ${REPO}/check-runs`]({ body }) {
      state.checks.push({
        name: body.name,
        state: body.conclusion ?? 'pending',
        log: body.output?.summary,
      })
      return created({})
    },
  }
}

export const gitee = {
  prefix: '/api/v5',
  routes,
  pageHeaders: (_url, _page, count) => ({ total_page: String(count) }),
}
