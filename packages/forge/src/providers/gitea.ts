/** Gitea, and Forgejo. */
import { z } from 'zod'
import { unless } from '../forges/http.ts'
import type { Api, Check, FileDiff, ForgeProvider, Repository } from '../provider.ts'
import { sameName } from '../text/markers.ts'
import { giteaWebhook } from './github-webhook.ts'
import { change as shape, comment, commentFields, hunksOf, issue } from './shapes.ts'
import { latestOf, login, oldestFirst, text, toComment } from './shapes.ts'
import { draftTitles } from './draft-titles.ts'

const ALL = { limit: 50 }
const EVENTS = { comment: 'COMMENT', approve: 'APPROVED', 'request-changes': 'REQUEST_CHANGES' }
const WRITING: unknown[] = ['write', 'admin', 'owner']
const STATES: Record<string, Check['state']> = {
  pending: 'pending',
  success: 'success',
  skipped: 'skipped',
}

const titles = draftTitles(/^(?:WIP:|\[WIP\])\s*/iu, 'WIP:')

/** Gitea calls every draft not mergeable. */
const change = shape.transform((it) => ({
  ...it,
  title: titles.plain(it.title, it.draft),
  conflicts: it.draft ? null : it.conflicts,
}))
const label = z.object({ id: z.number(), name: z.string() })
const review = commentFields.extend({ state: text, comments_count: z.number() })
const lineComment = commentFields.extend({
  path: z.string(),
  position: z.number(),
  original_position: z.number(),
  resolver: login,
})
const status = z.object({
  id: z.number(),
  context: text,
  status: text,
  description: text,
  target_url: text,
})
const team = z.object({
  id: z.number(),
  permission: text,
  units_map: z.record(z.string(), z.string()).nullish(),
})
const event = commentFields.extend({ type: text, label: label.nullish() })

/**
 * Only an administrator may ask what someone can do, and the answer leaves out what a team may do with
 * the code alone. Anyone can list who may be assigned: those who can write, and those in a team that can
 * read. So where there is such a team, only those who are seen to be in one that writes are counted.
 */
async function canWrite(api: Api, repo: string, user: string): Promise<boolean> {
  const name = encodeURIComponent(user)
  const known = await api.get(`${repo}/collaborators/${name}/permission`).catch(unless(403, 404))
  if (WRITING.includes(Object(known).permission)) return true
  const assignable = login.array().parse(await api.get(`${repo}/assignees`))
  if (!assignable.some((other) => sameName(other, user))) return false
  const teams = team.array().parse((await api.get(`${repo}/teams`).catch(unless(405))) ?? [])
  const writing = teams.filter((it) =>
    WRITING.includes(it.units_map?.['repo.code'] ?? it.permission),
  )
  if (writing.length === teams.length) return true
  for (const { id } of writing)
    if (await api.get(`/teams/${id}/members/${name}`).catch(unless(403, 404))) return true
  return false
}

function filesIn(diff: string): FileDiff[] {
  return diff.split(/^diff --git .*\n/mu).flatMap((part) => {
    const [, path] = /^\+\+\+ b\/(.*?)\t?$/mu.exec(part) ?? []
    return path ? { path, oldPath: path, patch: hunksOf(part) } : []
  })
}

/** The status of a job of Gitea Actions links to its page, which has its place among the run's jobs. */
async function jobLog(api: Api, repo: string, commit: string, { url }: Pick<Check, 'url'>) {
  const runs = await api.list(`${repo}/actions/runs`, { ...ALL, head_sha: commit }, 'workflow_runs')
  const linked = z.array(z.object({ id: z.number(), html_url: text }))
  const path = (address: string) => new URL(address, api.url).pathname
  const run = linked.parse(runs).find((it) => path(url).startsWith(`${path(it.html_url)}/`))
  const jobs = run ? await api.list(`${repo}/actions/runs/${run.id}/jobs`, ALL, 'jobs') : []
  const job = linked.parse(jobs).find((it) => path(it.html_url) === path(url))
  return job ? api.text(`${repo}/actions/jobs/${job.id}/logs`) : ''
}

