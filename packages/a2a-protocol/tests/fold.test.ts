import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { TaskFold } from '../src/index.ts'
import { RUNS } from './arbitraries.ts'

const ids = { taskId: 't', contextId: 'c' }
const task = { id: 't', contextId: 'c', status: { state: 'TASK_STATE_WORKING' } }
const chunk = (artifactId, parts, append = true) => ({
  artifactUpdate: { ...ids, artifact: { artifactId, parts }, append },
})

function folded(...events) {
  const fold = new TaskFold()
  for (const event of events) fold.apply(event)
  return fold
}

it('joins appended text, and keeps other parts apart', () => {
  const marked = { text: 'd', metadata: { thought: true } }
  const chunks = [{ text: 'a' }, { text: 'b' }, { data: 1 }, { text: 'c' }, marked]
  expect(folded({ task }, ...chunks.map((part) => chunk('r', [part]))).task.artifacts).toEqual([
    { artifactId: 'r', parts: [{ text: 'ab' }, { data: 1 }, { text: 'c' }, marked] },
  ])
})

it('replaces an artifact that is sent without append, in its place', () => {
  const events = [chunk('a', [{ text: '1' }]), chunk('b', []), chunk('a', [{ text: '2' }], false)]
  expect(folded(...events).task.artifacts).toEqual([
    { artifactId: 'a', parts: [{ text: '2' }] },
    { artifactId: 'b', parts: [] },
  ])
})

it('follows the status, and keeps a stray message apart from the task', () => {
  const status = { state: 'TASK_STATE_COMPLETED' }
  const message = { messageId: 'm', role: 'ROLE_AGENT', parts: [] }
  const fold = folded({ task }, { statusUpdate: { ...ids, status } }, { message })
  expect([fold.state, fold.task, fold.message]).toEqual([
    status.state,
    { ...task, status },
    message,
  ])
})

it('gives the same task when a snapshot replaces its state at any point, and changes no input', async () => {
  const part = fc.oneof(fc.record({ text: fc.string() }), fc.record({ data: fc.nat() }))
  const event = fc
    .tuple(fc.constantFrom('a', 'b'), fc.array(part, { maxLength: 2 }), fc.boolean())
    .map(([id, parts, append]) => chunk(id, parts, append))
  const property = fc.property(fc.array(event), fc.array(event), (before, after) => {
    const server = folded({ task }, ...before)
    const inputs = [before, after, server.task]
    const copy = JSON.stringify(inputs)
    for (const later of after) server.apply(later)
    expect(folded(chunk('stale', []), { task: inputs[2] }, ...after).task).toEqual(server.task)
    expect(JSON.stringify(inputs)).toBe(copy)
  })
  await fc.assert(property, RUNS)
})
