/** GitLab, which calls a change a merge request and a comment a note. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { unless } from '../forges/http.ts'
import type { Api, Change, Check, Comment, ForgeProvider, Issue } from '../provider.ts'
import type { Repository, IssueOrChange } from '../provider.ts'
import { gitlabWebhook, stateOf, titles } from './gitlab-webhook.ts'
import { hunksOf, labelNames, latestOf, oldestFirst, text } from './shapes.ts'

const ALL = { per_page: 100 }
/** The lowest role that can push. */
const DEVELOPER = 30
const STATUSES = { pending: 'pending', success: 'success', failure: 'failed' }

const username = z
  .object({ username: z.string() })
  .nullish()
  .transform((user) => user?.username ?? '')

const described = z.object({
  iid: z.number(),
  web_url: text,
  title: text,
  description: text,
  state: text,
  author: username,
  labels: z.array(z.string()),
})

const toIssue = (it: z.output<typeof described>): Issue => ({
  number: it.iid,
  url: it.web_url,
  title: it.title,
  body: it.description,
  state: it.state === 'closed' ? 'closed' : 'open',
  author: it.author,
  labels: it.labels,
})

const change = described
  .extend({
    draft: z.boolean().default(false),
    source_branch: text,
    target_branch: text,
    sha: text,
    source_project_id: z.number().nullish(),
    target_project_id: z.number(),
    has_conflicts: z.boolean().nullish(),
    detailed_merge_status: text,
  })
  .transform((it): Change => ({
    ...toIssue(it),
    number: it.iid,
    title: titles.plain(it.title, it.draft),
    state: stateOf(it.state),
    draft: it.draft,
    branch: it.source_branch,
    base: it.target_branch,
    commit: it.sha,
    fork: it.source_project_id !== it.target_project_id,
    conflicts: /check|preparing/u.test(it.detailed_merge_status)
      ? null
      : (it.has_conflicts ?? null),
  }))

const note = z.object({
  id: z.number(),
  body: text,
  author: username,
  created_at: text,
  updated_at: text,
  system: z.boolean().nullish(),
  internal: z.boolean().nullish(),
  resolved: z.boolean().nullish(),
  position: z
    .object({ new_path: text, new_line: z.number().nullish(), old_line: z.number().nullish() })
    .nullish(),
})
const discussion = z.object({ id: z.string(), notes: z.array(note) })
const diff = z.object({ new_path: z.string(), old_path: z.string(), diff: text })
const job = z.object({
  id: z.number(),
  name: z.string(),
  status: text,
  allow_failure: z.boolean().nullish(),
  description: text,
  target_url: text,
  web_url: text,
})
const pipeline = z.object({
  id: z.number(),
  project_id: z.number(),
  sha: text,
  ref: text,
  status: text,
  source: text,
  web_url: text,
})
const details = z.object({
  head_pipeline: pipeline.nullish(),
  diff_refs: z.object({ base_sha: text, head_sha: text, start_sha: text }).nullish(),
})

function stateOfJob({
  status,
  allow_failure: isOptional,
}: Partial<z.output<typeof job>>): Check['state'] {
  if (status === 'success' || status === 'skipped') return status
  if (status === 'failed' || status === 'canceled') return isOptional ? 'skipped' : 'failure'
  return status === 'manual' && isOptional ? 'skipped' : 'pending'
}

/**
 * A merge request's pipeline may be in a fork, or be for the result of merging and so for another
 * commit. Its own state covers what has no job, such as a broken config or a downstream pipeline.
 */
async function pipelineOf(api: Api, path: string, commit: string) {
  const { head_pipeline: head } = details.parse(await api.get(path))
  if (!head || head.sha === commit) return head
  if (!/^refs\/merge-requests\/\d+\/merge$/u.test(head.ref)) return undefined
  const merged = await api.get(`/projects/${head.project_id}/repository/commits/${head.sha}`)
  const { parent_ids: parents } = z.object({ parent_ids: z.array(z.string()) }).parse(merged)
  return parents.includes(commit) ? head : undefined
}

async function checksOf(api: Api, project: string, number: number | undefined, commit: string) {
  const head = number && (await pipelineOf(api, `${project}/merge_requests/${number}`, commit))
  const home = head ? `/projects/${head.project_id}` : project
  // These are its jobs, and the statuses that others have set.
  const statuses = await api.list(`${project}/repository/commits/${commit}/statuses`, ALL)
  const jobs = head ? await api.list(`${home}/pipelines/${head.id}/jobs`, ALL) : []
  const all = job.array().parse([...statuses, ...jobs])
  const checks = latestOf(all, ({ name }) => name).map((it): Check => ({
    name: it.name,
    state: stateOfJob(it),
    url: it.web_url || it.target_url,
    summary: it.description,
    log: async () => (await api.text(`${home}/jobs/${it.id}/trace`).catch(unless(404))) ?? '',
  }))
  if (!head || head.source === 'external') return checks
  const state = stateOfJob(head)
  const isExplained = state === 'success' || checks.some((check) => check.state === state)
  return isExplained
    ? checks
    : [...checks, { name: 'pipeline', state, url: head.web_url, summary: '' }]
}

