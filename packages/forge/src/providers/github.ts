/** GitHub, and GitHub Enterprise. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { unless } from '../forges/http.ts'
import type { Api, Check, ForgeProvider, Repository } from '../provider.ts'
import { githubWebhook } from './github-webhook.ts'
import { change, checkRun, comment, commentFields, issue, labelNames, login } from './shapes.ts'
import { latestOf, oldestFirst, text, toCheck, toComment } from './shapes.ts'

const ALL = { per_page: 100 }
const EVENTS = { comment: 'COMMENT', approve: 'APPROVE', 'request-changes': 'REQUEST_CHANGES' }

const status = z.object({ context: z.string(), state: text, description: text, target_url: text })
const job = checkRun.extend({ check_suite: z.object({ id: z.number() }).nullish() })
const workflowRun = z.object({
  id: z.number(),
  workflow_id: z.number(),
  check_suite_id: z.number().optional(),
  name: text,
  status: text,
  conclusion: text,
  html_url: text,
})
const file = z.object({ filename: z.string(), previous_filename: text, patch: text })
const review = commentFields.extend({ state: text })
const lineComment = commentFields.extend({
  path: z.string(),
  line: z.number().nullish(),
  original_line: z.number().nullish(),
  in_reply_to_id: z.number().nullish(),
})

/** Only GraphQL can make a draft of a pull request, or undo that. */
async function setDraft(api: Api, id: string, draft: boolean): Promise<void> {
  const name = draft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview'
  const query = `mutation($id: ID!) { ${name}(input: {pullRequestId: $id}) { clientMutationId } }`
  // Enterprise Server has /api/graphql beside /api/v3. At the root of a host, ".." does nothing.
  const reply = await api.send('POST', '/../graphql', { query, variables: { id } })
  const { errors } = z
    .object({ errors: z.array(z.object({ message: text })).nullish() })
    .parse(reply)
  if (errors?.[0]) throw new ErrandError('forge-refused', `GitHub refused: ${errors[0].message}`)
}

async function checksOf(api: Api, repo: string, commit: string): Promise<Check[]> {
  const list = (path: string, key: string, query = {}) =>
    api.list(`${repo}${path}`, { ...ALL, ...query }, key)
  const runs = job.array().parse(await list(`/commits/${commit}/check-runs`, 'check_runs'))
  const statuses = status.array().parse(await list(`/commits/${commit}/status`, 'statuses'))
  const listed = await list('/actions/runs', 'workflow_runs', { head_sha: commit }).catch(
    unless(403, 404),
  )
  const workflows = workflowRun.array().parse(listed ?? [])
  const workflowOf = ({ check_suite: suite }: z.output<typeof job>) =>
    workflows.find((it) => suite && it.check_suite_id === suite.id)
  // One whose file is broken, or that is cancelled in the queue, ends without any check.
  const jobless = latestOf(
    workflows.filter(({ conclusion }) => conclusion !== 'skipped'),
    (it) => String(it.workflow_id),
  ).filter((it) => it.conclusion !== 'success' && !runs.some((run) => workflowOf(run) === it))
  // A job that needs another has no check until that has ended, but its workflow is under way.
  const unseen = workflows.filter(
    (it) =>
      it.status !== 'completed' ||
      /^(?:startup_|action_)/u.test(it.conclusion) ||
      jobless.includes(it),
  )
  // Two events can start a workflow twice for one commit, and the second then cancels the first.
  const started = runs.filter((run) => workflowOf(run)?.conclusion !== 'skipped')
  const latest = new Set(latestOf(started, (run) => `${workflowOf(run)?.workflow_id} ${run.name}`))
  const standing = runs.filter((run) => run.conclusion !== 'cancelled' || latest.has(run))
  return [
    ...standing.map((run) => ({
      ...toCheck(run),
      ...(run.app?.slug === 'github-actions' && {
        log: async () => failingPart(await api.text(`${repo}/actions/jobs/${run.id}/logs`)),
      }),
    })),
    ...unseen.map((run) => toCheck({ ...run, details_url: '' })),
    ...statuses.map(({ context: name, state, description: summary, target_url: url }): Check => ({
      name,
      state: state === 'success' || state === 'pending' ? state : 'failure',
      url,
      summary,
    })),
  ]
}

/** A job's log has a time on each line, and goes on with its cleaning up after the last error. */
function failingPart(log: string): string {
  const error = log.lastIndexOf('##[error]')
  const end = error === -1 ? -1 : log.indexOf('\n', error)
  return (end === -1 ? log : log.slice(0, end)).replaceAll(/^\uFEFF?\d{4}-[\d-]+T[\d:.]+Z /gmu, '')
}

