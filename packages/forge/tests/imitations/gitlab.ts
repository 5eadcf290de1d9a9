/** An imitation of GitLab, with only the fields that Errand reads. */
import { COMMIT, newPull, PATCH, Reply, TIME } from './server.ts'

const PROJECT = '/projects/{id}'
const REQUEST = `${PROJECT}/merge_requests/{iid}`
const ISSUE = `${PROJECT}/issues/{iid}`
const web_url = 'https://gitlab.example/page'
const USERS = ['stranger', 'teammate', 'errand']

const created = (body) => new Reply(201, body)
const note = ({ id, body, author, path, line }) => ({
  id,
  body,
  author: { username: author },
  created_at: TIME,
  updated_at: TIME,
  system: false,
  ...(path && { resolved: false, position: { new_path: path, new_line: line, old_line: null } }),
})
const fieldsOf = ({ title, description, target_branch: base }) => ({
  ...(title && { title, draft: title.startsWith('Draft:') }),
  ...(description !== undefined && { body: description }),
  ...(base && { base }),
})

function routes(state) {
  const find = (iid) => state.pulls.find((it) => it.number === Number(iid))
  const described = (it) => ({
    iid: it.number,
    web_url,
    title: it.title,
    description: it.body || null,
    state: it.state === 'open' ? 'opened' : it.state,
    author: { username: it.author },
    labels: state.labels,
  })
  const listed = (it) => ({
    ...described(it),
    draft: it.draft,
    source_branch: it.branch,
    target_branch: it.base,
    sha: it.commit,
    source_project_id: it.fork ? 2 : 1,
    target_project_id: 1,
    has_conflicts: false,
    detailed_merge_status: 'mergeable',
  })
  const pipeline = { id: 5, project_id: 1, sha: COMMIT, ref: 'topic', source: 'push', web_url }
  const request = (it) => ({
    ...listed(it),
    diff_refs: { base_sha: 'b'.repeat(40), start_sha: 'b'.repeat(40), head_sha: it.commit },
    head_pipeline: state.isUnderWay ? { ...pipeline, status: 'running' } : null,
  })
  const jobs = () =>
    state.checks.map((it, at) => ({
      id: at + 1,
      name: it.name,
      status: { failure: 'failed', pending: 'running' }[it.state] ?? it.state,
      allow_failure: false,
    }))
  const statuses = () =>
    jobs().map((job, at) => {
      const { isStatus, log } = state.checks[at]
      return { ...job, description: isStatus ? log : null }
    })
  const notes = (on) => ({
    list: ({ page }) => page(state.comments.filter((it) => it.on === on).map(note)),
    add: ({ body }) => created(note(state.add({ ...body, on }))),
  })
  return {
    'GET /user': () => ({ username: 'errand' }),
    'GET /users': ({ query }) => [{ id: USERS.indexOf(query.username) }],
    [`GET ${PROJECT}/members/all/{user_id}`]: ({ user_id: id }) => ({
      access_level: id === '0' ? 20 : 30,
      state: 'active',
    }),
    [`GET ${ISSUE}`]: () => described(newPull({ number: 7, title: 'It breaks' })),
    [`PUT ${ISSUE}`]({ body }) {
      state.isClosed = body.state_event === 'close'
      if (state.isClosed) return {}
      const all = [...state.labels, ...body.add_labels.split(',')]
      state.labels = all.filter((it) => it && !body.remove_labels.split(',').includes(it))
      return {}
    },
    [`GET ${ISSUE}/notes`]: notes('issue').list,
    [`POST ${ISSUE}/notes`]: notes('issue').add,
    [`GET ${REQUEST}/notes`]: notes('change').list,
    [`POST ${REQUEST}/notes`]: notes('change').add,
    [`GET ${PROJECT}/labels`]: ({ page }) =>
      page(['a', 'b', 'needs help'].map((name) => ({ name }))),
    [`GET ${PROJECT}/merge_requests`]: ({ page, query: { source_branch: branch } }) =>
      page(state.pulls.filter((it) => !branch || it.branch === branch).map(listed)),
    [`POST ${PROJECT}/merge_requests`]({ body }) {
      const own = { number: 2, branch: body.source_branch, author: 'errand' }
      state.pulls.push(newPull({ ...fieldsOf(body), ...own }))
      return created(request(find(2)))
    },
    [`GET ${REQUEST}`]: ({ iid }) => request(find(iid)),
    [`PUT ${REQUEST}`]: ({ iid, body }) => request(Object.assign(find(iid), fieldsOf(body))),
    [`PUT ${REQUEST}/merge`]: ({ iid, body }) =>
      body.sha === find(iid).commit
        ? request(Object.assign(find(iid), { state: 'merged' }))
        : new Reply(409, { message: 'The head has moved.' }),
    [`GET ${REQUEST}/diffs`]: ({ page }) =>
      page(['x', 'y', 'a.txt'].map((path) => ({ new_path: path, old_path: path, diff: PATCH }))),
    [`GET ${REQUEST}/discussions`]: ({ page }) =>
      page(
        state.comments
          .filter((it) => it.on === 'change' && !it.replyTo)
          .map((it) => ({
            id: `thread-${it.id}`,
            notes: [it, ...state.comments.filter(({ replyTo }) => replyTo === it.id)].map(note),
          })),
      ),
    [`POST ${REQUEST}/discussions`]({ body: { body, position } }) {
      // A line that has not changed needs its number in both files, and a new one only the new.
      if (position.old_line !== { 1: 1, 21: 20 }[position.new_line] || position.head_sha !== COMMIT)
        return new Reply(400, { message: 'The position is not valid.' })
      state.add({ body, path: position.new_path, line: position.new_line })
      return created({})
    },
    [`POST ${REQUEST}/discussions/{discussion_id}/notes`]({ discussion_id: thread, body }) {
      const { id, path, line } = state.comments[thread.slice('thread-'.length) - 1]
      return created(note(state.add({ ...body, path, line, replyTo: id })))
    },
    [`GET ${REQUEST}/approvals`]: () => ({ user_has_approved: state.approvals > 0 }),
    [`POST ${REQUEST}/approve`]: () => (state.approvals++ > 0 ? new Reply(401) : created({})),
    [`GET ${PROJECT}/repository/commits/{sha}/statuses`]: ({ page }) => page(statuses()),
    [`GET ${PROJECT}/pipelines/{pipeline_id}/jobs`]: ({ page }) => page(jobs()),
    [`GET ${PROJECT}/jobs/{job_id}/trace`]: ({ job_id: id }) =>
      `\u001B[31m${state.checks[id - 1].log}\u001B[0m`,
    [`POST ${PROJECT}/statuses/{sha}`]({ body }) {
      const result = body.state === 'failed' ? 'failure' : body.state
      state.checks.push({ name: body.name, state: result, log: body.description, isStatus: true })
      return created({})
    },
  }
}

export const gitlab = {
  prefix: '/api/v4',
  routes,
  pageHeaders: (_url, page, count) => ({ 'x-next-page': page < count ? String(page + 1) : '' }),
}
