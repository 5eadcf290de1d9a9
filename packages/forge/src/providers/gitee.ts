/** Gitee. Its statuses are check runs, and it counts issues apart from pull requests. */
import { ErrandError } from '@dsh-errand/plugin-kit'
import { z } from 'zod'
import { unless } from '../forges/http.ts'
import type { Api, ForgeProvider, Repository, IssueOrChange } from '../provider.ts'
import { giteeWebhook } from './gitee-webhook.ts'
import { change as shape, checkRun, commentFields, hunksOf, issue, labelNames } from './shapes.ts'
import { latestOf, login, maybe, oldestFirst, text, toCheck, toComment } from './shapes.ts'

const ALL = { per_page: 100 }

/** A change is also not mergeable while it lacks a review, so that says nothing of conflicts. */
const change = shape.transform((it) => ({ ...it, conflicts: it.conflicts ? null : it.conflicts }))
const note = commentFields.extend({ path: text, new_line: maybe(z.coerce.number()) })
const file = z.object({
  filename: z.string(),
  patch: z.object({ diff: text, old_path: text }).nullish(),
})

function repository(api: Api, name: string): Repository {
  const repo = `/repos/${name}`
  const pathOf = ({ type, number }: IssueOrChange) =>
    `/${type === 'issue' ? 'issues' : 'pulls'}/${number}`
  const pull = (number: number): IssueOrChange => ({ type: 'change', number })
  /** An issue's comments come with no address. */
  const linked = (topic: IssueOrChange, it: z.output<typeof note>) => ({
    ...toComment(it),
    url: it.html_url || `${api.url}/${name}${pathOf(topic)}#note_${it.id}`,
  })
  const notes = async (topic: IssueOrChange) =>
    note.array().parse(await api.list(`${repo}${pathOf(topic)}/comments`, ALL))
  const post = async (topic: IssueOrChange, fields: object) =>
    linked(topic, note.parse(await api.send('POST', `${repo}${pathOf(topic)}/comments`, fields)))
  return {
    async canWrite(user) {
      const path = `${repo}/collaborators/${encodeURIComponent(user)}/permission`
      const { permission } = Object(await api.get(path).catch(unless(404)))
      return ['push', 'write', 'admin'].includes(permission)
    },
    issue: async (number) => issue.parse(await api.get(`${repo}/issues/${number}`)),
    async closeIssue(number) {
      const [owner, path] = name.split('/')
      await api.send('PATCH', `/repos/${owner}/issues/${number}`, { repo: path, state: 'closed' })
    },
    change: async (number) => change.parse(await api.get(`${repo}/pulls/${number}`)),
    openChanges: async (head) =>
      change.array().parse(await api.list(`${repo}/pulls`, { ...ALL, state: 'open', head })),
    createChange: async (head, fields) =>
      change.parse(await api.send('POST', `${repo}/pulls`, { ...fields, head })),
    async updateChange(before, { base, ...fields }) {
      if (base !== before.base)
        throw new ErrandError('forge-refused', `Gitee cannot change the base of ${before.url}.`)
      await api.send('PATCH', `${repo}/pulls/${before.number}`, fields)
    },
    // It takes no commit. The caller has just compared the tip, and does so again afterwards.
    async merge({ number }, { method, deleteBranch }) {
      const fields = {
        merge_method: method,
        prune_source_branch: deleteBranch,
        close_related_issue: true,
      }
      await api.send('PUT', `${repo}/pulls/${number}/merge`, fields)
    },
    comments: async (topic) =>
      oldestFirst((await notes(topic)).flatMap((it) => (it.path ? [] : linked(topic, it)))),
    addComment: (topic, body) => post(topic, { body }),
    diffs: async (number) =>
      file
        .array()
        .parse(await api.get(`${repo}/pulls/${number}/files`))
        .map(({ filename: path, patch }) => ({
          path,
          oldPath: patch?.old_path || path,
          patch: hunksOf(patch?.diff ?? ''),
        })),
    reviewComments: async (number) =>
      oldestFirst(
        (await notes(pull(number)))
          .filter(({ path }) => path)
          .map((it) => ({
            ...linked(pull(number), it),
            path: it.path,
            line: it.new_line || null,
            resolved: null,
          })),
      ),
    cannotRequestChanges: true,
    async review({ number }, { commit, verdict, body, comments }) {
      for (const { path, position, body: remark } of comments)
        await post(pull(number), { body: remark, commit_id: commit, path, position })
      if (verdict === 'approve') await api.send('POST', `${repo}/pulls/${number}/review`, {})
      return post(pull(number), { body })
    },
    labels: async () => labelNames.parse(await api.get(`${repo}/labels`)),
    async setLabels(topic, add, remove) {
      const path = `${repo}${pathOf(topic)}/labels`
      if (add.length > 0) await api.send('POST', path, add)
      for (const label of remove) await api.send('DELETE', `${path}/${encodeURIComponent(label)}`)
    },
    async checks(_change, commit) {
      const runs = await api.list(`${repo}/commits/${commit}/check-runs`, ALL, 'check_runs')
      return latestOf(checkRun.array().parse(runs), (run) => run.name).map((run) =>
        toCheck({ ...run, html_url: run.details_url || run.html_url }),
      )
    },
    async setStatus(commit, { name: check, state, description, url }) {
      await api.send('POST', `${repo}/check-runs`, {
        name: check,
        head_sha: commit,
        details_url: url,
        ...(state === 'pending'
          ? { status: 'in_progress' }
          : { status: 'completed', conclusion: state }),
        ...(description && { output: { title: description, summary: description } }),
      })
    },
  }
}

export const gitee: ForgeProvider = {
  kind: 'gitee',
  apiUrl: (url) => `${url}/api/v5`,
  headers: (token) => ({ authorization: `Bearer ${token}`, accept: 'application/json' }),
  changeRef: (number) => `refs/pull/${number}/head`,
  account: async (api) => login.parse(await api.get('/user')),
  repository,
  webhook: giteeWebhook,
}
