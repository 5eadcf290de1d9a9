/** An imitation of GitHub Enterprise Server, with only the fields that Errand reads. */
import { linkHeader, newPull, PATCH, Reply, TIME } from './server.ts'

const REPO = '/repos/{owner}/{repo}'
const PULL = `${REPO}/pulls/{pull_number}`
const ISSUE = `${REPO}/issues/{issue_number}`
const html_url = 'https://github.example/page'

const created = (body) => new Reply(201, body)
const named = (names) => names.map((name) => ({ name }))
const said = ({ id, author, body }) => ({ id, html_url, user: { login: author }, body })
const comment = (it) => ({ ...said(it), created_at: TIME, updated_at: TIME })
const review = (it) => ({ ...said(it), state: 'COMMENTED', submitted_at: TIME })
const lineComment = (it) => ({
  ...comment(it),
  path: it.path,
  line: it.line,
  original_line: it.line,
  in_reply_to_id: it.replyTo,
})
/** Its place in the list, from 1, is the `suite` of its checks. */
const workflowRun = ({ name, conclusion = null }, at, all) => ({
  id: at + 1,
  check_suite_id: at + 1,
  workflow_id: all.findIndex((it) => it.name === name) + 1,
  name,
  status: conclusion ? 'completed' : 'in_progress',
  conclusion,
  html_url,
})

function routes(state) {
  const find = (number) => state.pulls.find((it) => it.number === Number(number))
  const where = (test) => state.comments.filter(test)
  const described = ({ number, title, body, author }) => ({
    number,
    html_url,
    title,
    body: body || null,
    user: { login: author },
    labels: named(state.labels),
  })
  const listed = (it) => ({
    ...described(it),
    node_id: `PR_${it.number}`,
    state: it.state === 'open' ? 'open' : 'closed',
    merged_at: it.state === 'merged' ? TIME : null,
    draft: it.draft,
    head: { ref: it.branch, sha: it.commit, repo: { id: it.fork ? 2 : 1 } },
    base: { ref: it.base, repo: { id: 1 } },
  })
  const pull = (it) => ({ ...listed(it), mergeable: true })
  const checkRun = ({ name, state: result, suite = 0 }, at) => ({
    id: at + 1,
    name,
    check_suite: { id: suite },
    status: result === 'pending' ? 'in_progress' : 'completed',
    conclusion: result === 'pending' ? null : result,
    html_url,
    details_url: null,
    output: { title: null, summary: null, text: null },
    app: { slug: 'github-actions' },
  })
  return {
    'GET /user': () => ({ login: 'errand' }),
    [`GET ${REPO}/collaborators/{username}/permission`]: ({ username }) => ({
      permission: username === 'stranger' ? 'read' : 'write',
    }),
    [`GET ${ISSUE}`]: () => ({
      ...described(newPull({ number: 7, title: 'It breaks' })),
      state: 'open',
    }),
    [`PATCH ${ISSUE}`]: ({ body }) => ((state.isClosed = body.state === 'closed'), {}),
    [`GET ${ISSUE}/comments`]: ({ page, issue_number: number }) =>
      page(
        where((it) => !it.path && !it.review && (it.on === 'issue') === (number === '7')).map(
          comment,
        ),
      ),
    [`POST ${ISSUE}/comments`]: ({ body, issue_number: number }) =>
      created(comment(state.add({ ...body, on: number === '7' ? 'issue' : 'change' }))),
    [`GET ${REPO}/labels`]: ({ page }) => page(named(['a', 'b', 'needs help'])),
    [`POST ${ISSUE}/labels`]: ({ body }) => (
      state.labels.push(...body.labels),
      named(state.labels)
    ),
    [`DELETE ${ISSUE}/labels/{name}`]: ({ name }) =>
      named((state.labels = state.labels.filter((it) => it !== decodeURIComponent(name)))),
    [`GET ${REPO}/pulls`]: ({ page, query }) =>
      page(
        state.pulls.filter((it) => !query.head || query.head === `team:${it.branch}`).map(listed),
      ),
    [`POST ${REPO}/pulls`]({ body: { head, ...fields } }) {
      state.pulls.push(newPull({ ...fields, number: 2, branch: head, author: 'errand' }))
      return created(pull(find(2)))
    },
    [`GET ${PULL}`]: ({ pull_number: number }) => pull(find(number)),
    [`PATCH ${PULL}`]: ({ pull_number: number, body }) => pull(Object.assign(find(number), body)),
    'POST /../graphql'({ body: { query, variables } }) {
      find(variables.id.slice(3)).draft = query.includes('convertPullRequestToDraft')
      return { data: {} }
    },
    [`PUT ${PULL}/merge`]({ pull_number: number, body }) {
      if (body.sha !== find(number).commit)
        return new Reply(409, { message: 'The head has moved.' })
      find(number).state = 'merged'
      return { merged: true }
    },
    [`DELETE ${REPO}/git/refs/{kind}/{ref}`]: () => new Reply(204),
    [`GET ${PULL}/files`]: ({ page }) =>
      page(['x', 'y', 'a.txt'].map((filename) => ({ filename, patch: PATCH }))),
    [`GET ${PULL}/reviews`]: ({ page }) => page(where((it) => it.review).map(review)),
    [`GET ${PULL}/comments`]: ({ page }) => page(where((it) => it.path).map(lineComment)),
    [`POST ${PULL}/reviews`]({ body }) {
      for (const it of body.comments) state.add(it)
      state.approvals += Number(body.event === 'APPROVE')
      return review(state.add({ body: body.body, review: true }))
    },
    [`POST ${PULL}/comments/{comment_id}/replies`]({ comment_id: id, body }) {
      const { path, line } = state.comments[id - 1]
      return created(lineComment(state.add({ ...body, path, line, replyTo: Number(id) })))
    },
    [`GET ${REPO}/commits/{ref}/check-runs`]: ({ page }) =>
      page(state.checks.filter((it) => !it.isStatus).map(checkRun), (check_runs) => ({
        check_runs,
      })),
    [`GET ${REPO}/commits/{ref}/status`]: () => ({
      statuses: state.checks
        .filter((it) => it.isStatus)
        .map((it) => ({
          context: it.name,
          state: it.state,
          description: it.log,
          target_url: null,
        })),
    }),
    [`GET ${REPO}/actions/runs`]: () => ({
      workflow_runs: (state.isUnderWay ? [{ name: 'CI' }] : (state.workflows ?? [])).map(
        workflowRun,
      ),
    }),
    [`GET ${REPO}/actions/jobs/{job_id}/logs`]: ({ job_id: id }) =>
      `${TIME} ${state.checks[id - 1].log}\n${TIME} ##[error]Exit code 1.\n${TIME} Cleaning up.\n`,
    [`POST ${REPO}/statuses/{sha}`]({ body }) {
      state.checks.push({
        name: body.context,
        state: body.state,
        log: body.description,
        isStatus: true,
      })
      return created({})
    },
  }
}

export const github = { prefix: '/api/v3', routes, pageHeaders: linkHeader }
