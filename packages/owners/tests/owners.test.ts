import { expect, it } from 'vitest'
import { peerOf, peerOwner, scheduleOf, scheduleOwner } from '../src/index.ts'

it.each([
  ['a2a:main:ann', 'main', 'ann', 0],
  ['a2a:main:ann #2', 'main', 'ann', 2],
  ['a2a:main:oidc:https://issuer.example:ann', 'main', 'oidc:https://issuer.example:ann', 0],
])('writes and reads the stored owner %s', (owner, endpoint, peer, generation) => {
  expect(peerOwner(endpoint, peer, generation)).toBe(owner)
  expect(peerOf(owner)).toEqual({ endpoint, peer })
  expect(scheduleOf(owner)).toBeUndefined()
})

it("writes and reads a schedule's owner, and takes no other for it", () => {
  expect(scheduleOwner('nightly')).toBe('schedule:nightly')
  expect(scheduleOf('schedule:nightly')).toBe('nightly')
  expect([peerOf('schedule:nightly'), peerOf('operator'), scheduleOf('operator')]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})
