/** An endpoint, as one peer may use it during one request. */
import { randomUUID } from 'node:crypto'
import { isA2AError, type Part, type Task as WireTask } from '@dsh-errand/a2a-protocol'
import type { PeerRequest } from '@dsh-errand/endpoints'
import { codeOf, messageOf } from '@dsh-errand/plugin-kit'
import { report } from '@dsh-errand/plugin-kit/plugin'
import { valueText } from '@dsh-errand/plugin-kit/text'
import type { Tasks } from '@dsh-errand/tasks'
import type { TaskBackend, InlineFile, TaskResult, SkillCall } from '../backend.ts'
import { name } from '../config.ts'

/** The artifact that repeats a task's output. */
const OUTPUT = 'result'

const UUID_PARTS = /^(.{8})(.{4})(.{4})(.{4})(.{12}).*/u

function partsOf({ brief, inputs, files }: SkillCall): Part[] {
  const hasInputs = Object.keys(inputs).length > 0
  return [
    ...(brief !== '' || !hasInputs ? [{ text: brief }] : []),
    ...(hasInputs ? [{ data: inputs }] : []),
    ...files.map(({ name: filename, mediaType, ...file }) => ({
      filename,
      mediaType,
      ...('url' in file ? { url: file.url } : { raw: file.base64 }),
    })),
  ]
}

function artifactOf(part: Part): InlineFile | string {
  if ('text' in part) return part.text
  if ('data' in part) return valueText(part.data)
  const about = { name: part.filename ?? 'file', mediaType: part.mediaType }
  return 'url' in part ? { ...about, url: part.url } : { ...about, base64: part.raw }
}

/** Only what A2A would show: the cause of a failure has the operator's paths taken out there. */
function shownOf({ status, artifacts = [] }: WireTask) {
  const parts = artifacts.flatMap((one) => (one.artifactId === OUTPUT ? [] : one.parts))
  const cause = status.message?.parts.map((part) => ('text' in part ? part.text : '')).join('')
  return { cause: cause ?? '', artifacts: parts.map(artifactOf) }
}

function explain(error: unknown): string {
  if (isA2AError(error)) {
    return error.violations.map(({ description }) => description).join(' ') || error.message
  }
  if (codeOf(error) === 'invalid-arguments') return messageOf(error)
  report(name, `a request failed: ${messageOf(error)}`)
  return 'The server failed. Its operator can see why.'
}

export function endpointBackend(peer: PeerRequest, tasks: Tasks): TaskBackend {
  const message = (parts: Part[], messageId: string = randomUUID()) =>
    ({ messageId, role: 'ROLE_USER', parts }) as const
  return {
    about: peer.endpoint,
    isOperators: false,
    isShared: peer.isAnonymous,
    explain,
    skills: () => peer.skills(),

    start(work) {
      // A caller with no token is recognised only by an id that looks unguessable.
      const id = work.key?.replace(UUID_PARTS, '$1-$2-$3-$4-$5')
      const { labels, alongside } = work
      const metadata = { skill: work.skill.id }
      return peer.send({ ...message(partsOf(work), id), metadata }, { labels, alongside })
    },

    async status(id) {
      const task = await peer.task(id)
      return { task, questions: await tasks.questions({ root: id, audience: 'caller' }) }
    },

    async outcome(task): Promise<TaskResult> {
      const { cause, artifacts } = shownOf(await peer.view(task.id))
      if (task.state === 'completed') return { output: task.output, artifacts }
      const error = task.error && { code: task.error.code, message: cause }
      return {
        output: null,
        error: task.state === 'failed' && error ? error : undefined,
        artifacts,
      }
    },

    events: ({ id, seq }, after) => tasks.events(id, { after, until: seq }),

    async *watch({ id }, after, signal) {
      yield* (await tasks.watch(id, { after, signal })).events
    },

    async answer({ id: question, root: taskId, choices }, { choice, text }) {
      const parts: Part[] =
        choices?.length && choice && text
          ? [{ text }, { data: { choice } }]
          : [{ text: [choice, text].filter(Boolean).join('\n') }]
      await peer.send({ ...message(parts), taskId }, { question })
    },

    cancel: (id) => peer.cancel(id),
  }
}
