import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { TaskState } from '@a2a-js/sdk'
import { scratchDir, startModel } from '@dsh-errand/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { parseDocument } from 'yaml'
import { callSkill, textOf } from '../scripts/demo/caller.ts'
import { EXAMPLE_DIR, startHosts } from '../scripts/demo/hosts.ts'
import { run } from './support/command.ts'

// The demo's workflow on the demo's hosts. Each run has a tag, which is in both of its prompts.
let model
let writer
let reviewer

const STEPS = ['write', 'file', 'review']

function stepOf({ messages }) {
  const said = messages
    .filter(({ role }) => role === 'user')
    .map(({ text }) => text)
    .join('\n')
  return { step: said.includes('Review this') ? 'review' : 'write', tag: /tag-\w+/.exec(said)[0] }
}

/** The example, with a command that first waits, in a child process, for a file named as the note. */
function gatedWorkflow() {
  const dir = scratchDir()
  const workflow = parseDocument(readFileSync(join(EXAMPLE_DIR, 'release-note.yaml'), 'utf8'))
  const path = ['steps', 'file', 'shell', 'run']
  const gate = `sh -c 'touch "$0.waiting"; until [ -e "$0" ]; do sleep 0.1; done' "$NOTE"`
  workflow.setIn(path, `${gate}; ${String(workflow.getIn(path))}`)
  writeFileSync(join(dir, 'release-note.yaml'), String(workflow))
  return dir
}

beforeAll(async () => {
  model = await startModel({
    handler(request) {
      const { step, tag } = stepOf(request)
      return { text: [`${step}-`, { hold: `${step} ${tag}` }, tag] }
    },
  })
  ;({ writer, reviewer } = await startHosts(model, gatedWorkflow()))
})
afterAll(async () => {
  await Promise.all([writer.host.stop(), reviewer.host.stop()])
  await model.close()
})

/** Follows a call to its end, and gives the task's id, last state and answer. */
async function follow(message) {
  const seen = { id: '', state: undefined, answer: '' }
  for await (const { $case, value } of callSkill(writer, message)) {
    seen.id = value.taskId ?? value.id
    seen.state = value.status?.state ?? seen.state
    if ($case === 'task') seen.answer = textOf(value.artifacts.flatMap(({ parts }) => parts))
    if ($case === 'artifactUpdate')
      seen.answer = (value.append ? seen.answer : '') + textOf(value.artifact.parts)
  }
  return seen
}

const rootsOf = ({ host }, tag) =>
  host.evaluate(async (ctx, text) => {
    const { tasks } = await ctx.errandTasks.list({ limit: 100 })
    return tasks.filter((task) => task.parent === null && task.brief.text.includes(text))
  }, tag)

/** Starts a run, and lets it go on until it is in the middle of `step`. */
async function runUntil(step) {
  const tag = `tag-${randomUUID().slice(0, 8)}`
  const note = `write-${tag}`
  const gate = join(writer.cwd, note)
  const message = { skill: 'release-note', text: tag, messageId: randomUUID() }
  const release = (name) =>
    name === 'file' ? writeFileSync(gate, '') : model.release(`${name} ${tag}`)

  for (const other of STEPS.filter((name) => name !== step)) release(other)
  const stream = follow(message).catch(() => 'broken')
  if (step === 'file') await expect.poll(() => existsSync(`${gate}.waiting`)).toBe(true)
  else await model.held(`${step} ${tag}`)

  return {
    tag,
    stream,
    release: () => release(step),
    processes: async () =>
      (await run('ps', ['-Aww', '-o', 'args'])).stdout
        .split('\n')
        .filter((line) => line.includes(note)),

    /** `asked` is how often each agent step may have reached the model: twice if it was cut off. */
    async expectFinished(asked) {
      const outcome = await follow(message)
      expect(outcome, writer.host.output).toMatchObject({
        state: TaskState.TASK_STATE_COMPLETED,
        answer: `Note: ${note}\nReview: review-${tag}\n`,
      })
      expect(await rootsOf(writer, tag)).toMatchObject([{ id: outcome.id }])
      expect(await rootsOf(reviewer, tag)).toMatchObject([{ state: 'completed' }])

      const notes = readFileSync(join(writer.cwd, 'NOTES.md'), 'utf8').split('\n')
      expect(notes.filter((line) => line === note)).toHaveLength(1)
      for (const [name, times] of Object.entries(asked)) {
        const requests = model.requests.filter(
          (request) => stepOf(request).tag === tag && stepOf(request).step === name,
        )
        expect(requests, name).toHaveLength(times)
        expect(new Set(requests.map(({ sessionId }) => sessionId)).size, name).toBe(1)
      }
      expect(await this.processes()).toEqual([])
    },
  }
}

test('the writer is killed in its agent step, and the same session goes on', async () => {
  const call = await runUntil('write')
  await writer.host.kill()
  expect(await call.stream).toBe('broken')
  call.release()
  await writer.host.restart()
  await call.expectFinished({ write: 2, review: 1 })
})

test('the writer is killed in its shell step: the command ends, and repeats only when told to', async () => {
  const call = await runUntil('file')
  expect(await call.processes()).not.toEqual([])
  await writer.host.kill()
  await expect.poll(call.processes).toEqual([])
  await writer.host.restart()

  const questions = () => writer.host.evaluate((ctx) => ctx.errandTasks.questions())
  await expect.poll(questions).toMatchObject([{ audience: 'operator' }])
  expect(await call.processes()).toEqual([])
  call.release()
  const [{ id }] = await questions()
  await writer.host.evaluate(
    (ctx, question) => ctx.errandTasks.answer(question, { choice: 'rerun' }),
    id,
  )
  await call.expectFinished({ write: 1, review: 1 })
})

test('the writer is killed while the reviewer works, and reattaches to the same remote task', async () => {
  const call = await runUntil('review')
  await writer.host.kill()
  await writer.host.restart()
  call.release()
  await call.expectFinished({ write: 1, review: 1 })
})

test('the reviewer finishes while the writer is down, and its answer is fetched', async () => {
  const call = await runUntil('review')
  await writer.host.kill()
  call.release()
  await expect.poll(() => rootsOf(reviewer, call.tag)).toMatchObject([{ state: 'completed' }])
  await writer.host.restart()
  await call.expectFinished({ write: 1, review: 1 })
})

test("the reviewer is killed while it works, and the caller's stream stays open to the end", async () => {
  const call = await runUntil('review')
  await reviewer.host.kill()
  call.release()
  await reviewer.host.restart()
  expect(await call.stream).toMatchObject({ state: TaskState.TASK_STATE_COMPLETED })
  await call.expectFinished({ write: 1, review: 2 })
})

test('the reviewer is killed before it is called, and is called once it is back', async () => {
  const call = await runUntil('file')
  await reviewer.host.kill()
  call.release()
  const kinds = async () => {
    const [{ id }] = await rootsOf(writer, call.tag)
    return writer.host.evaluate(
      async (ctx, root) => (await ctx.errandTasks.children(root)).map(({ kind }) => kind),
      id,
    )
  }
  await expect.poll(kinds).toContain('a2a')
  await reviewer.host.restart()
  await call.expectFinished({ write: 1, review: 1 })
})

test('both are killed while the reviewer works', async () => {
  const call = await runUntil('review')
  await Promise.all([writer.host.kill(), reviewer.host.kill()])
  call.release()
  await writer.host.restart()
  await reviewer.host.restart()
  await call.expectFinished({ write: 1, review: 2 })
})