function repository(api: Api, name: string): Repository {
  const repo = `/repos/${name}`
  const list = (path: string, query = {}) => api.list(repo + path, { ...ALL, ...query })
  const lineComments = async (number: number) =>
    lineComment.array().parse(await list(`/pulls/${number}/comments`))
  return {
    async canWrite(user) {
      const path = `${repo}/collaborators/${encodeURIComponent(user)}/permission`
      const { permission } = Object(await api.get(path).catch(unless(404)))
      return permission === 'write' || permission === 'admin'
    },
    issue: async (number) => issue.parse(await api.get(`${repo}/issues/${number}`)),
    async closeIssue(number) {
      await api.send('PATCH', `${repo}/issues/${number}`, { state: 'closed' })
    },
    change: async (number) => change.parse(await api.get(`${repo}/pulls/${number}`)),
    async openChanges(branch) {
      const head = branch && `${name.split('/')[0]}:${branch}`
      return change.array().parse(await list('/pulls', { state: 'open', head }))
    },
    createChange: async (head, fields) =>
      change.parse(await api.send('POST', `${repo}/pulls`, { ...fields, head })),
    async updateChange(before, { draft, base, ...fields }) {
      const changes = { ...fields, ...(base !== before.base && { base }) }
      const pull = await api.send('PATCH', `${repo}/pulls/${before.number}`, changes)
      if (draft !== before.draft) await setDraft(api, Object(pull).node_id, draft)
    },
    async merge({ number, branch, fork }, { commit: sha, method, deleteBranch }) {
      await api.send('PUT', `${repo}/pulls/${number}/merge`, { sha, merge_method: method })
      if (!deleteBranch || fork) return
      const ref = branch.split('/').map(encodeURIComponent).join('/')
      // The repository may have deleted it by itself, or may protect it.
      await api.send('DELETE', `${repo}/git/refs/heads/${ref}`).catch(unless(403, 404, 409, 422))
    },
    comments: async ({ number }) => comment.array().parse(await list(`/issues/${number}/comments`)),
    addComment: async ({ number }, body) =>
      comment.parse(await api.send('POST', `${repo}/issues/${number}/comments`, { body })),
    diffs: async (number) =>
      file
        .array()
        .parse(await list(`/pulls/${number}/files`))
        .map(({ filename: path, previous_filename: old, patch }) => ({
          path,
          oldPath: old || path,
          patch,
        })),
    async reviewComments(number) {
      const reviews = review.array().parse(await list(`/pulls/${number}/reviews`))
      return oldestFirst([
        ...reviews
          .filter(({ state }) => state !== 'PENDING')
          .map((it) => ({ ...toComment(it), path: null, line: null, resolved: null })),
        ...(await lineComments(number)).map((it) => ({
          ...toComment(it),
          path: it.path,
          line: it.line ?? it.original_line ?? null,
          resolved: null,
        })),
      ])
    },
    async review({ number }, { commit, verdict, body, comments }) {
      const posted = await api.send('POST', `${repo}/pulls/${number}/reviews`, {
        commit_id: commit,
        event: EVENTS[verdict],
        body,
        comments: comments.map((it) => ({
          path: it.path,
          line: it.line,
          side: 'RIGHT',
          body: it.body,
        })),
      })
      return comment.parse(posted)
    },
    async reply({ number }, to, body) {
      // Only the first comment of a thread takes replies.
      const found = (await lineComments(number)).find(({ id }) => String(id) === to.id)
      const path = `${repo}/pulls/${number}/comments/${found?.in_reply_to_id ?? to.id}/replies`
      return comment.parse(await api.send('POST', path, { body }))
    },
    labels: async () => labelNames.parse(await list('/labels')),
    async setLabels({ number }, labels, remove) {
      const path = `${repo}/issues/${number}/labels`
      if (labels.length > 0) await api.send('POST', path, { labels })
      for (const label of remove)
        await api.send('DELETE', `${path}/${encodeURIComponent(label)}`).catch(unless(404))
    },
    checks: (_change, commit) => checksOf(api, repo, commit),
    async setStatus(commit, { name: context, state, description, url }) {
      const fields = { context, state, description, target_url: url }
      await api.send('POST', `${repo}/statuses/${commit}`, fields)
    },
  }
}

export const github: ForgeProvider = {
  kind: 'github',
  apiUrl(url) {
    const { host } = new URL(url)
    return /^github\.com$|\.ghe\.com$/u.test(host) ? `https://api.${host}` : `${url}/api/v3`
  },
  headers: (token) => ({
    authorization: `Bearer ${token}`,
    accept: 'application/vnd.github+json',
    'x-github-api-version': '2022-11-28',
  }),
  writeIntervalMs: 1000,
  gitUser: 'x-access-token',
  changeRef: (number) => `refs/pull/${number}/head`,
  account: async (api) => login.parse(await api.get('/user')),
  repository,
  webhook: githubWebhook,
}