function repository(api: Api, name: string): Repository {
  const project = `/projects/${encodeURIComponent(name)}`
  const segmentOf = ({ type, number }: IssueOrChange) =>
    `${type === 'issue' ? 'issues' : 'merge_requests'}/${number}`
  const pathOf = (topic: IssueOrChange) => `${project}/${segmentOf(topic)}`
  const request = (number: number): IssueOrChange => ({ type: 'change', number })
  const toComment = (topic: IssueOrChange, it: z.output<typeof note>): Comment => ({
    id: String(it.id),
    url: `${api.url}/${name}/-/${segmentOf(topic)}#note_${it.id}`,
    author: it.author,
    body: it.body,
    createdAt: it.created_at,
    updatedAt: it.updated_at,
  })
  const discussions = async (number: number) =>
    discussion.array().parse(await api.list(`${pathOf(request(number))}/discussions`, ALL))
  const addComment: Repository['addComment'] = async (topic, body) =>
    toComment(topic, note.parse(await api.send('POST', `${pathOf(topic)}/notes`, { body })))
  return {
    async canWrite(user) {
      const users = await api.get('/users', { username: user })
      const [found] = z.array(z.object({ id: z.number() })).parse(users)
      const path = `${project}/members/all/${found?.id}`
      const { access_level: level, state } = Object(
        found && (await api.get(path).catch(unless(404))),
      )
      return level >= DEVELOPER && state === 'active'
    },
    issue: async (number) => toIssue(described.parse(await api.get(`${project}/issues/${number}`))),
    async closeIssue(number) {
      await api.send('PUT', `${project}/issues/${number}`, { state_event: 'close' })
    },
    change: async (number) => change.parse(await api.get(pathOf(request(number)))),
    async openChanges(branch) {
      const query = { ...ALL, state: 'opened', source_branch: branch }
      return change.array().parse(await api.list(`${project}/merge_requests`, query))
    },
    async createChange(branch, { title, body, base, draft }) {
      const created = await api.send('POST', `${project}/merge_requests`, {
        source_branch: branch,
        target_branch: base,
        title: titles.marked(title, draft),
        description: body,
      })
      return change.parse(created)
    },
    async updateChange(before, { title, body, base, draft }) {
      await api.send('PUT', pathOf(request(before.number)), {
        target_branch: base,
        title: titles.marked(title, draft),
        ...(body !== before.body && { description: body }),
      })
    },
    async merge({ number }, { commit: sha, method, deleteBranch }) {
      if (method === 'rebase') {
        const message =
          'On GitLab the project\'s settings choose between merging and rebasing. Leave "method" out.'
        throw new ErrandError('invalid-settings', message)
      }
      const fields = { sha, squash: method === 'squash', should_remove_source_branch: deleteBranch }
      await api.send('PUT', `${pathOf(request(number))}/merge`, fields)
    },
    async comments(topic) {
      const query = { ...ALL, sort: 'asc', order_by: 'created_at' }
      const notes = note.array().parse(await api.list(`${pathOf(topic)}/notes`, query))
      // What a model has read may end up in public.
      return notes
        .filter((it) => !it.system && !it.internal && !it.position)
        .map((it) => toComment(topic, it))
    },
    addComment,
    diffs: async (number) =>
      diff
        .array()
        .parse(await api.list(`${pathOf(request(number))}/diffs`, { per_page: 30 }))
        .map((it) => ({ path: it.new_path, oldPath: it.old_path, patch: hunksOf(it.diff) })),
    async reviewComments(number) {
      const notes = (await discussions(number)).flatMap((thread) => thread.notes)
      const found = notes.flatMap((it) => {
        if (!it.position || it.system) return []
        const { new_path: path, new_line: line, old_line: oldLine } = it.position
        const place = { path, line: line ?? oldLine ?? null, resolved: it.resolved ?? null }
        return { ...toComment(request(number), it), ...place }
      })
      return oldestFirst(found)
    },
    cannotRequestChanges: true,
    async review({ number }, { commit, verdict, body, comments }) {
      const path = pathOf(request(number))
      const { diff_refs: refs } = details.parse(await api.get(path))
      for (const it of comments) {
        const files = { new_path: it.path, old_path: it.oldPath }
        const lines = { new_line: it.line, old_line: it.oldLine }
        const position = { position_type: 'text', ...refs, ...files, ...lines }
        await api.send('POST', `${path}/discussions`, { body: it.body, position })
      }
      // A second approval is refused.
      if (verdict === 'approve' && !Object(await api.get(`${path}/approvals`)).user_has_approved)
        await api.send('POST', `${path}/approve`, { sha: commit })
      return addComment(request(number), body)
    },
    async reply({ number }, to, body) {
      const threads = await discussions(number)
      const thread = threads.find(({ notes }) => notes.some(({ id }) => String(id) === to.id))
      const path = `${pathOf(request(number))}/discussions/${thread?.id}/notes`
      return toComment(request(number), note.parse(await api.send('POST', path, { body })))
    },
    labels: async () => labelNames.parse(await api.list(`${project}/labels`, ALL)),
    async setLabels(topic, add, remove) {
      await api.send('PUT', pathOf(topic), { add_labels: add.join(), remove_labels: remove.join() })
    },
    checks: (of, commit) => checksOf(api, project, of?.number, commit),
    async setStatus(commit, { state, url, ...fields }) {
      const status = { ...fields, state: STATUSES[state], target_url: url }
      await api.send('POST', `${project}/statuses/${commit}`, status).catch((error: unknown) => {
        // A status that is pending cannot be made pending again.
        if (state !== 'pending' || !String(error).includes('Cannot transition')) throw error
      })
    },
  }
}

export const gitlab: ForgeProvider = {
  kind: 'gitlab',
  apiUrl: (url) => `${url}/api/v4`,
  headers: (token) => ({ authorization: `Bearer ${token}`, accept: 'application/json' }),
  gitUser: 'oauth2',
  changeRef: (number) => `refs/merge-requests/${number}/head`,
  account: async (api) => username.parse(await api.get('/user')),
  repository,
  webhook: gitlabWebhook,
}