function repository(api: Api, name: string): Repository {
  const repo = `/repos/${name}`
  const list = (path: string, query = {}) => api.list(repo + path, { ...ALL, ...query })
  async function labels() {
    const shared = await api.list(`/orgs/${name.split('/')[0]}/labels`, ALL).catch(unless(403, 404))
    return label.array().parse([...(await list('/labels')), ...(shared ?? [])])
  }
  const postReview = async (number: number, fields: object) =>
    comment.parse(await api.send('POST', `${repo}/pulls/${number}/reviews`, fields))
  return {
    canWrite: (user) => canWrite(api, repo, user),
    issue: async (number) => issue.parse(await api.get(`${repo}/issues/${number}`)),
    async closeIssue(number) {
      await api.send('PATCH', `${repo}/issues/${number}`, { state: 'closed' })
    },
    change: async (number) => change.parse(await api.get(`${repo}/pulls/${number}`)),
    openChanges: async () =>
      change.array().parse((await list('/pulls', { state: 'open' })).filter(Boolean)),
    async createChange(head, { title, draft, ...fields }) {
      const wanted = { ...fields, head, title: titles.marked(title, draft) }
      return change.parse(await api.send('POST', `${repo}/pulls`, wanted))
    },
    async updateChange({ number }, { title, draft, ...fields }) {
      const wanted = { ...fields, title: titles.marked(title, draft) }
      await api.send('PATCH', `${repo}/pulls/${number}`, wanted)
    },
    async merge({ number }, { commit, method, deleteBranch }) {
      const fields = { Do: method, head_commit_id: commit, delete_branch_after_merge: deleteBranch }
      await api.send('POST', `${repo}/pulls/${number}/merge`, fields)
    },
    // This list has no pages.
    comments: async ({ number }) =>
      comment.array().parse(await api.get(`${repo}/issues/${number}/comments`)),
    addComment: async ({ number }, body) =>
      comment.parse(await api.send('POST', `${repo}/issues/${number}/comments`, { body })),
    diffs: async (number) => filesIn(await api.text(`${repo}/pulls/${number}.diff`)),
    async reviewComments(number) {
      const path = `/pulls/${number}/reviews`
      const found = []
      for (const it of review.array().parse(await list(path))) {
        if (it.state === 'PENDING') continue
        found.push({
          ...toComment(it),
          id: `review-${it.id}`,
          path: null,
          line: null,
          resolved: null,
        })
        const lines = it.comments_count > 0 ? await api.get(`${repo}${path}/${it.id}/comments`) : []
        for (const one of lineComment.array().parse(lines)) {
          const line = one.position || one.original_position
          found.push({ ...toComment(one), path: one.path, line, resolved: one.resolver !== '' })
        }
      }
      return oldestFirst(found)
    },
    review: ({ number }, { commit, verdict, body, comments }) =>
      postReview(number, {
        commit_id: commit,
        event: EVENTS[verdict],
        body,
        comments: comments.map((it) => ({ path: it.path, new_position: it.line, body: it.body })),
      }),
    // Gitea shows the comments on one line as one thread.
    reply: ({ number }, { path, line }, body) =>
      postReview(number, { event: 'COMMENT', comments: [{ path, new_position: line, body }] }),
    labels: async () => (await labels()).map((it) => it.name),
    async setLabels({ number }, add, remove) {
      const path = `${repo}/issues/${number}/labels`
      const all = await labels()
      const idsOf = (names: string[]) => all.flatMap((it) => (names.includes(it.name) ? it.id : []))
      if (add.length > 0) await api.send('POST', path, { labels: idsOf(add) })
      for (const id of idsOf(remove)) await api.send('DELETE', `${path}/${id}`)
    },
    async checks(_change, commit) {
      const all = status.array().parse(await list(`/commits/${commit}/statuses`))
      return latestOf(all, ({ context }) => context).map((it) => {
        const url = it.target_url && (URL.parse(it.target_url, api.url)?.href ?? '')
        const state = STATES[it.status] ?? 'failure'
        const log = url.includes('/actions/runs/') && (() => jobLog(api, repo, commit, { url }))
        return { name: it.context, state, url, summary: it.description, ...(log && { log }) }
      })
    },
    async setStatus(commit, { name: context, state, description, url }) {
      const fields = { context, state, description, target_url: url }
      await api.send('POST', `${repo}/statuses/${commit}`, fields)
    },
    async labelHistory({ number }, since) {
      const path = `${repo}/issues/${number}/timeline`
      // With no page, it gives all. The body of a label's event is "1" if the label was added.
      const events = event
        .array()
        .parse((await api.get(path, { since: new Date(since).toISOString() })) ?? [])
      return events.flatMap(({ id, type, body, label: added, user: by, created_at: at }) =>
        type === 'label' && body === '1' && added
          ? { id: String(id), label: added.name, by, at: Date.parse(at) }
          : [],
      )
    },
  }
}

export const gitea: ForgeProvider = {
  kind: 'gitea',
  apiUrl: (url) => `${url}/api/v1`,
  headers: (token) => ({ authorization: `token ${token}`, accept: 'application/json' }),
  gitUser: 'errand',
  changeRef: (number) => `refs/pull/${number}/head`,
  account: async (api) => login.parse(await api.get('/user')),
  repository,
  webhook: giteaWebhook,
}

export const forgejo: ForgeProvider = { ...gitea, kind: 'forgejo' }
