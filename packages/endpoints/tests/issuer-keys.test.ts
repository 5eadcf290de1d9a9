import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { jwtVerifier } from '../src/gate/oidc.ts'
import { newKey, startIssuer } from './issuer.ts'

let issuer
let verifier
const verifierFor = (audience) => jwtVerifier({ issuer: issuer.url, audience, claim: 'sub' })
const identify = async (key) => verifier.identify(await issuer.jwt({ sub: 'robot' }, key))

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['performance', 'Date'], now: Date.now() })
  issuer = await startIssuer()
  verifier = verifierFor('errand')
  await identify()
})
afterEach(() => {
  vi.useRealTimers()
  issuer.close()
})

test('in an outage, a key that is not known is out of reach, and the known ones last for a day', async () => {
  issuer.isUp = false
  for (const ms of [60_000, 3_600_000]) {
    vi.advanceTimersByTime(ms)
    await expect(identify(await newKey('unknown'))).rejects.toMatchObject({ code: 'unavailable' })
    expect(await identify()).toMatchObject({ peer: 'robot' })
  }
  vi.advanceTimersByTime(86_400_000)
  await expect(identify()).rejects.toMatchObject({ code: 'unavailable' })
  issuer.isUp = true
  vi.advanceTimersByTime(5000)
  expect(await identify()).toMatchObject({ peer: 'robot' })
})

test('a new key is fetched when a token names it, and a flood of unknown ones fetches once', async () => {
  issuer.keys.push(await newKey('second'))
  vi.advanceTimersByTime(5000)
  const before = issuer.requests
  expect(await identify(issuer.keys[1])).toMatchObject({ peer: 'robot' })
  for (const kid of ['a', 'b', 'c']) expect(await identify(await newKey(kid))).toBeUndefined()
  expect(issuer.requests).toBe(before + 1)
})

test.each([
  ['its key is withdrawn', async () => (issuer.keys = [await newKey('second')])],
  ['another key takes its id', async () => (issuer.keys = [await newKey('first')])],
  ['the audience changes', () => (verifier = verifierFor('other'))],
  ['it expires', () => vi.advanceTimersByTime(3_600_000)],
])("a JWT's proof ends when %s", async (_what, change) => {
  const { proof } = await identify()
  vi.advanceTimersByTime(600_000)
  expect(await verifier.confirms('robot', proof)).toBe(true)
  await change()
  vi.advanceTimersByTime(600_000)
  expect(await verifier.confirms('robot', proof)).toBe(false)
})
