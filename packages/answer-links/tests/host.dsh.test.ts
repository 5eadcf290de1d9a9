/** On real DSH: a link outlasts a SIGKILL, and every way of answering is recorded. */
import { globSync, readFileSync, statSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { createToken, proveAccess } from '@dsh-errand/control/access'
import { dshAtLeast } from '@dsh-errand/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { drive } from '../../a2a-client/tests/driver.ts'
import { startWorkflowsOnDsh } from '../../workflow/tests/workflow-host.ts'
import { answerByLink, linkIn, openLink } from './answer-by-link.ts'
import {
  flows,
  change,
  heard,
  hook,
  origin,
  question,
  review,
  reviewOf,
  SECRET,
  startReviews,
} from './reviews.ts'

beforeAll(() => {
  const skills = { ask: { description: 'Asks', human: { ...question, ask: 'caller' } } }
  const config = {
    'errand-a2a-server': {
      peers: { ci: { tokenEnv: 'PEER' } },
      endpoints: { main: { peers: ['ci'], defaultSkill: 'ask', skills } },
    },
  }
  return startReviews(startWorkflowsOnDsh, { profile: 'web', packages: ['a2a-server'], config })
})

test('a link shows a bounded diff with no credential, outlasts a crash, and is kept nowhere', async () => {
  hook('mei').answer = ({ raw }) => [400, `Refused: ${linkIn(raw)}`]
  const files = { 'a.txt': '<b>two</b>\n', big: 'line\n'.repeat(100_000), key: SECRET }
  const id = await reviewOf({ ...files, 'notes.md': `It is ${SECRET}.` }, { file: 'notes.md' })
  const { answerLink, shown } = await heard('team', id)
  expect(shown).toContain('Empty input no longer throws.')
  expect(await heard('wide', id)).not.toHaveProperty('answerLink')
  await expect.poll(() => flows.host.output).toContain('Refused: ')
  const printed = flows.host.output
  hook('mei').answer = undefined
  await flows.crash()

  const { text } = await openLink(answerLink)
  for (const part of [
    '+&#60;b&#62;two',
    'It is ***.',
    'for their size',
    'credential: key, notes.md',
  ]) {
    expect(text).toContain(part)
  }
  expect([text.includes(SECRET), text.length < 20_000]).toEqual([false, true])
  // Work that holds a credential is not saved.
  await change(id, { key: '', 'notes.md': '' })
  await answerByLink(answerLink, { choice: 'ship', name: 'Ana' })
  const { output, refs } = await flows.settled(id)
  expect(output.by).toEqual({ name: 'Ana', via: 'link', verified: false })
  expect((await heard('team', id, 'completed')).branch).toEqual(
    expect.stringContaining(refs.branch),
  )

  const stored = globSync('{errand,sessions,storages}/**', { cwd: flows.host.home })
    .map((file) => join(flows.host.home, file))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => readFileSync(file, 'latin1'))
  const kept = [printed, flows.host.output, ...stored].join('')
  expect(kept).toContain('Ship this fix?')
  for (const link of [answerLink, linkIn(hook('mei').requests[0].raw)]) {
    expect(kept).not.toContain(/[\w-]{86}/u.exec(link)[0].slice(0, 30))
  }
})

describe('an answer records who gave it, in the output, the timeline and the audit log', () => {
  const post = (body, headers) =>
    flows.host.fetch('/errand/api/tasks.answer', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ choice: 'ship', ...body }),
    })
  const bearer = (token) => ({ authorization: `Bearer ${token}` })

  async function expectRecorded(id, by) {
    expect((await flows.settled(id)).output.by).toEqual(by)
    const events = await flows.tasks('events', id)
    expect(events.find(({ event }) => event.type === 'answered').event.answer.by).toEqual(by)
    await expect
      .poll(async () => (await flows.call('audit.list')).entries)
      .toContainEqual(expect.objectContaining({ task: id, by }))
  }

  const WAYS = {
    sidebar: ['operator', (id) => post({ id }, { origin: flows.host.url })],
    cli: [
      userInfo().username,
      async (id) => post({ id }, bearer((await proveAccess(flows.host.home)).token)),
    ],
    api: [
      'nightly',
      async (id) => {
        const token = await createToken(flows.host.home, 'nightly')
        return post({ id }, { ...bearer(token), origin: flows.host.url, 'idempotency-key': id })
      },
    ],
    chat: [
      'operator',
      async (id) => {
        const on = drive(flows.host)
        return on.command(await on.session(), `/flow answer ${id} ship`)
      },
    ],
    link: [
      'mei',
      async (id) =>
        answerByLink((await heard('mei', id)).answerLink, { choice: 'ship', name: 'Ana' }),
    ],
  }

  test.each(Object.keys(WAYS))('by %s', async (via) => {
    const [name, answer] = WAYS[via]
    const id = await flows.start(review())
    await flows.questions(id)
    expect((await post({ id, by: { name: 'mei', via, verified: true } })).status).toBe(400)
    await answer(id)
    await expectRecorded(id, { name, via, verified: via !== 'sidebar' || dshAtLeast('0.1.2') })
  })

  test('by a peer, whatever its message claims', async () => {
    async function send(more) {
      const by = { name: 'mei', via: 'forge', verified: true }
      const parts = [{ data: { choice: 'ship', by } }]
      const message = { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts, metadata: { by } }
      const response = await fetch(`${origin}/a2a/main/message:send`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'a2a-version': '1.0', ...bearer(SECRET) },
        body: JSON.stringify({ message: { ...message, ...more } }),
      })
      return (await response.json()).task.id
    }
    const taskId = await send({ parts: [{ text: 'Go' }] })
    await expectRecorded(await send({ taskId }), { name: 'ci', via: 'a2a', verified: true })
  })
})
